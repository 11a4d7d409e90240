// Package store keeps solved tables on disk. Each rule set has a folder, and each
// part of a table a Badger directory there that is written once, under a temporary
// name, and then only read. docs/tables.md describes the format.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/senet"
)

// folder is one rule set's share of a database.
type folder struct {
	root        string // the database
	name        string // the rules, as senet.Rules.Movement spells them
	fingerprint uint64
}

// Dir returns the rule set's folder, which the first claim creates.
func (f folder) Dir() string { return filepath.Join(f.root, f.name) }

func (f folder) path(part string) string { return filepath.Join(f.Dir(), part) }

func (f folder) has(part string) bool {
	_, err := os.Stat(f.path(part))
	return err == nil
}

// DB is the tables of one rule set. It holds nothing open, and is safe for
// concurrent use, by several processes too.
type DB struct {
	folder
	rules senet.Rules
}

// Open returns the tables for some rules in the database dir, without touching it.
// Rule sets under which pieces move alike share their tables.
func Open(dir string, rules senet.Rules) *DB {
	return &DB{folder{dir, rules.Movement().String(), rules.Fingerprint()}, rules}
}

// Has reports whether a part has been finished and published. It may be damaged.
func (db *DB) Has(part index.Part) bool { return db.has(part.ID()) }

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

// RuleSets returns the rule sets that have a folder in the database dir.
func RuleSets(dir string) (all []game.Rules, err error) {
	entries, err := readDir(dir)
	for _, entry := range entries {
		if rules, err := game.ParseRules(entry.Name()); err == nil && rules.String() == entry.Name() {
			all = append(all, rules)
		}
	}
	return all, err
}

// readDir lists a folder of the database, where one that does not exist is empty.
func readDir(dir string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the database: %w", err)
	}
	return entries, nil
}

// Meta is what the solver records about a part.
type Meta struct {
	SolverVersion int `json:"solver_version"`
	Sweeps        int `json:"sweeps"`
}

// Info describes a stored part.
type Info struct {
	Meta
	Bytes int64 // of all its files
}

// Info reads a part's manifest, and nothing else.
func (db *DB) Info(part index.Part) (Info, error) { return db.info(part.ID()) }

func (f folder) info(part string) (Info, error) {
	m, size, err := f.readManifest(part)
	if err != nil {
		return Info{}, f.explain(part, err)
	}
	for _, file := range m.Files {
		size += file.Size
	}
	return Info{m.Meta, size}, nil
}
