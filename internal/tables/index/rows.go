package index

import (
	"iter"
	"math"
	"math/bits"
	"sync"

	"github.com/senet/senet/senet"
)

// choose[n][k] is the binomial coefficient.
var choose = func() (c [32][16]int64) {
	for n := range c {
		c[n][0] = 1
		for k := 1; n > 0 && k < len(c[n]); k++ {
			c[n][k] = c[n-1][k-1] + c[n-1][k]
		}
	}
	return c
}()

// gaps is the squares that have no place, as Places needs them.
type gaps struct {
	end       uint8  // the bits from square 31 down to the last square that has a place
	pastWater uint32 // the places from there down to square 27, if that has none; else all
}

func gapsIn(squares senet.Bitboard) gaps {
	g := gaps{uint8(senet.Off - squares.Highest()), math.MaxUint32}
	if !squares.Has(senet.Water) {
		g.pastWater = 1<<(squares.Highest()-senet.Water) - 1
	}
	return g
}

// Places turns squares into places, which count from the end of the board and leave out
// the squares that no piece can rest on.
func (t *Table) Places(squares senet.Bitboard) uint32 {
	places := reverse(uint32(squares)) >> (t.end & 31)
	return places&t.pastWater | places>>1&^t.pastWater
}

// Squares is the inverse of Places.
func (t *Table) Squares(places uint32) senet.Bitboard {
	places = places&t.pastWater | places&^t.pastWater<<1
	return senet.Bitboard(reverse(places << (t.end & 31)))
}

// reverse is bits.Reverse32. On arm64, Go 1.26 gives that function's result the type int inside the
// compiler, and has then dropped a test of its bits as impossible, so that tables stopped settling.
func reverse(x uint32) uint32 { return uint32(bits.Reverse64(uint64(x)) >> 32) }

// byteRanks is Rank for each byte of a bitboard, by the pieces ahead of it.
type byteRanks [4][16][256]int32

// sharedRanks holds them by layout.key, since all the tables of a layout have the same.
var sharedRanks [len(tables)]struct {
	once  sync.Once
	ranks *byteRanks
}

func (t *Table) rankBytes() *byteRanks {
	slot := &sharedRanks[t.key()]
	slot.once.Do(func() {
		slot.ranks = new(byteRanks)
		for i := range slot.ranks {
			for ahead := range 2 * MaxSide {
				for pieces := range senet.Bitboard(256) {
					slot.ranks[i][ahead][pieces] = int32(t.Rank(pieces<<(8*i), ahead))
				}
			}
		}
	})
	return slot.ranks
}

// Row returns the rank of a set of occupied squares.
func (t *Table) Row(occupied senet.Bitboard) int64 {
	o, r := uint32(occupied), t.ranks
	return int64(r[3][0][o>>24] + r[2][bits.OnesCount32(o>>24)&15][uint8(o>>16)] +
		r[1][bits.OnesCount32(o>>16)&15][uint8(o>>8)] + r[0][bits.OnesCount32(o>>8)&15][uint8(o)])
}

// Rank returns what some pieces add to the rank of a row where ahead more pieces
// stand in front of them all.
func (t *Table) Rank(pieces senet.Bitboard, ahead int) (row int64) {
	for piece := ahead + pieces.Count(); pieces != 0; pieces, piece = pieces&(pieces-1), piece-1 {
		row += choose[t.placeOf[bits.TrailingZeros64(uint64(pieces))&31]&31][piece&15]
	}
	return row
}

// Occupied is the inverse of Row.
func (t *Table) Occupied(row int64) senet.Bitboard {
	var places uint32
	for place, k := len(choose)-1, t.Pieces(); k > 0; place-- {
		if choose[place][k] <= row {
			row -= choose[place][k]
			places |= 1 << place
			k--
		}
	}
	return t.Squares(places)
}

// NextPlaces returns the places of the row after the one with these.
func NextPlaces(places uint32) uint32 {
	carried := places + places&-places
	return carried | (places^carried)>>2>>bits.TrailingZeros32(places)
}

// Range yields the rows from first up to end, each with its occupied squares.
func (t *Table) Range(first, end int64) iter.Seq2[int64, senet.Bitboard] {
	return func(yield func(int64, senet.Bitboard) bool) {
		if first >= end {
			return
		}
		places := t.Places(t.Occupied(first))
		for row := first; row < end && yield(row, t.Squares(places)); row++ {
			places = NextPlaces(places)
		}
	}
}

// RowsFrom returns how many rows have no piece behind a square. They come first.
func (t *Table) RowsFrom(square senet.Square) int64 { return t.ways(square, t.Pieces()) }

// ways counts the ways to put some pieces on or past a square.
func (t *Table) ways(square senet.Square, pieces int) int64 {
	return choose[(t.squares & senet.Span(square, senet.Last)).Count()][pieces]
}

// StepRows returns how far a row's rank falls when the piece on a place moves one
// place forward, onto an empty one.
func StepRows(places uint32, place int) int64 {
	return choose[(place-1)&31][bits.OnesCount32(places&(1<<place-1))&15]
}
