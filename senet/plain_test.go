package senet_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/senet"
)

// board is the rule sheet on an array. It reads the rules only as they are spelt.
type board struct {
	at      [40]int // 1 for the thrower, -1 for the other side
	setting map[string]string
	bell    bool
}

// outcome is a move and what follows it.
type outcome struct {
	move  senet.Move
	at    [40]int
	again bool
}

func squaresOf(p senet.Position) (at [40]int) {
	for s := range p.Mine.Squares() {
		at[s] = 1
	}
	for s := range p.Theirs.Squares() {
		at[s] = -1
	}
	return at
}

func (b board) is(option string) bool { return b.setting[option] == "yes" }

func (b board) lists(option string, number int) bool {
	list := b.setting[option]
	if list == "default" {
		list = "1+4+5+6"
	}
	return list == "all" || slices.Contains(strings.Split(list, "+"), strconv.Itoa(number))
}

func (b board) number(option string) int {
	n, _ := strconv.Atoi(b.setting[option])
	return n
}

// joined reports whether a square and the next hold neighbours of one colour.
func (b board) joined(s int) bool {
	return b.at[s] != 0 && b.at[s] == b.at[s+1] && (!b.is("no-corners") || s != 10 && s != 20)
}

func (b board) blocked(from, to int) bool {
	for s := min(from, to) + 1; s+2 < max(from, to); s++ {
		if stops := b.setting["blockade"]; b.joined(s) && b.joined(s+1) && (stops == "both" || stops == "enemy" && b.at[s] == -1) {
			return true
		}
	}
	return false
}

// fall returns the square that a piece in the water ends on, or 0 if the water cannot take it.
func (b board) fall() (to int) {
	switch b.setting["water"] {
	case "start":
		return 1 + slices.Index(b.at[1:], 0)
	case "stay":
		to = 27
	case "15-only":
		to = 15
	default:
		for to = 15; b.at[to] != 0; {
			to--
		}
	}
	if b.at[to] != 0 {
		return 0
	}
	return to
}

// land returns the move of a piece to a square, or off, if what stands there allows it.
func (b board) land(from, to int, again bool) []outcome {
	move := senet.Move{From: senet.Square(from), To: senet.Square(to), Hit: b.at[to] == -1}
	protected := (b.joined(to) || b.joined(to-1)) && !b.lists("exposed", to) || b.lists("safe", to)
	if b.bell {
		protected = to >= 26
	}
	if b.at[to] == 1 || move.Hit && protected && (to != 27 || b.bell) {
		return nil
	}
	b.at[from] = 0
	again = again && (to != 27 || !b.is("water-ends-turn"))
	switch {
	case b.bell:
	case to == 27 && b.setting["water"] != "stay":
		if to = b.fall(); to == 0 {
			return nil
		}
	case move.Hit && b.is("bump") && to >= 28 && b.fall() != 0:
		b.at[b.fall()] = -1
	case move.Hit && b.setting["hit"] == "start":
		b.at[1+slices.Index(b.at[1:], 0)] = -1
	case move.Hit:
		b.at[from] = -1
	}
	if to != 31 {
		b.at[to] = 1
	}
	return []outcome{{move, b.at, again && to != 27}}
}

func (b board) forward(from, throw int, again bool) []outcome {
	to, off := from+throw, 31
	if b.setting["exit"] == "on-30" {
		off = 30
	}
	leaves := to == off || b.setting["exit"] == "any" && to > off || b.setting["exit"] == "30-any" && from == 30
	switch {
	case from < 26 && to > 26 && !b.is("pass26"), b.blocked(from, to):
		return nil
	case leaves && slices.Index(b.at[:], 1) >= b.number("home"):
		return b.land(from, 31, again)
	case to >= off, from > 26 && !b.is("last-steps"):
		return nil
	}
	return b.land(from, to, again || to != 27 && b.lists("lucky", to))
}

func (b board) backward(from, throw int, again bool) []outcome {
	to := from - throw
	if b.is("back-one") {
		to = from - 1
	}
	if !b.is("backward") || from > b.number("back-from") || to < 1 || b.blocked(from, to) || b.is("back-no-swap") && b.at[to] != 0 {
		return nil
	}
	return b.land(from, to, again && !b.is("back-ends-turn"))
}

func (b board) drown(from, _ int, _ bool) []outcome {
	if !b.is("stuck-drowns") || from < 28 {
		return nil
	}
	return b.land(from, 27, false)
}

func (b board) bellMove(from, throw int, _ bool) []outcome {
	if to := from + throw; to <= 31 && (from > 26) == (to == 31) {
		return b.land(from, to, false)
	}
	return nil
}

// outcomes are those of the moves, after any piece that had to leave and has not is put in the water.
func (b board) outcomes(throw int) []outcome {
	all := b.moves(throw)
	for i := range all {
		after := board{at: all[i].at, setting: b.setting}
		for s := 28; s <= 30 && b.is("must-leave"); s++ {
			if to := after.fall(); b.at[s] == 1 && s != int(all[i].move.From) && to != 0 {
				after.at[s], after.at[to] = 0, 1
			}
		}
		all[i].at = after.at
	}
	return all
}

func (b board) moves(throw int) (all []outcome) {
	again := b.lists("again", throw) && !b.bell
	try := func(first int, move func(from, throw int, again bool) []outcome) bool {
		for from := first; from <= 30; from++ {
			if b.at[from] == 1 {
				all = append(all, move(from, throw, again)...)
			}
		}
		return all != nil
	}
	switch {
	case b.bell && (try(26, b.bellMove) || try(1, b.bellMove)):
	case b.bell:
		return []outcome{{at: b.at}}
	case b.at[27] == 1 && throw == 4:
		return b.land(27, 31, again)
	case b.at[27] == 1 && b.at[15] == 0:
		return append(b.land(27, 15, false), outcome{at: b.at})
	case b.at[27] == 1:
		return []outcome{{at: b.at}}
	case !try(1, b.forward) && !try(1, b.backward) && !try(1, b.drown):
		return []outcome{{at: b.at, again: again && b.is("lost-again")}}
	}
	return all
}

// eachPosition calls check with positions under rule sets drawn at random.
func eachPosition(t *testing.T, check func(r senet.Rules, positions []senet.Position)) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 400 {
		r := family.Rules(random)
		if i%40 == 0 {
			r = mustRules(t, "bell")
		}
		positions := make([]senet.Position, 25)
		for i := range positions {
			positions[i] = family.Position(random, r)
		}
		check(r, positions)
	}
}

func TestBitboardsAgreeWithThePlainRules(t *testing.T) {
	eachPosition(t, func(r senet.Rules, positions []senet.Position) {
		b := board{setting: map[string]string{}, bell: r.String() == "bell"}
		for _, option := range senet.Options() {
			b.setting[option.Name] = r.Setting(option.Name)
		}
		for _, p := range positions {
			b.at = squaresOf(p)
			for _, chance := range r.Chances() {
				var got []outcome
				for _, m := range r.Moves(p, chance.Throw) {
					after, again := r.Play(p, chance.Throw, m)
					if again != (after.Turn == p.Turn) {
						t.Fatalf("%s, %s: %s gives %s, again %t", r, r.Format(p), m, r.Format(after), again)
					}
					got = append(got, outcome{m, squaresOf(after.For(p.Turn)), again})
				}
				want := b.outcomes(int(chance.Throw))
				for i := range want { // nobody throws again after their last piece
					want[i].again = want[i].again && slices.Contains(want[i].at[1:senet.Off], 1)
				}
				if !slices.Equal(got, want) {
					t.Fatalf("%s, %s, throw %d:\n got %v\nwant %v", r, r.Format(p), chance.Throw, got, want)
				}
			}
		}
	})
}

func TestNotationRoundTrips(t *testing.T) {
	eachPosition(t, func(r senet.Rules, positions []senet.Position) {
		var spelt []string
		for _, choice := range r.Choices() {
			if r.Backward() || !strings.HasPrefix(choice.Spelling, "back-") {
				spelt = append(spelt, choice.Spelling)
			}
		}
		if mustRules(t, r.String()) != r || mustRules(t, r.Movement().String()) != r.Movement() ||
			r.String() != "bell" && mustRules(t, "jequier,"+strings.Join(spelt, ",")) != r {
			t.Fatalf("%s does not parse back, or not from %v", r, spelt)
		}
		for _, p := range positions[:5] {
			if back, err := r.ParsePosition(r.Format(p)); err != nil || back != p {
				t.Fatalf("%s under %s came back as %s, %v", r.Format(p), r, r.Format(back), err)
			}
			for _, chance := range r.Chances() {
				for _, m := range r.Moves(p, chance.Throw) {
					if _, back, err := r.ParseMove(p, chance.Throw, m.String()); err != nil || back != m {
						t.Fatalf("%s came back as %s, %v", m, back, err)
					}
				}
			}
		}
	})
}

func TestAnEffectSaysWhereEveryPieceGoes(t *testing.T) {
	eachPosition(t, func(r senet.Rules, positions []senet.Position) {
		for _, p := range positions {
			for _, chance := range r.Chances() {
				for _, m := range r.Moves(p, chance.Throw) {
					e, at := r.Effect(p, m), squaresOf(p)
					at[m.From], at[m.To] = 0, 0
					at[e.Sent], at[e.Rest] = -1, 1
					for _, fall := range e.Falls {
						at[fall.From], at[fall.Rest] = 0, 1
					}
					after, _ := r.Play(p, chance.Throw, m)
					if want := squaresOf(after.For(p.Turn)); !slices.Equal(at[1:senet.Off], want[1:senet.Off]) || m.Hit != (e.Fate != senet.NoHit) {
						t.Fatalf("%s, %s: %s gives %s, but its effect is %+v", r, r.Format(p), m, r.Format(after), e)
					}
				}
			}
		}
	})
}

// Rule sets that share a folder of tables must have the same moves.
func TestMovementKeepsEveryMove(t *testing.T) {
	eachPosition(t, func(r senet.Rules, positions []senet.Position) {
		for _, p := range positions[:3] {
			if perft(r, p, 2) != perft(r.Movement(), p, 2) {
				t.Fatalf("%s and %s differ in %s", r, r.Movement(), r.Format(p))
			}
		}
	})
}
