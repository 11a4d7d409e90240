package train

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

var errDied = errors.New("died")

// mortal is a game that fails once it has been asked about so many positions.
type mortal struct {
	lookahead.Game
	left atomic.Int64
}

func (g *mortal) Expand(ctx context.Context, positions []senet.Position, outcomes []lookahead.Outcomes) error {
	if g.left.Add(-int64(len(positions))) < 0 {
		return errDied
	}
	return g.Game.Expand(ctx, positions, outcomes)
}

// programRun learns a game that allows positions which its nearest rules do not.
func programRun(t *testing.T) Options {
	o := smallRun(t)
	o.Rules, o.Portable, o.Games = must.Get(senet.ParseRules("pieces=1")), true, 2*roundGames
	o.Program, o.Teacher = lookahead.Under(must.Get(senet.ParseRules("pieces=2,water=stay"))), nn.Shipped(o.Rules)
	return o
}

func TestAProgramsGameIsLearntAlikeOnAnyThreadsAndAfterItHasFailed(t *testing.T) {
	want, _ := trained(t, programRun(t))
	o := programRun(t)
	healthy, failing := o.Program, &mortal{Game: o.Program}
	failing.left.Store(6000)
	o.Program, o.Threads = failing, 3
	if _, status, err := Run(t.Context(), o); !errors.Is(err, errDied) || status.Games != roundGames {
		t.Fatalf("it ended after %d games with %v", status.Games, err)
	}
	o.Program, o.Progress = healthy, func(s Status) {
		if s.Games == 0 {
			t.Error("the run began again")
		}
	}
	if got, _ := trained(t, o); !got.Portable() || !bytes.Equal(got.Encode(), want.Encode()) {
		t.Error("the opponent differs")
	}
}

// stuck is a game in which every throw is lost.
type stuck struct{ lookahead.Game }

func (stuck) Expand(_ context.Context, positions []senet.Position, outcomes []lookahead.Outcomes) error {
	for i, p := range positions {
		outcomes[i] = lookahead.Outcomes{Turn: p.Turn, Throws: []lookahead.Throw{{Odds: 1, End: 1}}, Positions: []senet.Position{p.Passed()}}
	}
	return nil
}

func TestGamesThatNeverEndDoNotStopARun(t *testing.T) {
	o := programRun(t)
	o.Program, o.Games = stuck{o.Program}, 2
	if _, status := trained(t, o); status.Games != 2 || status.Curve.Latest().Throws != 2*maxThrows {
		t.Errorf("got %+v", status)
	}
}

// wide is a game whose replies are padded with positions that no throw leads to.
type wide struct{ lookahead.Game }

func (g wide) Expand(ctx context.Context, positions []senet.Position, outcomes []lookahead.Outcomes) error {
	err := g.Game.Expand(ctx, positions, outcomes)
	for i := range positions {
		outcomes[i].Positions = append(outcomes[i].Positions, slices.Repeat(positions[i:i+1], lookaheadPositions/2)...)
	}
	return err
}

func TestOnlyGamesThatComparedMovesAreScored(t *testing.T) {
	o := programRun(t)
	o.Program, o.Games = wide{o.Program}, 3
	if _, status := trained(t, o); status.Curve.Latest().Games != 1 || status.Curve.Latest().Loss == 0 {
		t.Errorf("got %+v", status)
	}
}

func TestARehearsalBringsTheNetworkNearerToItsTeacher(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays too many games for a short run")
	}
	o := programRun(t)
	o.Games = 2 * rehearsalGames
	pupil, teacher := newTrainer(o), o.Teacher.NewEvaluatorFor(o.Rules)
	gap := func() (sum float64) {
		for square := senet.Square(3); square < senet.Happiness; square++ {
			p := senet.Position{Mine: square.Bit(), Theirs: senet.Square(2).Bit()}
			miss := pupil.network.NewEvaluator().Value(p) - teacher.Value(p)
			sum += max(miss, -miss)
		}
		return sum
	}
	before := gap()
	if err := pupil.rehearse(t.Context()); err != nil || gap() > before/2 {
		t.Errorf("the gap went from %.2f to %.2f: %v", before, gap(), err)
	}
}
