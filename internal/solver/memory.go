package solver

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/simd"
)

// memory is an arena of reserved addresses, and the parts that have memory in it.
type memory struct {
	*arena
	region []byte
	held   partSet
	budget int64 // for the parts held, in bytes
}

// pageBytes is a multiple of every system's page size.
const pageBytes = 64 << 10

func reserveMemory(plan Plan, budget int64) (*memory, error) {
	var tables []*index.Table
	for _, job := range plan.Jobs {
		tables = append(append(tables, smallerTables(plan.Rules, job.table())...), job.table())
	}
	a, cells := layOut(tables)
	region, err := reserve(cells*cellBytes + pageBytes)
	if err == nil {
		err = commit(region[:arenaHeading*cellBytes])
	}
	if err != nil {
		return nil, fmt.Errorf("reserving addresses for the tables: %w", err)
	}
	a.use(unsafe.Slice((*uint16)(unsafe.Pointer(&region[0])), cells))
	return &memory{a, region, partSet{}, roomForRows(budget)}, nil
}

func (m *memory) close() error { return unreserve(m.region) }

func (m *memory) part(p index.Part) (cells []uint16, stride int) {
	return m.rows(p.Table, p.First, p.End), simd.Stride(p.Table.Lanes)
}

// hold puts memory behind parts.
func (m *memory) hold(parts ...index.Part) error {
	for _, part := range parts {
		from, to := m.span(part.Table, part.First, part.End)
		from -= simd.Width // the kernels read up to a vector before a row, and ignore it
		if err := commit(m.region[from*cellBytes : to*cellBytes]); err != nil {
			return fmt.Errorf("no memory for part %s: %w", part.ID(), err)
		}
		m.held[part] = true
	}
	return nil
}

// drop gives back the pages that a part shares with no other.
func (m *memory) drop(part index.Part) {
	from, to := m.span(part.Table, part.First, part.End)
	from, to = (from*cellBytes+pageBytes-1)/pageBytes*pageBytes, to*cellBytes/pageBytes*pageBytes
	if from < to {
		discard(m.region[from:to])
	}
	delete(m.held, part)
}

// makeRoom drops the parts that no later job needs and then, until the job fits,
// those needed furthest ahead. It spares the pinned ones, and reports whether it fits.
func (m *memory) makeRoom(job Job, later []Job, pinned []index.Part) bool {
	keep := partSet{}
	for _, part := range slices.Concat(job.Parts, job.Needs, pinned) {
		keep[part] = true
	}
	room := m.budget - bytesOf(keep.sorted()...)
	fits := room >= 0
	for _, next := range later {
		for _, need := range next.Needs {
			if m.held[need] && !keep[need] && bytesOf(need) <= room {
				keep[need], room = true, room-bytesOf(need)
			}
		}
	}
	for part := range m.held {
		if !keep[part] {
			m.drop(part)
		}
	}
	return fits
}
