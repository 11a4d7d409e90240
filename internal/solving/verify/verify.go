// Package verify checks a database: every byte against its checksum, a sample of the
// values against the equations that they should satisfy, and their error along play.
package verify

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/solving/solved"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// Options tunes a check.
type Options struct {
	Samples int // positions from each table, for the residual
	Played  int // and to play games from, for the error
	Seed    uint64
	Threads int
	// Progress is called, from several threads, with the positions read and held.
	Progress func(done, total int64, part string)
}

// Report is the result for one table.
type Report struct {
	Table     string `json:"table"`
	Positions int64  `json:"positions"`
	Complete  bool   `json:"complete"`
	// Digest is the SHA-256 of the values held, in order, or empty if there is a fault.
	Digest  string `json:"digest"`
	Samples int    `json:"samples"`
	// Residual is the most by which a sampled value differs from one throw's look ahead.
	Residual float64 `json:"residual"`
	// Error is the greatest that was measured along play, or nil if a fault stopped the games.
	Error         *float64 `json:"error"`
	ErrorMargin   float64  `json:"error_margin"` // at 95%
	ErrorPosition string   `json:"error_position,omitempty"`
	Faults        []Fault  `json:"faults"`

	editions editions
}

// editions says which edition of each of some parts was checked.
type editions map[index.Part]store.Edition

// Fault is what is wrong with a part.
type Fault struct {
	Part  string `json:"part"`
	Cause string `json:"cause"`
	// Repairable is false if the part could not be read, and so may be sound.
	Repairable bool `json:"repairable"`

	suspects editions // what a repair solves again
}

func (r *Report) add(part string, suspects editions, err error) {
	r.Faults = append(r.Faults, Fault{part, err.Error(), errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrMissing), suspects})
}

// cacheBytes holds every table of up to cachedPieces, under most rules.
const cacheBytes = 128 << 20

// checker checks the tables of one rule set.
type checker struct {
	Options
	rules  senet.Rules
	db     *store.DB
	values *evaldb.DB
	done   atomic.Int64
	total  int64
}

// Senet checks a rule set's tables in the database dir, and reports in the order of solving.
func Senet(ctx context.Context, dir string, rules senet.Rules, options Options) ([]Report, error) {
	c := &checker{Options: options, rules: rules, db: store.Open(dir, rules), values: evaldb.Open(dir, rules, evaldb.Options{CacheBytes: cacheBytes})}
	defer c.values.Close()
	held, err := c.db.Parts()
	if err != nil {
		return nil, err
	}
	expected := withNeeds(rules, held)
	var tables [][]index.Part
	for _, table := range index.Tables(rules, 2*rules.Pieces()) {
		parts := slices.DeleteFunc(slices.Clone(table.Parts()), func(part index.Part) bool { return !expected[part] })
		if len(parts) > 0 {
			tables = append(tables, parts)
			c.total += runner.Job{Parts: parts}.Positions()
		}
	}
	reports := make([]Report, len(tables))
	var group errgroup.Group
	group.SetLimit(options.Threads)
	for i, parts := range slices.Backward(tables) { // the largest first, so that the threads end together
		group.Go(func() error {
			reports[i] = c.table(ctx, parts)
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	c.measure(ctx, tables, reports)
	return reports, ctx.Err()
}

// withNeeds adds to some parts all those that they were solved from, so that a part
// that has vanished whole is missed.
func withNeeds(rules senet.Rules, parts []index.Part) map[index.Part]bool {
	all := map[index.Part]bool{}
	for ; len(parts) > 0; parts = parts[1:] {
		if !all[parts[0]] {
			all[parts[0]] = true
			parts = append(parts, runner.PlanPart(rules, parts[0]).Jobs[0].Needs...)
		}
	}
	return all
}

func (c *checker) table(ctx context.Context, parts []index.Part) Report {
	table := parts[0].Table
	r := Report{Table: table.String(), Positions: runner.Job{Parts: parts}.Positions(), Complete: len(parts) == len(table.Parts()), Faults: []Fault{}, editions: editions{}}
	digest, stated := sha256.New(), solved.StatedError(c.db, c.rules, table)
	var bytes []byte
	for _, part := range parts {
		if ctx.Err() != nil {
			break
		}
		r.editions[part] = c.db.Edition(part)
		err := c.db.CheckFiles(part)
		if err == nil {
			err = c.db.Scan(ctx, part, func(cells []uint16) {
				bytes, _ = binary.Append(bytes[:0], binary.LittleEndian, cells) // only a type with no fixed size fails
				digest.Write(bytes)
				c.Progress(c.done.Add(int64(len(cells))), c.total, part.ID())
			})
		}
		if err == nil {
			err = c.sample(ctx, part, stated, &r)
		}
		if err != nil {
			r.add(part.ID(), editions{part: r.editions[part]}, err)
		}
	}
	if len(r.Faults) == 0 {
		r.Digest = hex.EncodeToString(digest.Sum(nil))
	}
	return r
}

// unbalanced is the error for values that pass their checksums but not their equations.
func unbalanced(table, position string, residual float64) error {
	return fmt.Errorf("table %s %w (the value of %s is %.2g from that of its best moves); run `solve verify --repair`",
		table, store.ErrDamaged, position, residual)
}
