package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/senet/senet/engine"
)

const batchSize = 100_000

func (b *bench) batch(ctx context.Context) error {
	e, err := b.wholeGame()
	if err != nil {
		return err
	}
	defer e.Close()
	states, _, err := selfPlay(ctx, e, engine.Player{Level: engine.Perfect}, batchSize)
	if err != nil {
		return err
	}
	positions := make([]string, len(states))
	for i, state := range states {
		positions[i] = state.String()
	}

	// The first run of the whole file brings its chunks into the page cache.
	var runs [3]usage
	for i, count := range [...]int{batchSize, batchSize, batchSize / 4} {
		path := filepath.Join(b.dir, "positions.txt")
		if err := os.WriteFile(path, []byte("position\n"+strings.Join(positions[:count], "\n")), 0o600); err != nil {
			return err
		}
		if runs[i], err = measure(ctx, nil, b.program("analyze", b.DB, "--batch", path, "--threads", "2")...); err != nil {
			return err
		}
	}
	b.atMost("analyze --batch, 100,000 positions on two threads", "%.1f s", runs[1].Time.Seconds(), 30)
	b.report("  its peak memory, and that for a quarter of them", fmt.Sprintf("%.0f MiB and %.0f MiB", runs[1].PeakMiB, runs[2].PeakMiB))
	return nil
}
