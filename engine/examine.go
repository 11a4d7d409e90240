package engine

import (
	"context"
	"math"

	"github.com/senet/senet/game"
)

// The efforts of the narrow searches by which Examine looks ever further, after a glance at effort 1.
var examinations = []int{4, 16, 64, 256}

// A loss has settled once a longer search moves it by less than this much, and this share of itself.
const settledBy, settledShare = 0.0005, 0.1

func (e *squares) examine(ctx context.Context, state game.State) (*Analysis, error) {
	return e.analyzeBy(ctx, state, Limits{}, (*request).examineMoves)
}

func (q *request) examineMoves(r *ranking) error {
	open, err := r.fill(q.lookUp)
	if err == nil {
		err = r.search(open, q.following(1))
	}
	if r.sort(); err != nil || len(open) == 0 {
		return err
	}
	for _, throw := range r.throws {
		if r.asks(throw.Throw) {
			if err := q.settle(r, throw); err != nil {
				return err
			}
		}
	}
	return nil
}

// settle follows a throw's moves further and further, down to the last whose loss is still moving.
func (q *request) settle(r *ranking, throw choice) error {
	moving := len(throw.moves)
	for _, effort := range examinations {
		before := make(map[*candidate]float64, len(throw.moves))
		for _, c := range throw.moves {
			before[c] = throw.moves[0].Win - c.Win
		}
		if err := q.follow(r, throw, moving, effort); err != nil {
			return err
		}
		r.sortMoves(throw.moves)
		moving = 0
		for i, c := range throw.moves {
			if loss := throw.moves[0].Win - c.Win; math.Abs(loss-before[c]) > max(settledBy, settledShare*loss) {
				moving = max(i+1, 2)
			}
		}
		if moving == 0 {
			break
		}
	}
	return nil
}
