package evaldb

import (
	"cmp"
	"sync/atomic"
	"time"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// relistAfter is how long a listing's word is taken that a part is not there.
const relistAfter = 250 * time.Millisecond

// listing is the parts that the database held when its folder was last read.
type listing struct {
	parts [index.MaxSide + 1][index.MaxSide + 1][]*part // by Big, Small and Number; nil if absent
	err   error                                         // from reading the folder
	fresh atomic.Bool                                   // a timer clears it, which spares each probe a look at the clock
}

// address is where a position's value is stored.
type address struct {
	chunk chunkID
	cell  int
}

type chunkID struct {
	part   *part
	number int
}

func (db *DB) find(p senet.Position) (address, error) {
	l := db.listing.Load()
	at, ok := l.find(db.rules, p)
	if !ok && !l.fresh.Load() {
		l = db.relist(l)
		at, ok = l.find(db.rules, p)
	}
	if !ok {
		return at, cmp.Or(l.err, ErrNotFound)
	}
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
	return address{chunkID{part, within >> shift}, within&(1<<shift-1)*table.Lanes + lane}, true
}

// relist replaces a stale listing, unless another probe has just done so.
func (db *DB) relist(stale *listing) *listing {
	db.relisted.Lock()
	defer db.relisted.Unlock()
	old := db.listing.Load()
	if old != stale && old.fresh.Load() {
		return old
	}
	held, err := db.store.Parts()
	l := &listing{err: err}
	for _, p := range held {
		parts, known := &l.parts[p.Table.Big][p.Table.Small], old.parts[p.Table.Big][p.Table.Small]
		if *parts == nil {
			*parts = make([]*part, len(p.Table.Parts()))
			copy(*parts, known)
		}
		if (*parts)[p.Number] == nil {
			(*parts)[p.Number] = &part{Part: p, shift: store.ChunkShift(p.Table)}
		}
	}
	l.fresh.Store(true)
	time.AfterFunc(relistAfter, func() { l.fresh.Store(false) })
	db.listing.Store(l)
	return l
}
