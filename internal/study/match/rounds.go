package match

import (
	"context"
	"errors"
	"math"

	"github.com/senet/senet/internal/base/parallel"
)

var errEnough = errors.New("enough games have been played")

// Rounds plays up to options.Games rounds of so many games each, side by side, until options.Share
// reaches 1. play returns a game and its number of throws. use gets the games in order, and only
// those of whole rounds.
func Rounds[G any](ctx context.Context, options Options, size int,
	play func(ctx context.Context, round, place int) (G, int, error), use func(place int, game G) error,
) error {
	type finished struct {
		game   G
		throws int
	}
	var round []G
	played, throws := 0, 0
	err := parallel.Map(ctx, options.Threads, parallel.Count(0, options.Games*size),
		func(ctx context.Context, job int) (f finished, err error) {
			f.game, f.throws, err = play(ctx, job/size, job%size)
			return f, err
		},
		func(f finished) error {
			played, throws = played+1, throws+f.throws
			if round = append(round, f.game); len(round) == size {
				for place, game := range round {
					if err := use(place, game); err != nil {
						return err
					}
				}
				round = round[:0]
			}
			total := options.Games * size
			if options.Share != nil {
				total = int(min(float64(total), math.Ceil(float64(played)/min(options.Share(played/size, throws), 1))))
			}
			if options.report(played, total); played == total {
				return errEnough
			}
			return nil
		})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}
