// Package evaldb reads exact winning chances from the tables that `solve` builds.
// It never writes, so it works in a read-only directory and while a solve is running.
package evaldb

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/meter"
	"github.com/senet/senet/internal/store"
	"github.com/senet/senet/senet"
)

var (
	// ErrNotFound is the error, never wrapped, for a position that has not been solved.
	ErrNotFound = errors.New("the database does not hold the position")
	// ErrDamaged matches, by errors.Is, the error for a table that is not as it was
	// written. That error names the table.
	ErrDamaged = store.ErrDamaged
)

// Options tunes a DB. The zero value suits most programs.
type Options struct {
	// CacheBytes bounds the decoded chunks kept in memory; by default 32 MiB.
	CacheBytes int64
}

// DB is the tables of one rule set. It is safe for concurrent use.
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
	db := &DB{rules: rules, store: store.Open(dir, rules), cache: newCache(cmp.Or(options.CacheBytes, 32<<20))}
	db.listing.Store(new(listing))
	return db
}

// Probe returns the chance that the side to throw wins with best play; in Bell's game,
// its expected score. It does not allocate if the position's chunk is in the cache,
// or if the error is ErrNotFound.
func (db *DB) Probe(p senet.Position) (win float64, err error) {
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
		meter.TableCacheHits.Inc()
	} else if cell, err = db.load(at); err != nil {
		return 0, err
	}
	meter.TableProbes.Inc()
	return index.Chance(cell), nil
}

// load decodes a chunk into the cache, and returns one of its cells.
func (db *DB) load(at address) (uint16, error) {
	cells := db.cache.spare(at.chunk.part.Table.Lanes << at.chunk.part.shift)
	if err := db.opened.read(db.store, at.chunk, *cells); errors.Is(err, store.ErrMissing) {
		return 0, ErrNotFound
	} else if err != nil {
		return 0, err
	}
	cell := (*cells)[at.cell]
	db.cache.put(at.chunk, cells)
	return cell, nil
}

// Close releases the open files. A later probe opens what it needs again.
func (db *DB) Close() { db.opened.closeAll() }
