package engine

import (
	"slices"

	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// A round is a step by which Hard narrows its choice after the network's first opinion.
// Each follows, with more effort than the last, the moves within margin of the best.
type round struct {
	margin float64
	effort int
}

var (
	ownRounds = []round{{0.005, 1}, {0.003, 4}, {0.0004, 16}}
	// The general network is rougher, so a move that it puts further behind may still be best.
	generalRounds = []round{{0.02, 1}, {0.01, 8}, {0.002, 32}}
	// Few pieces have few moves, so the general network's errors can be searched away for little.
	sparseRounds = []round{{0.02, 4}, {0.01, 16}, {0.004, 64}}
)

// sparse is the most pieces on a board that has the sparseRounds.
const sparse = 4

func (q *request) hardRounds(p senet.Position) []round {
	switch {
	case !q.network.kind.Load().general:
		return ownRounds
	case p.Occupied().Count() <= sparse:
		return sparseRounds
	}
	return generalRounds
}

// scoreHard spends its time only where the choice is close. It counts nodes and not
// time, so it plays the same on every machine.
func (q *request) scoreHard(r *ranking, open []*candidate) error {
	err := r.search(open, func(positions []senet.Position) (search.Result, error) {
		return q.searcher.Search(q.ctx, positions, 0)
	})
	if err != nil || len(open) == 0 {
		return err
	}
	for _, throw := range r.throws {
		if err := q.narrow(r, throw); err != nil {
			return err
		}
	}
	return nil
}

func (q *request) narrow(r *ranking, throw choice) error {
	r.sortMoves(throw.moves)
	contenders := len(throw.moves)
	for _, round := range q.hardRounds(r.state.Position) {
		for throw.moves[0].score-throw.moves[contenders-1].score > round.margin {
			contenders--
		}
		if contenders == 1 {
			break
		}
		if err := q.follow(r, throw, contenders, round.effort); err != nil {
			return err
		}
	}
	return nil
}

// follow scores a sorted throw's first moves afresh by a narrow search, and sorts them again.
// The others keep their distance from the best.
func (q *request) follow(r *ranking, throw choice, first, effort int) error {
	before, near := throw.moves[0].score, throw.moves[:first]
	open := slices.DeleteFunc(slices.Clone(near), func(c *candidate) bool { return !c.open() })
	if err := r.search(open, q.following(effort)); err != nil {
		return err
	}
	r.sortMoves(near)
	shift := float64((near[0].score - before) * r.winsPerScore())
	for _, c := range throw.moves[first:] {
		if c.open() {
			c.Win, c.score = min(max(c.Win+shift, 0), 1), c.score+near[0].score-before
		}
	}
	return nil
}

func (q *request) following(effort int) func([]senet.Position) (search.Result, error) {
	return func(positions []senet.Position) (search.Result, error) {
		return q.searcher.Follow(q.ctx, positions, effort)
	}
}

// open reports whether more search could change the move's value.
func (c *candidate) open() bool { return c.Source == Search && !c.Exact }
