package solver

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

func TestRulesThatTheKernelsCannotTakeAreSolvedPlainly(t *testing.T) {
	rules := must.Get(senet.ParseRules("must-leave"))
	tables := index.Tables(rules, 3)
	if gap := requireNearPlain(t, rules, tables, solveAll(t, rules, tables, 2)); gap > 1.5*unit { // the kernels leave more
		t.Errorf("off by %.1e", gap)
	}
	if plainly, err := Plainly(rules, index.For(rules, 3, 3)); !plainly || err != nil {
		t.Errorf("six pieces: %t, %v", plainly, err)
	}
	if _, err := Plainly(rules, index.For(rules, 4, 3)); err == nil || !strings.Contains(err.Error(), "must-leave") {
		t.Errorf("seven pieces: %v", err)
	}
}

func TestTheKernelsTakeAllButVeryUnevenOdds(t *testing.T) {
	for name, refusal := range map[string]string{
		"die=6,again=6":                   "",
		"die=6,lost-again,lucky=15+26":    "",
		"odds=5+10+10+5+1+1,hit=start":    "",
		"again=1+2+3+4,lost-again":        "",
		"odds=16+14+1+1":                  "",
		"odds=17+13+1+1":                  "a 1 comes more often than once in 2",
		"odds=16+15+1+1":                  "a 3 comes less often than once in 32",
		"odds=4+4+4+4+1,again=1+2+3+4":    "fewer than one throw in 16 ends a turn",
		"again=1+2+3,lost-again,lucky=26": "fewer than one throw in 4 ends a turn",
		"lost-again,lucky=all":            "fewer than one throw in 4 ends a turn",
	} {
		rules := must.Get(senet.ParseRules(name))
		plainly, _ := Plainly(rules, index.For(rules, 3, 3))
		if _, err := Plainly(rules, index.For(rules, 4, 3)); plainly != (refusal != "") || (err != nil) != plainly || plainly && !strings.HasSuffix(err.Error(), refusal) {
			t.Errorf("%s: six pieces plainly is %t, and seven give %v", name, plainly, err)
		}
	}
}

// solveOn solves the first part of 2v1. Each value that its games read of 1v1 is out by a little more than the last.
func solveOn(t *testing.T, little float64) (Result, error) {
	t.Helper()
	var rules senet.Rules
	table, bias := index.For(rules, 2, 1), 0.0
	a := solveAll(t, rules, index.Tables(rules, 3), 1)
	return NewSettler(rules, table, a, 1, &Tally{}).Solve(t.Context(), Job{Parts: table.Parts()[:1], Others: func(p senet.Position) (float64, error) {
		bias += little
		return a.Value(rules, p) + bias, nil
	}})
}

func TestTheErrorIsMeasured(t *testing.T) {
	sound, err := solveOn(t, 0)
	if err != nil || sound.Error <= 0 || sound.Error > Aim {
		t.Errorf("got %+v, %v", sound, err)
	}
	if _, err := solveOn(t, 1e-5); !errors.Is(err, ErrUnsettled) || !strings.Contains(err.Error(), "table 2v1 does not settle to within 1e-04") {
		t.Errorf("got %v", err)
	}
}

// The only such games that we know need 14 pieces, so this lifts one board of a table that is never made.
func TestAGameThatNeverEndsIsADraw(t *testing.T) {
	rules := must.Get(senet.ParseRules("seven,water=15-only,exit=on-30,home=21,safe=28+29"))
	endless := must.Get(rules.ParsePosition("15,16,19,20,23,24,28/17,18,21,22,25,26,29 c")) // no throw moves any piece
	table := index.Of(rules, endless)
	stalls, row, got := newStalls(rules, table, 0), table.Row(endless.Occupied()), math.NaN()
	guess := func(senet.Position) (float64, error) { return 0.9, nil }
	slow := &lifter{stalls: stalls, values: guess, threads: 1, stuck: stalls.stuckBoards(t.Context(), row, row+1, 1), fresh: true}
	must.Get(slow.lift(t.Context(), func(p senet.Position, win float64) error {
		if p.Mine == endless.Mine {
			got = win
		}
		return nil
	}))
	if !(math.Abs(got-0.5) < unit) {
		t.Errorf("got %f", got)
	}
}

func TestALargeSlowBlockAsksForItsMemory(t *testing.T) {
	var rules senet.Rules
	table := index.For(rules, 3, 2)
	w := &work{Settler: NewSettler(rules, table, &arena.Arena{}, 1, &Tally{}), Job: Job{Fits: func(int64) bool { return false }}}
	if err := w.newBlock(t.Context(), table.Block(0, 1), crew{nil}).settlePlainly(t.Context()); err == nil || !strings.Contains(err.Error(), "MiB more memory") {
		t.Errorf("got %v", err)
	}
}
