package reason

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/senet"
)

func TestWhatStopsAPiece(t *testing.T) {
	for _, c := range []struct {
		rules, position string
		throw           senet.Throw
		from            senet.Square
		want            string
	}{
		{"standard", "start", 2, 9, ""},
		{"standard", "start", 2, 1, "would land on its own side's piece on 3"},
		{"standard", "5/7,8 c", 2, 5, "may not land on the piece on 7, which its neighbour protects"},
		{"common", "1,13/15 c", 2, 13, "may not land on the piece on 15, which is safe from it"},
		{"standard", "5/6,7,8 c", 4, 5, "would jump the blockade on 6 to 8"},
		{"standard", "26/28,29,30 c", 5, 26, "would jump the blockade on 28 to 30"},
		{"standard", "24/1 c", 3, 24, "must land on 26 before it goes further"},
		{"standard", "28/1 c", 2, 28, "needs a 3"},
		{"last-steps", "29/1 c", 3, 29, "needs a 1 or 2"},
		{"home=21", "3,28/1 c", 3, 28, "cannot bear off while its side has a piece below 21"},
		{"water=15-only", "26/15 c", 1, 26, "cannot fall in the water while 15 is taken"},
		{"kendall", "3,27/1 c", 2, 3, "must wait for the piece in the water"},
		{"kendall", "27/15 c", 2, 27, "cannot leave the water while 15 is taken"},
		{"backward", "25,28/1 c", 2, 28, "needs a 3, and cannot go backward from there"},
		{"backward", "2/4,5 c", 2, 2, "may not land on the piece on 4, which its neighbour protects, and has no room to go backward"},
		{"backward", "25/22,23,24 c", 4, 25, "must land on 26 before it goes further, and going backward would jump the blockade on 22 to 24"},
		{"bell", "3,28/1 c 0-0", 3, 3, "must give way to a piece on 26 to 30 that can use the throw"},
		{"bell", "25/27 c 0-0", 2, 25, "may not land on the piece on 27, which is safe from it"},
		{"bell", "25/1 c 0-0", 6, 25, "needs a 1, 2, 3 or 4"},
	} {
		rules := must.Get(senet.ParseRules(c.rules))
		if got := Stuck(rules, must.Get(rules.ParsePosition(c.position)), c.throw, c.from); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

// holds checks a reason against the board, for a piece that would go to a square.
func holds(rules senet.Rules, p senet.Position, throw senet.Throw, from, to senet.Square, why string) bool {
	says := func(format string, args ...any) bool { return strings.Contains(why, fmt.Sprintf(format, args...)) }
	for wall := min(from, to) + 1; wall+2 < max(from, to); wall++ {
		if three := senet.Span(wall, wall+2); says("blockade on %d to", wall) {
			return p.Theirs&three == three || p.Mine&three == three && rules.Setting("blockade") != "enemy"
		}
	}
	switch {
	case says("own side's piece on %d", to):
		return p.Mine.Has(to)
	case says("on %d, which is safe", to):
		return p.Theirs.Has(to) && (rules.Safe().Has(to) || to < from && rules.Setting("back-no-swap") == "yes")
	case says("on %d, which its neighbour", to):
		return p.Theirs.Has(to) && (p.Theirs.Has(to-1) || p.Theirs.Has(to+1))
	case says("must land on 26"):
		return from < senet.Happiness && to > senet.Happiness
	case says("needs a "):
		return to > senet.Water && !says("%d", throw)
	case says("piece below %d", rules.Home()):
		return to >= rules.Exit()
	case says("while 15 is taken"):
		return (to == senet.Water || from == senet.Water) && p.Occupied().Has(senet.Rebirth)
	case says("wait for the piece"):
		return p.Mine.Has(senet.Water)
	case says("no room"):
		return to == 0
	}
	return says("backward from there") && from >= senet.Happiness
}

func TestEveryPieceWithNoMoveHasATrueReason(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 3000 {
		rules := family.Rules(random)
		p, throw := family.Position(random, rules), rules.ThrowOf(random.Uint64())
		back := senet.Square(throw)
		if rules.Setting("back-one") == "yes" {
			back = 1
		}
		for from := range p.Mine.Squares() {
			why := Stuck(rules, p, throw, from)
			forward, backward, both := strings.Cut(why, ", and ")
			moves := slices.ContainsFunc(rules.Moves(p, throw), func(m senet.Move) bool { return m.From == from })
			if moves != (why == "") || !moves && !holds(rules, p, throw, from, from+senet.Square(throw), forward) ||
				both && !holds(rules, p, throw, from, from-min(from, back), backward) {
				t.Fatalf("%s, %s, a %d: the piece on %d %s", rules, rules.Format(p), throw, from, why)
			}
		}
	}
}
