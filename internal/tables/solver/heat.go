package solver

import (
	"math"

	"github.com/senet/senet/internal/tables/index"
)

// heat follows how the rows of a block change, so that passes can be kept to the few that
// have yet to settle. A run of such passes is a chase.
type heat struct {
	first   int64   // the block's first row
	changes []uint8 // in each row's last pass, or 0 for a row that the chase has dropped
	slow    []uint8 // in how many passes it has kept changing, beyond a chase's patience

	pass      int   // of the chase; 0 is a sweep, which takes every row
	stay      uint8 // the least change that keeps a row in the chase
	polish    bool  // slow rows are taken too, each for as many passes as it has been slow
	creeping  bool  // the whole block is slow, so a sweep dithers as a polish does
	scrambled bool  // see dither
	dithers   int   // numbers the passes, so that each rounds in its own way
}

// patience is how many passes of a chase it takes for a row to count as slow.
const patience = 6

func newHeat(b index.Block, slow []uint8) *heat {
	return &heat{first: b.First, changes: make([]uint8, rowsOf(b)), slow: slow}
}

// due reports whether a pass takes a row, and may change its rounding.
//
// A loop that is left once in 16 turns holds any value within eight units of the true one, if
// every mean is rounded to nearest. So a polish rounds up and down, by a share that differs
// from row to row and from pass to pass, and is right on average.
func (h *heat) due(row int64, rounding *uint16) bool {
	if h.pass == 0 && h.creeping || h.pass > 0 && h.polish && h.pass <= int(h.slow[row-h.first]) {
		*rounding = h.dither(row)
		return true
	}
	return h.pass == 0 || h.changes[row-h.first] != 0
}

// dither returns a rounding from 0 to 15. An even spread leaves the least noise. But it keeps a
// row's rounding in step with its neighbours', and the bias from that adds up in a loop of hundreds of moves.
func (h *heat) dither(row int64) uint16 {
	const golden = 0x9E3779B1 // 2³² over the golden ratio, whose multiples spread evenly
	x := (uint32(row) + uint32(h.dithers)*7) * golden
	if h.scrambled {
		x = (x ^ x>>15) * golden
		x = (x ^ x>>13) * golden
	}
	return uint16(x >> 28)
}

func (h *heat) note(row int64, change int) {
	i := row - h.first
	if h.pass > 0 && change < int(h.stay) {
		change = 0
	}
	h.changes[i] = uint8(min(change, math.MaxUint8))
	if h.pass > patience && change != 0 && h.slow != nil && !h.polish && h.slow[i] < math.MaxUint8 {
		h.slow[i]++
	}
}

// hottest returns the least change, from least up, that no more than one row in share
// reached in the last sweep. It is past any change if there is none.
func (h *heat) hottest(share, least int) (cut int) {
	var rows [math.MaxUint8 + 1]int
	for _, change := range h.changes {
		rows[change]++
	}
	cut = len(rows)
	for above := rows[cut-1]; cut > least && above*share <= len(h.changes); above += rows[cut-1] {
		cut--
	}
	return cut
}

// begin starts a chase of the rows that changed by cut or more.
func (h *heat) begin(cut, stay int) {
	for i, change := range h.changes {
		if int(change) < cut {
			h.changes[i] = 0
		}
	}
	h.pass, h.stay = 0, uint8(stay)
}
