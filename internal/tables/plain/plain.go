// Package plain solves a set of positions in double precision, over lists of their moves. It asks
// of the rules only what a throw leads to, and shares nothing with the kernels but the index.
//
// Its results have the same bits on every processor and any number of threads. So each product
// that is added to something is converted first, which forbids a fused multiply-add.
package plain

import (
	"context"
	"errors"

	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/senet"
)

// ErrUnsettled matches the error of values that cannot be brought within the error asked for.
var ErrUnsettled = errors.New("does not settle")

// BytesEach is about the most memory that a position takes while it is solved.
const BytesEach = 200

const (
	// sweepsEach is how many sweeps a step has.
	sweepsEach = 5
	// The error is measured once a step changes no value by more than its limit over changeShare.
	changeShare = 16
	// mostSteps is far more than any rules have needed.
	mostSteps = 1000
	// batchSize is how many positions a thread takes at a time.
	batchSize = 4096
)

// Set is some positions, whose values are to be found from those of all the others.
type Set struct {
	Rules senet.Rules
	// Positions are swept in this order, so it is best if most moves lead to an earlier one.
	Positions []senet.Position
	// Wins holds the thrower's chance in each: first a guess, and then the answer. A game that
	// never ends keeps its guess.
	Wins []float64
	// Find returns where in Positions an unfinished game is, or else -1 and the thrower's chance.
	Find func(senet.Position) (number int, win float64, err error)
}

// Options says how to settle a Set.
type Options struct {
	Within  float64 // the greatest error that may be left
	Threads int
	Stepped func() // if not nil, it is called after each step
}

// Settle finds the values, and returns how many sweeps that took.
//
// A step chooses each throw's best move and sweeps a few times with those. Then it leaps to where
// the last few steps seem to be heading.
func (s Set) Settle(ctx context.Context, o Options) (sweeps int, err error) {
	b := batches{len(s.Positions), o.Threads}
	e, err := list(ctx, s, b)
	if err != nil {
		return 0, err
	}
	past := newHistory(e, b)
	for steps := 1; steps <= mostSteps && ctx.Err() == nil; steps++ {
		b.each(e.choose)
		for range sweepsEach {
			yield.Now(ctx)
			e.sweep()
		}
		if o.Stepped != nil {
			o.Stepped()
		}
		if change, movers := past.record(); change <= o.Within/changeShare && e.within(movers, o.Within) {
			for i := range s.Wins {
				s.Wins[i] = e.wins[2*i]
			}
			return steps * sweepsEach, nil
		}
		past.leap()
	}
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	return 0, ErrUnsettled
}

// batches shares some positions out among threads.
type batches struct{ positions, threads int }

func (b batches) count() int { return (b.positions + batchSize - 1) / batchSize }

func (b batches) each(do func(batch, first, end int)) {
	parallel.Each(b.threads, b.count(), func(_, batch int) { do(batch, batch*batchSize, min((batch+1)*batchSize, b.positions)) })
}
