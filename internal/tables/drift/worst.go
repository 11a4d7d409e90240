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
	// finalGames measure the position that is left.
	finalGames = 256
)

// Worst searches some positions for the one that drifts furthest, in rounds that give more games
// to fewer of them. The trial that it returns has only games that played no part in the choice,
// since those that did would flatter it.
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
	worst := &Trial{Position: trials[0].Position, dealt: trials[0].dealt}
	return worst, m.Play(ctx, finalGames, worst)
}
