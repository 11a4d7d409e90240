package index

import (
	"maps"
	"slices"
)

// PartSet is a set of parts.
type PartSet map[Part]bool

// Has reports whether a part is in the set.
func (s PartSet) Has(part Part) bool { return s[part] }

// Add puts parts in the set.
func (s PartSet) Add(parts ...Part) {
	for _, part := range parts {
		s[part] = true
	}
}

// Remove takes parts out of the set.
func (s PartSet) Remove(parts ...Part) {
	for _, part := range parts {
		delete(s, part)
	}
}

// AddRows adds the parts that hold a block of a table.
func (s PartSet) AddRows(table *Table, b Block) {
	for row := b.First; row < b.End; {
		part := table.PartOf(row)
		s[part], row = true, part.End
	}
}

// Sorted returns the parts in an order that solves each after those that it needs.
func (s PartSet) Sorted() []Part {
	return slices.SortedFunc(maps.Keys(s), CompareParts)
}
