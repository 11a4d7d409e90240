// Package book is the opening book's format and look-up. A book is a sparse table:
// it gives the thrower's winning chance in the positions that it holds, whichever
// colour throws. Opening one checks it but decodes nothing.
package book

import (
	"encoding/binary"
	"sort"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// Book is safe for concurrent use. A nil Book holds nothing.
type Book struct {
	rules senet.Rules
	exact bool
	count int
	// The sections of the file; format.go draws them.
	blocks, wins, margins, gaps []byte
}

// Entry is what a book knows of a position.
type Entry struct {
	Win    float64
	Margin float64 // the 95% margin of a rollout; 0 for an exact value or a search
}

// Exact reports whether the values come from tables. Otherwise they are estimates.
func (b *Book) Exact() bool { return b != nil && b.exact }

// Probe returns the thrower's chance in p, if the book holds it. It does not allocate.
func (b *Book) Probe(p senet.Position) (Entry, bool) {
	if b == nil || p.Over() {
		return Entry{}, false
	}
	i, found := b.find(key(b.rules, p))
	if !found {
		return Entry{}, false
	}
	entry := Entry{Win: cellAt(b.wins, i)}
	if !b.exact {
		entry.Margin = cellAt(b.margins, i)
	}
	return entry, true
}

// key orders positions by table and then by cell. Positions of an opening share their
// rows, so most keys lie within a byte of the one before.
func key(rules senet.Rules, p senet.Position) uint64 {
	table := index.Of(rules, p)
	row, lane := table.Locate(p)
	return uint64(table.Big)<<52 | uint64(table.Small)<<48 | uint64(row*int64(table.Lanes)+int64(lane))
}

// find returns a key's place among the entries.
func (b *Book) find(key uint64) (int, bool) {
	block := sort.Search(len(b.blocks)/blockBytes, func(i int) bool { return order.Uint64(b.blocks[i*blockBytes:]) > key }) - 1
	if block < 0 {
		return 0, false
	}
	head := b.blocks[block*blockBytes:]
	at, gaps := order.Uint64(head), b.gaps[min(uint64(order.Uint32(head[8:])), uint64(len(b.gaps))):]
	i, last := block*blockEntries, min((block+1)*blockEntries, b.count)-1
	for ; at < key && i < last; i++ {
		gap, size := binary.Uvarint(gaps)
		if size <= 0 {
			return 0, false
		}
		at, gaps = at+gap, gaps[size:]
	}
	return i, at == key
}

func cellAt(cells []byte, i int) float64 {
	return index.Chance(min(max(order.Uint16(cells[2*i:]), index.Lost), index.Won))
}
