// Package evaldb reads exact winning chances from the tables that `solve` builds.
// It never writes, so it works in a read-only directory and while a solve is running.
package evaldb

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

var (
	// ErrNotFound is the error, never wrapped, for a position that has not been solved.
	ErrNotFound = errors.New("the database does not hold the position")
	// ErrDamaged matches, by errors.Is, the error for a table that is not as it was
	// written. That error names the table.
	ErrDamaged = store.ErrDamaged
)

var errNotOpen = errors.New("the database is not open")

const (
	defaultCache = 32 << 20
	maxCache     = 64 << 30
)

// Options tunes a DB. The zero value suits most programs.
type Options struct {
	// CacheBytes is about how much memory decoded chunks may take. The default is 32 MiB,
	// and a size outside 192 KiB to 64 GiB counts as the nearer of those.
	CacheBytes int64
}

// DB is the tables of one rule set, from [Open] until Close. It is safe for concurrent use,
// and sees within a quarter of a second that a part has been added, replaced or removed.
type DB struct {
	rules  senet.Rules
	store  *store.DB
	cache  *cache
	opened openParts

	listing  atomic.Pointer[listing]
	relisted sync.Mutex
}

// Open returns the tables for some rules in the database dir. It opens no file until
// a probe needs it; a database that does not exist is an empty one.
func Open(dir string, rules senet.Rules, options Options) *DB {
	db := &DB{rules: rules, store: store.Open(dir, rules), cache: newCache(min(cmp.Or(options.CacheBytes, defaultCache), maxCache))}
	db.opened.allowed.Store(true)
	db.listing.Store(new(listing))
	return db
}

// Probe returns the chance that the side to throw wins with best play; in Bell's game,
// its expected score. A finished game needs no table, and an impossible position gives the
// error of [senet.Rules.Check]. Probe does not allocate if the position's chunk is in the
// cache, or if the error is ErrNotFound.
func (db *DB) Probe(p senet.Position) (win float64, err error) {
	if !db.opened.allowed.Load() {
		return 0, errNotOpen
	}
	if err := db.rules.Check(p); err != nil {
		return 0, err
	}
	if p.Over() {
		return db.rules.Score(p), nil
	}
	at, err := db.find(p)
	if err != nil {
		return 0, err
	}
	cell, hit := db.cache.get(at.chunk, at.cell)
	if hit {
		counters.TableCacheHits.Inc()
	} else if cell, err = db.load(at); err != nil {
		return 0, err
	}
	counters.TableProbes.Inc()
	return index.Chance(cell), nil
}

// Lookup is Probe with found in place of ErrNotFound, which makes a DB the Tables of a search.
func (db *DB) Lookup(p senet.Position) (win float64, found bool, err error) {
	if win, err = db.Probe(p); errors.Is(err, ErrNotFound) {
		return 0, false, nil
	}
	return win, err == nil, err
}

// load decodes a chunk into the cache, and returns one of its cells.
func (db *DB) load(at address) (uint16, error) {
	part := at.chunk.part
	if part.missing.Load() {
		return 0, ErrNotFound
	}
	cells := db.cache.spare(part.Table.Lanes << part.shift)
	if err := db.opened.read(db.store, at.chunk, *cells); errors.Is(err, store.ErrMissing) {
		part.missing.Store(true)
		return 0, ErrNotFound
	} else if err != nil {
		return 0, err
	}
	cell := (*cells)[at.cell]
	db.cache.put(at.chunk, cells)
	return cell, nil
}

// Close releases the open files. Later probes give an error, as may those that are running.
// Closing again does nothing.
func (db *DB) Close() error {
	db.opened.closeAll()
	return nil
}
