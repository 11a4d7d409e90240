package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// stored is the tables under measurement.
type stored struct {
	dir   string
	rules senet.Rules
	parts []index.Part
}

func (b *bench) stored(ctx context.Context) (s stored, err error) {
	if s.rules, err = b.board(); err != nil {
		return s, err
	}
	if s.dir, err = b.database(ctx); err != nil {
		return s, err
	}
	if s.parts, err = store.Open(s.dir, s.rules).Parts(); err == nil && len(s.parts) == 0 {
		err = badinput.Errorf("--db holds no tables for %s", s.rules.Short())
	}
	return s, err
}

func (b *bench) size(ctx context.Context) error {
	s, err := b.stored(ctx)
	if err != nil {
		return err
	}
	var bytes int64
	for _, part := range s.parts {
		info, err := store.Open(s.dir, s.rules).Info(part)
		if err != nil {
			return err
		}
		bytes += info.Bytes
	}
	positions := runner.Job{Parts: s.parts}.Positions()
	b.atMost(fmt.Sprintf("size of %d positions, %.3f GB", positions, float64(bytes)/1e9), "%.2f bits", 8*float64(bytes)/float64(positions), 12)
	return b.copyLargest(ctx, s)
}

// copyLargest times reading a large part and writing it again, each on one core.
func (b *bench) copyLargest(ctx context.Context, s stored) error {
	const most = 1 << 27 // cells
	fitting := slices.DeleteFunc(slices.Clone(s.parts), func(part index.Part) bool { return part.Positions() > most })
	part := slices.MaxFunc(fitting, func(a, b index.Part) int { return cmp.Compare(a.Positions(), b.Positions()) })
	claim, err := store.Open(filepath.Join(b.dir, "copy"), s.rules).TryClaim(part)
	if err != nil {
		return err
	}
	defer claim.Release()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))

	cells := make([]uint16, part.Positions())
	read := func() error { return store.Open(s.dir, s.rules).Read(ctx, part, cells, part.Table.Lanes, 1) }
	write := func() error { return claim.Write(ctx, cells, part.Table.Lanes, 1, store.Meta{}) }
	var rates [3]float64
	for i, step := range [...]func() error{read, read, write} { // the first read warms the page cache
		started := time.Now()
		if err := step(); err != nil {
			return err
		}
		rates[i] = float64(len(cells)) / 1e6 / time.Since(started).Seconds()
	}
	b.report(fmt.Sprintf("  reading and writing part %s on one core", part.ID()), fmt.Sprintf("%.0f and %.0f million positions a second", rates[1], rates[2]))
	return nil
}

func (b *bench) probe(ctx context.Context) error {
	s, err := b.stored(ctx)
	if err != nil {
		return err
	}
	// Drawn evenly from all that is held, so nearly every one is in a chunk of its own.
	random, total := seeded.Rand(1), runner.Job{Parts: s.parts}.Positions()
	positions := make([]senet.Position, 20_000)
	for i := range positions {
		cell, parts := random.Int64N(total), s.parts
		for ; cell >= parts[0].Positions(); parts = parts[1:] {
			cell -= parts[0].Positions()
		}
		table := parts[0].Table
		positions[i] = table.Position(table.Occupied(parts[0].First+cell/int64(table.Lanes)), int(cell%int64(table.Lanes)))
	}

	micros, allocations, err := timeProbes(evaldb.Open(s.dir, s.rules, evaldb.Options{}), positions[:500], 4000)
	if err != nil {
		return err
	}
	b.atMost("a probe from the cache", "%.3f µs", micros, 0.2)
	b.atMost("  its allocations", "%.0f", allocations, 0)
	if micros, _, err = timeProbes(evaldb.Open(s.dir, s.rules, evaldb.Options{CacheBytes: 1}), positions, 2); err != nil {
		return err
	}
	b.atMost("a probe that reads its chunk, from files in the page cache", "%.1f µs", micros, 30)
	return nil
}

// timeProbes probes the positions once to warm up, and then returns the mean cost of a
// probe over some rounds. It closes db.
func timeProbes(db *evaldb.DB, positions []senet.Position, rounds int) (micros, allocations float64, err error) {
	defer db.Close()
	var before, after runtime.MemStats
	var started time.Time
	for round := range rounds + 1 {
		if round == 1 {
			runtime.ReadMemStats(&before)
			started = time.Now()
		}
		for _, p := range positions {
			if _, err := db.Probe(p); err != nil {
				return 0, 0, err
			}
		}
	}
	took, probes := time.Since(started), uint64(rounds*len(positions))
	runtime.ReadMemStats(&after)
	return took.Seconds() * 1e6 / float64(probes), float64((after.Mallocs - before.Mallocs) / probes), nil
}
