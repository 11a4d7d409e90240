package analyze

import (
	"time"

	"github.com/senet/senet/internal/study/match"
)

// effort is how much a command that refines its answer by playing games is asked to play.
type effort struct {
	games *int          // at least so many; nil for the usual
	time  time.Duration // and then more, until this has passed
	most  int           // games
	usual func(rounds, throws int) float64
}

// apply sets how many games are played. The clock starts now.
func (f effort) apply(options match.Options) match.Options {
	if f.games != nil && (f.time == 0 || *f.games == 0) {
		options.Games = *f.games
		return options
	}
	share, began := f.usual, time.Now()
	if f.games != nil {
		share = func(rounds, _ int) float64 { return float64(rounds) / float64(*f.games) }
	}
	options.Games, options.Share = f.most, share
	if f.time > 0 {
		options.Share = func(rounds, throws int) float64 {
			return min(share(rounds, throws), float64(time.Since(began))/float64(f.time))
		}
	}
	return options
}
