package plain

import (
	"cmp"
	"context"
	"math"

	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/internal/tables/lookahead"
)

// list writes down the equations of a set.
func list(ctx context.Context, s Set, b batches) (*equations, error) {
	chances := s.Rules.Chances()
	throws := max(len(chances), leastThrows)
	e := &equations{throws: throws, chosen: make([]place, throws*b.positions), rivals: make([][]rival, b.count())}
	for t, chance := range chances {
		e.odds[t] = chance.Odds()
	}
	known, errs := make([][]float64, b.count()), make([]error, b.count())
	b.each(func(batch, first, end int) {
		if yield.Now(ctx); ctx.Err() == nil {
			known[batch], errs[batch] = e.listBatch(s, batch, first, end)
		}
	})
	if err := cmp.Or(ctx.Err(), cmp.Or(errs...)); err != nil {
		return nil, err
	}

	// Only now is it known where each batch's known chances begin.
	inSet, shifts, size := place(2*b.positions), make([]place, b.count()), 0
	for batch := range known {
		shifts[batch], size = place(size), size+len(known[batch])
	}
	e.wins = make([]float64, int(inSet)+size)
	b.each(func(batch, first, end int) {
		copy(e.wins[inSet+shifts[batch]:], known[batch])
		shift := func(to *place) {
			if *to >= inSet {
				*to += shifts[batch]
			}
		}
		for i := first * throws; i < end*throws; i++ {
			shift(&e.chosen[i])
		}
		for i := range e.rivals[batch] {
			shift(&e.rivals[batch][i].to)
		}
		for i := first; i < end; i++ {
			e.set(i, s.Wins[i])
		}
	})
	return e, nil
}

// listBatch lists the moves of a batch, and returns the chances that those out of the set lead to.
// Of a throw's moves out of the set it keeps only the best.
func (e *equations) listBatch(s Set, batch, first, end int) (known []float64, err error) {
	var step lookahead.Step
	rivals := make([]rival, 0, e.throws*(end-first))
	for i := first; i < end; i++ {
		step.Expand(s.Rules, s.Positions[i])
		for t, throw := range step.Throws() {
			of, bestKnown := uint32(i*e.throws+t), math.Inf(-1)
			for child := throw.First; child < throw.End; child++ {
				after, number := &step.Positions[child], -1
				if after.Mine == 0 || after.Theirs == 0 { // Over would copy it
					step.Wins[child] = s.Rules.Score(*after)
				} else if number, step.Wins[child], err = s.Find(*after); err != nil {
					return nil, err
				}
				if number >= 0 {
					rivals = append(rivals, rival{of, place(2*number) + place(after.Turn^s.Positions[i].Turn)})
				} else {
					bestKnown = max(bestKnown, step.Win(child))
				}
			}
			if !math.IsInf(bestKnown, -1) {
				rivals, known = append(rivals, rival{of, place(2*len(s.Positions) + len(known))}), append(known, bestKnown)
			}
			e.chosen[of], rivals = rivals[len(rivals)-1].to, rivals[:len(rivals)-1]
		}
	}
	e.rivals[batch] = rivals
	return known, nil
}
