package runner

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
)

// memory is an arena of reserved addresses, and the parts that have memory in it.
type memory struct {
	*arena.Arena
	region []byte
	held   index.PartSet
	budget int64 // for the parts held, in bytes
}

// Memory is taken in huge pages, and given back in multiples of every system's page size.
const (
	hugePageBytes = 2 << 20
	pageBytes     = 64 << 10
)

func roundDown(bytes, page int) int { return bytes / page * page }
func roundUp(bytes, page int) int   { return roundDown(bytes+page-1, page) }

func reserveMemory(plan Plan, budget int64) (*memory, error) {
	var tables []*index.Table
	for _, job := range plan.Jobs {
		tables = append(append(tables, solver.SmallerTables(plan.Rules, job.table())...), job.table())
	}
	a, cells := arena.LayOut(tables)
	region, err := reserve(roundUp(cells*arena.CellBytes, hugePageBytes))
	if err == nil {
		err = commit(region[:hugePageBytes])
	}
	if err != nil {
		return nil, fmt.Errorf("reserving addresses for the tables: %w", err)
	}
	a.Use(unsafe.Slice((*uint16)(unsafe.Pointer(&region[0])), cells))
	return &memory{a, region, index.PartSet{}, roomForRows(budget)}, nil
}

func (m *memory) close() error { return unreserve(m.region) }

func (m *memory) part(p index.Part) (cells []uint16, stride int) {
	return m.Rows(p.Table, p.First, p.End), rowkernel.Stride(p.Table.Lanes)
}

const margin = rowkernel.Margin * arena.CellBytes

// bytes returns where a part lies in the region.
func (m *memory) bytes(part index.Part) (from, to int) {
	from, to = m.Span(part.Table, part.First, part.End)
	return from * arena.CellBytes, to * arena.CellBytes
}

// hold puts memory behind parts.
func (m *memory) hold(parts ...index.Part) error {
	for _, part := range parts {
		from, to := m.bytes(part)
		if err := commit(m.region[roundDown(from-margin, hugePageBytes):roundUp(to+margin, hugePageBytes)]); err != nil {
			return fmt.Errorf("no memory for part %s: %w", part.ID(), err)
		}
		m.held[part] = true
	}
	return nil
}

// drop gives back the pages that a part shares with no other.
func (m *memory) drop(part index.Part) {
	from, to := m.bytes(part)
	if from, to = roundUp(from+margin, pageBytes), roundDown(to-margin, pageBytes); from < to {
		discard(m.region[from:to])
	}
	delete(m.held, part)
}

// roomBeside returns the parts of a job, its needs and the pinned ones, and the bytes left beside them.
func (m *memory) roomBeside(job Job, pinned []index.Part) (keep index.PartSet, room int64) {
	keep = index.PartSet{}
	keep.Add(slices.Concat(job.Parts, job.Needs, pinned)...)
	return keep, m.budget - job.listed - arena.BytesOf(keep.Sorted()...)
}

func (m *memory) fits(job Job, pinned []index.Part) bool {
	_, room := m.roomBeside(job, pinned)
	return room >= 0
}

// makeRoom drops the parts that no later job needs and then, until the job fits,
// those needed furthest ahead. It spares the pinned ones.
func (m *memory) makeRoom(job Job, later []Job, pinned []index.Part) {
	keep, room := m.roomBeside(job, pinned)
	for _, next := range later {
		for _, need := range next.Needs {
			if m.held[need] && !keep[need] && arena.BytesOf(need) <= room {
				keep[need], room = true, room-arena.BytesOf(need)
			}
		}
	}
	for part := range m.held {
		if !keep[part] {
			m.drop(part)
		}
	}
}
