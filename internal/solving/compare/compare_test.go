package compare

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/endgames"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/senet"
)

func solved(name string) Solution {
	rules := must.Get(senet.ParseRules(name))
	small := endgames.New(rules, 2)
	return Solution{rules, func(p senet.Position) (float64, error) {
		if endgames.Covers(p) {
			return small.Value(context.Background(), p)
		}
		return rules.Score(p), nil
	}, func(*index.Table) float64 { return solver.MaxError }}
}

var (
	standard = solved("standard")
	table    = index.For(standard.Rules, 2, 1)
)

func from(old, now Solution) Comparison {
	return Comparison{Old: old, New: now, Top: 3, Threads: 1, Progress: func(int64) {}}
}

func TestAnOptionThatCannotApplyChangesNothing(t *testing.T) {
	got := must.Get(from(standard, solved("standard,enemy-blockade")).Table(t.Context(), table))
	if want := (Report{Table: "2v1", Positions: 21924, Shifts: []Shift{}, Switches: []Switch{}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestTheGreatestChangesAreTrueAndInOrder(t *testing.T) {
	safe := solved("standard,safe=26+28+29+30")
	c := from(standard, safe)
	r := must.Get(c.Table(t.Context(), table))
	if min(r.Barred, r.Outdone) == 0 || r.Changed < max(r.Barred, r.Outdone) || r.Changed > r.Barred+r.Outdone || len(r.Shifts) != 3 || len(r.Switches) != 3 {
		t.Fatalf("got %+v", r)
	}
	for _, s := range r.Shifts {
		if p := must.Get(safe.Rules.ParsePosition(s.Position)); s.Old != must.Get(standard.Values(p)) || s.New != must.Get(safe.Values(p)) {
			t.Errorf("got %+v", s)
		}
	}
	for _, s := range r.Switches {
		p := must.Get(safe.Rules.ParsePosition(s.Position))
		was, _, _ := standard.Values.Best(standard.Rules, p, senet.Throw(s.Throw))
		now, _, _ := safe.Values.Best(safe.Rules, p, senet.Throw(s.Throw))
		if s.Old != was.String() || s.New != now.String() {
			t.Errorf("got %+v, but the best moves are %s and %s", s, was, now)
		}
	}

	c.Top, c.Threads = 1000, 3
	more := must.Get(c.Table(t.Context(), table))
	if !slices.Equal(more.Shifts[:3], r.Shifts) || !slices.Equal(more.Switches[:3], r.Switches) || more.Changed != r.Changed ||
		!slices.IsSortedFunc(more.Switches, func(a, b Switch) int { return cmp.Compare(b.Loss, a.Loss) }) {
		t.Error("a longer list on more threads differs, or is out of order")
	}
}

// With one piece a side no move is a choice, and safe=26 bars only the swaps from 21 to 25.
func TestABarredMoveIsNotOutdone(t *testing.T) {
	r := must.Get(from(standard, solved("standard,safe=26")).Table(t.Context(), index.For(standard.Rules, 1, 1)))
	if r.Barred != 5 || r.Changed != 5 || r.Outdone != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestGapsWithinTheErrorAreNoChange(t *testing.T) {
	blurred := Solution{standard.Rules, func(p senet.Position) (float64, error) {
		win, err := standard.Values(p)
		return win + float64(int(p.Occupied()%3)-1)*0.9e-4, err
	}, standard.StatedError}
	if r := must.Get(from(standard, blurred).Table(t.Context(), table)); r.Shifted != 0 || r.Changed != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestADamagedTableIsAnError(t *testing.T) {
	damage := errors.New("damaged")
	broken := Solution{standard.Rules, func(senet.Position) (float64, error) { return 0, damage }, standard.StatedError}
	if _, err := from(standard, broken).Table(t.Context(), table); !errors.Is(err, damage) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyWhatBothRuleSetsHaveIsCompared(t *testing.T) {
	level := func(name string) Solution {
		rules := must.Get(senet.ParseRules(name))
		return Solution{rules, func(p senet.Position) (float64, error) { return 0.5, rules.Check(p) }, standard.StatedError}
	}
	for name, squares := range map[string]int64{"blank=6": 29, "kendall": 29, "exit=on-30": 28} {
		for _, c := range []Comparison{from(level("standard"), level(name)), from(level(name), level("standard"))} {
			r, err := c.Table(t.Context(), index.For(c.New.Rules, 1, 1))
			if err != nil || r.Positions != squares*(squares-1) || name == "blank=6" && r.Changed > 0 {
				t.Errorf("from %s to %s: %+v, %v", c.Old.Rules, c.New.Rules, r, err)
			}
		}
	}
}
