package solver

import (
	"maps"
	"slices"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/senet"
)

type partSet map[index.Part]bool

func (s partSet) has(part index.Part) bool { return s[part] }

func (s partSet) add(parts ...index.Part) {
	for _, part := range parts {
		s[part] = true
	}
}

func (s partSet) remove(parts ...index.Part) {
	for _, part := range parts {
		delete(s, part)
	}
}

// addRows adds the parts that hold a block of a table.
func (s partSet) addRows(table *index.Table, b index.Block) {
	for row := b.First; row < b.End; {
		part := table.PartOf(row)
		s[part], row = true, part.End
	}
}

// sorted returns the parts in an order that solves each after those that it needs.
func (s partSet) sorted() []index.Part {
	return slices.SortedFunc(maps.Keys(s), index.CompareParts)
}

// smallerTables returns those that a table's positions lead to when a piece leaves.
func smallerTables(rules senet.Rules, t *index.Table) (smaller []*index.Table) {
	if t.Big > 1 {
		smaller = append(smaller, index.For(rules, t.Big-1, t.Small))
	}
	if t.Small > 1 && t.Small != t.Big {
		smaller = append(smaller, index.For(rules, t.Big, t.Small-1))
	}
	return smaller
}

// jobFor returns the job that solves a part.
func jobFor(rules senet.Rules, part index.Part) Job {
	table, needs := part.Table, partSet{}
	smaller := smallerTables(rules, table)
	if rules.Backward() {
		for _, t := range smaller {
			needs.addRows(t, t.Block(0, 1))
		}
		return Job{table.Parts(), needs.sorted()}
	}

	longest := senet.Square(rules.Chances()[throws-1].Throw)
	for _, b := range part.Blocks() {
		for _, t := range smaller {
			if b.Free > 0 {
				needs.addRows(t, t.Block(b.Rear, b.From))
			}
		}
		for _, rear := range neighbours(rules, b) {
			needs.addRows(table, table.Block(rear, b.From))
		}
		for from := range b.Rear.Squares() {
			others := b.Rear &^ from.Bit()
			for to := from + 1; to <= from+longest; to++ {
				if to >= b.From && b.Free > 0 { // it becomes a free piece
					needs.addRows(table, table.Block(others, b.From))
				} else if !others.Has(to) {
					needs.addRows(table, table.Block(others|to.Bit(), b.From))
				}
			}
			for _, t := range smaller {
				if rules.Game() == senet.Bell { // a rear piece captures
					needs.addRows(t, t.Block(others, b.From))
				}
			}
		}
	}
	delete(needs, part)
	return Job{[]index.Part{part}, needs.sorted()}
}
