package solver

import (
	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/simd"
)

const half = (index.Lost + index.Won + 1) / 2

// results is the row that a move which ends the game leads to, by twice its score.
var results = [...]uint16{index.Lost, half, index.Won}

// arenaHeading is the cells before the first table, which start with the row of results.
const arenaHeading = simd.Margin

const (
	cellBytes = 2
	cacheLine = 64 // bytes
)

// arena lays whole tables end to end in one range of addresses, so that a move is an
// offset. Only the parts in use have memory behind them.
type arena struct {
	cells []uint16
	first map[*index.Table]int // where each table's rows begin
}

// layOut places the tables, and returns an arena that lacks only its cells, with
// how many it needs.
func layOut(tables []*index.Table) (a *arena, cells int) {
	a, cells = &arena{first: map[*index.Table]int{}}, arenaHeading
	for _, table := range tables {
		if _, placed := a.first[table]; !placed {
			cells = roundUp(cells, cacheLine/cellBytes)
			a.first[table] = cells
			cells += int(table.Rows) * simd.Stride(table.Lanes)
		}
	}
	return a, cells + simd.Margin
}

// use gives the arena its cells, of which the heading must have memory.
func (a *arena) use(cells []uint16) {
	a.cells = cells
	copy(cells, results[:])
}

// span returns where some rows of a table begin and end.
func (a *arena) span(table *index.Table, first, end int64) (from, to int) {
	stride := simd.Stride(table.Lanes)
	return a.first[table] + int(first)*stride, a.first[table] + int(end)*stride
}

// rows returns the cells of some rows of a table.
func (a *arena) rows(table *index.Table, first, end int64) []uint16 {
	from, to := a.span(table, first, end)
	return a.cells[from:to]
}

// bytesOf returns the memory that parts take in an arena.
func bytesOf(parts ...index.Part) (bytes int64) {
	for _, part := range parts {
		bytes += part.Rows() * int64(simd.Stride(part.Table.Lanes)) * cellBytes
	}
	return bytes
}
