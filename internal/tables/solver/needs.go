package solver

import (
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// SmallerTables returns those that a table's positions lead to when a piece leaves.
func SmallerTables(rules senet.Rules, t *index.Table) (smaller []*index.Table) {
	if t.Big > 1 {
		smaller = append(smaller, index.For(rules, t.Big-1, t.Small))
	}
	if t.Small > 1 && t.Small != t.Big {
		smaller = append(smaller, index.For(rules, t.Big, t.Small-1))
	}
	return smaller
}

// Reads returns the parts of smaller tables that a part's positions lead to by bearing off.
func Reads(rules senet.Rules, part index.Part) []index.Part {
	reads := index.PartSet{}
	for _, b := range part.Blocks() {
		for _, t := range SmallerTables(rules, part.Table) {
			if b.Free > 0 {
				reads.AddRows(t, t.Block(b.Rear, b.From))
			}
		}
	}
	return reads.Sorted()
}

// Needs returns the parts that must be solved together with a part, itself included, and the
// others that their moves lead to.
func Needs(rules senet.Rules, part index.Part) (together, needed []index.Part) {
	table, needs := part.Table, index.PartSet{}
	smaller := SmallerTables(rules, table)
	if !ByParts(rules) {
		for _, t := range smaller {
			needs.AddRows(t, t.Block(0, 1))
		}
		return table.Parts(), needs.Sorted()
	}

	needs.Add(Reads(rules, part)...)
	longest := senet.Square(rules.Reach())
	for _, b := range part.Blocks() {
		for _, rear := range neighbours(rules, b) {
			needs.AddRows(table, table.Block(rear, b.From))
		}
		for from := range b.Rear.Squares() {
			others := b.Rear &^ from.Bit()
			for to := from + 1; to <= from+longest; to++ {
				if to >= b.From && b.Free > 0 { // it becomes a free piece
					needs.AddRows(table, table.Block(others, b.From))
				} else if !others.Has(to) {
					needs.AddRows(table, table.Block(others|to.Bit(), b.From))
				}
			}
			for _, t := range smaller {
				if rules.Captures() { // by a rear piece
					needs.AddRows(t, t.Block(others, b.From))
				}
			}
		}
	}
	delete(needs, part)
	return []index.Part{part}, needs.Sorted()
}
