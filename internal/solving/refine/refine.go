// Package refine gives one position's value to more decimals than a table's cell holds.
package refine

import (
	"context"
	"math"
	"slices"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/solving/solved"
	"github.com/senet/senet/internal/tables/drift"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/mehensolver"
	"github.com/senet/senet/internal/tables/plain"
	"github.com/senet/senet/senet"
)

// Decimals is how many a Value is rounded to.
const Decimals = 7

const (
	cacheBytes = 256 << 20
	// stretch is how many games are played between two reports of progress.
	stretch = 1024
)

// Options says how hard to work. The result does not depend on Threads.
type Options struct {
	Games    int
	Seed     uint64
	Threads  int
	Progress func(games int)
}

// Value marshals to the object that `solve value --json` prints.
type Value struct {
	Rules    game.Rules `json:"rules"`
	Position string     `json:"position"`
	Win      float64    `json:"win"`
	Margin   float64    `json:"margin"` // at 95%, with the rounding of Win
	Stored   float64    `json:"stored"` // what the table holds
	Games    int        `json:"games"`
}

// Position returns the chance of the side to throw, or to hide, given the database dir.
func Position(ctx context.Context, dir string, state game.State, options Options) (v Value, err error) {
	v = Value{Rules: state.Rules(), Position: state.String()}
	if state.Step() == game.Over {
		v.Win = state.Score(state.Actor())
		v.Stored = v.Win
		return v, nil
	}
	if board, ok := state.(game.Senet); ok {
		err = v.playOut(ctx, dir, board.Game, board.Position, options)
	} else {
		v.Win = mehensolver.Win(state.(game.Mehen).Position)
		v.Stored = v.Win
	}
	scale := math.Pow10(Decimals)
	v.Win, v.Stored, v.Margin = math.Round(v.Win*scale)/scale, math.Round(v.Stored*scale)/scale, math.Ceil(v.Margin*scale+0.5)/scale
	return v, err
}

// playOut sums the residuals along play. The smallest tables are replaced by ones in double
// precision, in which no near tie is chosen wrongly.
func (v *Value) playOut(ctx context.Context, dir string, rules senet.Rules, p senet.Position, options Options) (err error) {
	stored, done := solved.Open(ctx, dir, rules, max(options.Threads, 1), evaldb.Options{CacheBytes: cacheBytes})
	defer done()
	if v.Stored, err = stored(p); err != nil {
		return err
	}
	own := index.Of(rules, p)
	reached := slices.DeleteFunc(index.Tables(rules, plain.QuickPieces), func(t *index.Table) bool { return !own.Reaches(t) })
	endgames, err := plain.Solve(ctx, rules, reached, max(options.Threads, 1))
	if err != nil {
		return err
	}
	values := func(p senet.Position) (float64, error) {
		if win, ok := endgames.Value(p); ok {
			return win, nil
		}
		return stored(p)
	}
	meter, trial := drift.Meter{Rules: rules, Values: values, Seed: options.Seed, Threads: options.Threads}, &drift.Trial{Position: p}
	for trial.Games() < options.Games {
		options.Progress(trial.Games())
		if err := meter.Play(ctx, min(stretch, options.Games-trial.Games()), trial); err != nil {
			return err
		}
	}
	options.Progress(trial.Games())
	win, err := values(p)
	v.Win, v.Margin, v.Games = min(max(win+trial.Drift(), 0), 1), trial.Margin(), trial.Games()
	return err
}
