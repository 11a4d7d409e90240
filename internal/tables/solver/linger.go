package solver

import (
	"math/bits"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/senet"
)

// This file picks the few rows in which play can stay so long that they must be solved finely.

// lingersOn returns every square if a side that is stuck will most likely throw again, and else
// the water if a side can wait there.
func lingersOn(rules senet.Rules, shape rowkernel.Shape) senet.Bitboard {
	var again int32
	for t, odds := range rowkernel.Odds {
		if shape.LostAgain[t] {
			again += odds
		}
	}
	switch {
	case again > 8:
		return rules.Squares()
	case waits(rules):
		return senet.Water.Bit()
	}
	return 0
}

// waits reports whether a piece can stay in the water.
func waits(rules senet.Rules) bool { return rules.HasWater() && rules.Squares().Has(senet.Water) }

// canStick reports whether there are enough pieces to make up a side, each of which is sure of
// a move at most six times in 16.
func (w *worker) canStick(sure rowkernel.StepSet) bool {
	by := func(t int) uint64 { return uint64(sure&rowkernel.StepsBy(t)) >> (t * rowkernel.StepPieces) }
	// By the odds of 4, 6, 4, 1 and 1, it takes a 2 and another throw, or a 1 and a 3, to be above six.
	free := by(1)&(by(0)|by(2)|by(3)|by(4)) | by(0)&by(2)
	return bits.OnesCount64(free) <= w.table.Big
}
