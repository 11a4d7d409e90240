package evaldb

import (
	"cmp"
	"slices"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// listing is the parts that have been seen in the database's folder. One that has gone stays
// listed, since a repair takes a part away for a moment; reading it tells which is the case.
type listing struct {
	parts [index.MaxSide + 1][index.MaxSide + 1][]*part // by Big, Small and Number; nil if absent
	err   error                                         // from reading the folder
	lease lease                                         // on its word that a part is not there
}

// address is where a position's value is stored.
type address struct {
	chunk chunkID
	cell  int
}

type chunkID struct {
	part       *part
	generation uint32 // of the part: the cache never gives the chunks of an earlier one again
	number     int32
}

func (db *DB) find(p senet.Position) (address, error) {
	l := db.listing.Load()
	at, ok := l.find(db.rules, p)
	if !ok && !l.lease.holds() {
		l = db.relist(l)
		at, ok = l.find(db.rules, p)
	}
	if !ok {
		return at, cmp.Or(l.err, ErrNotFound)
	}
	part := at.chunk.part
	if !part.lease.holds() {
		db.opened.review(db.store, part)
	}
	at.chunk.generation = part.generation.Load()
	return at, nil
}

func (l *listing) find(rules senet.Rules, p senet.Position) (at address, ok bool) {
	table := index.Of(rules, p)
	parts := l.parts[table.Big][table.Small]
	if parts == nil {
		return at, false
	}
	row, lane := table.Locate(p)
	part := parts[table.PartOf(row).Number]
	if part == nil {
		return at, false
	}
	within, shift := int(row-part.First), part.shift
	return address{chunkID{part: part, number: int32(within >> shift)}, within&(1<<shift-1)*table.Lanes + lane}, true
}

// relist replaces a stale listing, unless another probe has just done so.
func (db *DB) relist(stale *listing) *listing {
	db.relisted.Lock()
	defer db.relisted.Unlock()
	old := db.listing.Load()
	if old != stale && old.lease.holds() {
		return old
	}
	held, err := db.store.Parts()
	l := &listing{err: err}
	for big := range old.parts {
		for small, known := range old.parts[big] {
			l.parts[big][small] = slices.Clone(known)
		}
	}
	for _, p := range held {
		parts := &l.parts[p.Table.Big][p.Table.Small]
		if *parts == nil {
			*parts = make([]*part, len(p.Table.Parts()))
		}
		if (*parts)[p.Number] == nil {
			(*parts)[p.Number] = &part{Part: p, shift: store.ChunkShift(p.Table)}
		}
	}
	l.lease.grant()
	db.listing.Store(l)
	return l
}
