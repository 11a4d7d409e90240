package solver

import (
	"context"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// While one side waits in the water, the other may shuffle to and fro for some 16 turns. Where most
// throws throw again that is hundreds of moves, and values that are far from the truth come nearer
// by too little for a sweep to notice. So a block that first seems quiet gets a soak: many passes
// over those rows alone.

// soakEach is its passes for each throw of a mean turn. Every seven take off about two thirds of the error.
const soakEach = 36

// soakPasses returns the length of a soak, or 0 if turns are too short to need one.
func soakPasses(rules senet.Rules) int {
	var ending float64
	for _, chance := range rules.Chances() {
		if !rules.ThrowsAgain(chance.Throw) {
			ending += chance.Odds()
		}
	}
	if !waits(rules) || !rules.Backward() || ending >= 0.5 {
		return 0
	}
	return int(soakEach / ending)
}

// soak polishes the rows that have a piece in the water.
func (s *Settler) soak(ctx context.Context, b index.Block, pass func(sweep) effect) {
	h := newHeat(b, make([]uint8, rowsOf(b)))
	for row, occupied := range s.table.Range(b.First, b.End) {
		if occupied.Has(senet.Water) {
			h.slow[row-b.First] = 1
		}
	}
	h.pass, h.polish, h.scrambled = 1, true, true
	for ; h.dithers < s.soakPasses && ctx.Err() == nil; h.dithers++ {
		pass(sweep{heat: h})
	}
}
