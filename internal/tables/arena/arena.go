// Package arena is the memory in which tables are solved.
package arena

import (
	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// Half is the cell nearest to an even chance.
const Half = (index.Lost + index.Won + 1) / 2

// Results is the row that a move which ends the game leads to, by twice its score. It starts at cell 0.
var Results = [...]uint16{index.Lost, Half, index.Won}

// heading is the cells before the first table.
const heading = rowkernel.Margin

// CellBytes is the size of a cell.
const CellBytes = 2

const lineCells = 64 / CellBytes // in a line of the processor's cache

// Arena lays whole tables end to end in one range of addresses, so that a move is an
// offset. Only the parts in use have memory behind them.
type Arena struct {
	cells []uint16
	first [index.MaxSide + 1][index.MaxSide + 1]int // where each table's rows begin, by its Big and Small
}

// LayOut places the tables, and returns an arena that lacks only its cells, with
// how many it needs.
func LayOut(tables []*index.Table) (a *Arena, cells int) {
	a, cells = &Arena{}, heading
	for _, table := range tables {
		if a.First(table) == 0 {
			cells = (cells + lineCells - 1) / lineCells * lineCells
			a.first[table.Big][table.Small] = cells
			cells += int(table.Rows) * rowkernel.Stride(table.Lanes)
		}
	}
	return a, cells + rowkernel.Margin
}

// New returns an arena with memory behind all of some tables.
func New(tables []*index.Table) *Arena {
	a, cells := LayOut(tables)
	a.Use(make([]uint16, cells))
	return a
}

// Use gives the arena its cells, of which the heading must have memory.
func (a *Arena) Use(cells []uint16) {
	a.cells = cells
	copy(cells, Results[:])
}

// Cells returns all of the arena.
func (a *Arena) Cells() []uint16 { return a.cells }

// First returns where a table's rows begin.
func (a *Arena) First(table *index.Table) int { return a.first[table.Big][table.Small] }

// Span returns where some rows of a table begin and end.
func (a *Arena) Span(table *index.Table, first, end int64) (from, to int) {
	stride := rowkernel.Stride(table.Lanes)
	return a.First(table) + int(first)*stride, a.First(table) + int(end)*stride
}

// Rows returns the cells of some rows of a table.
func (a *Arena) Rows(table *index.Table, first, end int64) []uint16 {
	from, to := a.Span(table, first, end)
	return a.cells[from:to]
}

// Cell returns the cell of a position in a table.
func (a *Arena) Cell(table *index.Table, p senet.Position) *uint16 {
	row, lane := table.Locate(p)
	return &a.cells[a.First(table)+int(row)*rowkernel.Stride(table.Lanes)+lane]
}

// Value returns the thrower's chance in a position that is over, or whose row has been solved.
func (a *Arena) Value(rules senet.Rules, p senet.Position) float64 {
	if p.Over() {
		return rules.Score(p)
	}
	return index.Chance(*a.Cell(index.Of(rules, p), p))
}

// BytesOf returns the memory that parts take in an arena.
func BytesOf(parts ...index.Part) (bytes int64) {
	for _, part := range parts {
		bytes += part.Rows() * int64(rowkernel.Stride(part.Table.Lanes)) * CellBytes
	}
	return bytes
}
