// Package store keeps solved tables on disk. Each rule set has a folder, and each
// part of a table a Badger directory there that is written once, under a temporary
// name, and then only read. docs/formats.md describes the format.
package store

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// folder is one rule set's share of a database.
type folder struct {
	root        string // the database
	name        string // of the folder
	spelling    string // of the rules, with only what changes how pieces move
	fingerprint uint64
}

// Dir returns the rule set's folder, which the first claim creates.
func (f folder) Dir() string { return filepath.Join(f.root, f.name) }

func (f folder) path(part string) string { return filepath.Join(f.Dir(), part) }

// DB is the tables of one rule set. It holds nothing open, and is safe for
// concurrent use, by several processes too.
type DB struct {
	folder
	rules  senet.Rules
	faulty map[index.Part]Edition
}

// Open returns the tables for some rules in the database dir, without touching it.
// Rule sets under which pieces move alike share their tables.
func Open(dir string, rules senet.Rules) *DB {
	return &DB{folder: folderOf(dir, rules), rules: rules}
}

// Root returns the database's folder, which holds that of every rule set.
func (db *DB) Root() string { return db.root }

// Has reports whether a part has been finished and published. It may be damaged.
func (db *DB) Has(part index.Part) bool { return db.Find(part) == nil }

// Find returns nil if the database has a part. Otherwise the error matches ErrMissing, unless
// something stands in the part's place that cannot be reached.
func (db *DB) Find(part index.Part) error {
	if faulty, ok := db.faulty[part]; ok && db.Edition(part).Is(faulty) {
		return fmt.Errorf("a sound part %s %w", part.ID(), ErrMissing)
	}
	return db.find(part.ID())
}

// Parts returns the published parts, in the order of solving.
func (db *DB) Parts() ([]index.Part, error) {
	entries, err := readDir(db.Dir())
	var parts []index.Part
	for _, entry := range entries {
		if part, err := index.ParsePart(db.rules, entry.Name()); err == nil && part.ID() == entry.Name() {
			parts = append(parts, part)
		}
	}
	slices.SortFunc(parts, index.CompareParts)
	return parts, err
}

// Meta is what the solver records about a part.
type Meta struct {
	SolverVersion int `json:"solver_version"`
	Sweeps        int `json:"sweeps"`
	// Error is what was measured when the part was solved, if anything was.
	Error *float64 `json:"error,omitempty"`
}

// Info describes a stored part.
type Info struct {
	Meta
	Bytes int64 // of all its files
}

// Info reads a part's manifest, and nothing else.
func (db *DB) Info(part index.Part) (Info, error) { return db.info(part.ID()) }

func (f folder) info(part string) (info Info, err error) {
	err = f.read(part, func() error {
		m, size, err := f.readManifest(part)
		if err != nil {
			return err
		}
		for _, file := range m.Files {
			size += file.Size
		}
		info = Info{m.Meta, size}
		return nil
	})
	return info, err
}
