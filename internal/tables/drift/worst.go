package drift

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/senet/senet/senet"
)

const (
	// Each round of a search keeps one position in so many, and plays so many times the games.
	narrowing = 4
	// The games from each position in the first round, and at most in a later one.
	firstGames, mostGames = 2, 128
	// A drift that is too near the limit to call gets more games, up to closeGames.
	closeGames = 4096
)

// Worst searches some positions for the one that drifts furthest, in rounds that give more games
// to fewer of them. The trial that it returns has no games yet, since those that chose it would flatter it.
func (m Meter) Worst(ctx context.Context, positions []senet.Position) (*Trial, error) {
	trials := make([]*Trial, len(positions))
	for i, p := range positions {
		trials[i] = &Trial{Position: p}
	}
	for games := firstGames; len(trials) > 1; games = min(games*narrowing, mostGames) {
		if err := m.Play(ctx, games, trials...); err != nil {
			return nil, err
		}
		slices.SortStableFunc(trials, func(a, b *Trial) int { return cmp.Compare(math.Abs(b.Drift()), math.Abs(a.Drift())) })
		trials = trials[:(len(trials)+narrowing-1)/narrowing]
	}
	return &Trial{Position: trials[0].Position, dealt: trials[0].dealt}, nil
}

// Decide plays some games of a trial, and more if they leave it in doubt whether its drift is past a limit.
func (m Meter) Decide(ctx context.Context, t *Trial, games int, limit float64) error {
	err := m.Play(ctx, games, t)
	for err == nil && t.Games() < closeGames && math.Abs(math.Abs(t.Drift())-limit) < 2*t.Margin() {
		err = m.Play(ctx, t.Games(), t)
	}
	return err
}
