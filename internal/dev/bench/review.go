package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/text/record"
)

// review times the longest of a few random games, so that it passes 200 throws.
func (b *bench) review(ctx context.Context) error {
	e, err := b.bare(1)
	if err != nil {
		return err
	}
	defer e.Close()
	random, longest := match.Computer("", e, engine.Player{Level: engine.Random}), &record.Record{}
	duel := match.Duel{Players: [2]match.Player{random, random}, Start: b.Rules.Start(), Save: func(r *record.Record) error {
		if len(r.Turns) > len(longest.Turns) {
			longest = r
		}
		return nil
	}}
	if _, err := duel.Play(ctx, match.Options{Games: 20, Seed: 1}); err != nil {
		return err
	}
	path := filepath.Join(b.dir, "game.txt")
	if err := os.WriteFile(path, []byte(longest.String()), 0o600); err != nil {
		return err
	}
	used, err := measure(ctx, nil, b.program("analyze", filepath.Join(b.dir, "no-tables"), "review", path)...)
	if err == nil {
		b.atMost(fmt.Sprintf("analyze review of %d throws, with no database", len(longest.Turns)), "%.2f s", used.Time.Seconds(), 1)
	}
	return err
}
