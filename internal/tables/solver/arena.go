package solver

import (
	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/index"
)

const half = (index.Lost + index.Won + 1) / 2

// results is the row that a move which ends the game leads to, by twice its score.
var results = [...]uint16{index.Lost, half, index.Won}

// arenaHeading is the cells before the first table, which start with the row of results.
const arenaHeading = rowkernel.Margin

// CellBytes is the size of a cell.
const CellBytes = 2

const lineCells = 64 / CellBytes // in a line of the processor's cache

// Arena lays whole tables end to end in one range of addresses, so that a move is an
// offset. Only the parts in use have memory behind them.
type Arena struct {
	cells []uint16
	first map[*index.Table]int // where each table's rows begin
}

// LayOut places the tables, and returns an arena that lacks only its cells, with
// how many it needs.
func LayOut(tables []*index.Table) (a *Arena, cells int) {
	a, cells = &Arena{first: map[*index.Table]int{}}, arenaHeading
	for _, table := range tables {
		if _, placed := a.first[table]; !placed {
			cells = (cells + lineCells - 1) / lineCells * lineCells
			a.first[table] = cells
			cells += int(table.Rows) * rowkernel.Stride(table.Lanes)
		}
	}
	return a, cells + rowkernel.Margin
}

// Use gives the arena its cells, of which the heading must have memory.
func (a *Arena) Use(cells []uint16) {
	a.cells = cells
	copy(cells, results[:])
}

// Span returns where some rows of a table begin and end.
func (a *Arena) Span(table *index.Table, first, end int64) (from, to int) {
	stride := rowkernel.Stride(table.Lanes)
	return a.first[table] + int(first)*stride, a.first[table] + int(end)*stride
}

// Rows returns the cells of some rows of a table.
func (a *Arena) Rows(table *index.Table, first, end int64) []uint16 {
	from, to := a.Span(table, first, end)
	return a.cells[from:to]
}

// BytesOf returns the memory that parts take in an arena.
func BytesOf(parts ...index.Part) (bytes int64) {
	for _, part := range parts {
		bytes += part.Rows() * int64(rowkernel.Stride(part.Table.Lanes)) * CellBytes
	}
	return bytes
}
