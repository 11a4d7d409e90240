// Package index is the perfect hash behind the tables: it takes a position to a
// table, a row and a lane, and back.
//
// A row is a set of occupied squares, and its lanes are the ways to colour them.
// Rows are ranked in colex order over places, where place 0 is square 30, so a
// forward move always lowers the rank.
package index

import (
	"fmt"
	"math"
	"math/bits"
	"sync"

	"github.com/senet/senet/senet"
)

// MaxSide is the most pieces that a side has in any game.
const MaxSide = 7

// A cell holds the thrower's chance on a scale from Lost to Won. That keeps 0 from
// ever standing for a value, and makes the other side's chance the cell's complement.
const (
	Lost = 1
	Won  = 65534
)

// Chance returns the winning chance that a cell holds.
func Chance(cell uint16) float64 { return float64(int(cell)-Lost) / (Won - Lost) }

// Cell returns the cell that is nearest to a winning chance from 0 to 1.
func Cell(chance float64) uint16 { return Lost + uint16(math.Round(chance*(Won-Lost))) }

// Table lays out the positions where one side has Big pieces and the other Small,
// whichever throws. Get one from For or Of; equal tables are the same pointer.
type Table struct {
	Big, Small int
	Rows       int64
	// Lanes is the length of a row. Passing the turn takes lane l to Lanes-1-l.
	Lanes int

	layout
	gaps
	placeOf [32]uint8 // by square
	ranks   *byteRanks
	// Lanes list the colourings in ascending order. Bell's game repeats the list for
	// each lead in pieces brought off that the table allows, lowest first.
	colourings []uint16
	lanes      []uint16 // by colouring
	parts      []Part
}

// layout is all that a rule set's tables depend on, apart from their values.
type layout struct {
	squares senet.Bitboard // that can hold a piece
	side    int            // the pieces that each side starts with, if those brought off count; else 0
}

func layoutOf(rules senet.Rules) layout {
	if rules.Scored() {
		return layout{rules.Squares(), rules.Pieces()}
	}
	return layout{squares: rules.Squares()}
}

// tables holds each table once it has been asked for, by layout.key and its pieces.
var tables [1 << 5][MaxSide + 1][MaxSide + 1]struct {
	once  sync.Once
	table *Table
}

// key tells layouts apart. Only 27 and 30 can lack a place.
func (l layout) key() int {
	return l.side<<2 | int(l.squares>>senet.Water&1)<<1 | int(l.squares>>senet.Last&1)
}

// For returns the table of a against b pieces, each from 1 to MaxSide, in either order.
func For(rules senet.Rules, a, b int) *Table {
	l, big, small := layoutOf(rules), max(a, b), min(a, b)
	slot := &tables[l.key()][big][small]
	slot.once.Do(func() { slot.table = newTable(l, big, small) })
	return slot.table
}

// Of returns the table that holds p, whose game must not be over.
func Of(rules senet.Rules, p senet.Position) *Table {
	return For(rules, p.Mine.Count(), p.Theirs.Count())
}

// Tables returns every table of at most the given number of pieces, each after
// those that it needs.
func Tables(rules senet.Rules, pieces int) []*Table {
	var all []*Table
	for n := 2; n <= min(pieces, 2*rules.Pieces()); n++ {
		for big := (n + 1) / 2; big < n && big <= rules.Pieces(); big++ {
			all = append(all, For(rules, big, n-big))
		}
	}
	return all
}

func newTable(l layout, big, small int) *Table {
	t := &Table{Big: big, Small: small, layout: l, gaps: gapsIn(l.squares)}
	for square := range l.squares.Squares() {
		t.placeOf[square] = uint8(bits.TrailingZeros32(t.Places(square.Bit())))
	}
	t.ranks = t.rankBytes()
	t.lanes = make([]uint16, 1<<t.Pieces())
	for c := range t.lanes {
		if count := bits.OnesCount(uint(c)); count == big || count == small {
			t.lanes[c] = uint16(len(t.colourings))
			t.colourings = append(t.colourings, uint16(c))
		}
	}
	t.Lanes = len(t.colourings)
	if t.Scored() {
		t.Lanes *= 2*t.side - t.Pieces() + 1
	}
	t.Rows = t.RowsFrom(1)
	t.parts = t.divide()
	return t
}

// Pieces returns the number of pieces on the board, both sides together.
func (t *Table) Pieces() int { return t.Big + t.Small }

// Reaches reports whether play from the table can come to another, or is in it.
func (t *Table) Reaches(other *Table) bool { return other.Big <= t.Big && other.Small <= t.Small }

// Scored reports whether a cell stands for a lead in pieces brought off, as well as a board.
func (t *Table) Scored() bool { return t.side != 0 }

// Positions returns the number of cells in the table.
func (t *Table) Positions() int64 { return t.Rows * int64(t.Lanes) }

// String returns the table's name, such as "4v3". That table holds 3v4 too.
func (t *Table) String() string { return fmt.Sprintf("%dv%d", t.Big, t.Small) }

// Locate returns the cell of a position in this table.
func (t *Table) Locate(p senet.Position) (row int64, lane int) {
	mine, colouring := p.Mine, uint(0)
	for rest, piece := mine|p.Theirs, t.Pieces(); rest != 0; rest, piece = rest&(rest-1), piece-1 {
		square := bits.TrailingZeros64(uint64(rest)) & 31
		row += choose[t.placeOf[square]&31][piece&15]
		colouring = colouring<<1 | uint(mine>>square&1)
	}
	return row, t.Lane(colouring, int(p.MineOff)-int(p.TheirsOff))
}

// Lane returns the lane of a colouring, which has bit i set if piece i, counted from
// the front, is the thrower's. lead is how many more pieces the thrower has brought
// off, and matters only in Bell's game.
func (t *Table) Lane(colouring uint, lead int) int {
	lane := int(t.lanes[colouring])
	if t.Scored() {
		lane += (lead - t.leastLead(colouring)) * len(t.colourings)
	}
	return lane
}

// Colouring is the inverse of Lane.
func (t *Table) Colouring(lane int) (colouring uint, lead int) {
	colouring = uint(t.colourings[lane%len(t.colourings)])
	if t.Scored() {
		lead = t.leastLead(colouring) + lane/len(t.colourings)
	}
	return colouring, lead
}

// leastLead is the lead when the other side has lost no piece and the thrower has
// brought none off.
func (t *Table) leastLead(colouring uint) int {
	return t.Pieces() - bits.OnesCount(colouring) - t.side
}

// Position returns the position, with cones to throw, in a lane of the row whose
// squares are occupied. In Bell's game only the lead in pieces brought off
// matters, so one of the two counts is 0.
func (t *Table) Position(occupied senet.Bitboard, lane int) senet.Position {
	var p senet.Position
	colouring, lead := t.Colouring(lane)
	for rest := occupied; rest != 0; colouring >>= 1 {
		front := rest.Highest().Bit()
		rest &^= front
		p.Mine |= front * senet.Bitboard(colouring&1)
	}
	p.Theirs = occupied &^ p.Mine
	p.MineOff, p.TheirsOff = uint8(max(lead, 0)), uint8(max(-lead, 0))
	return p
}
