package lookahead

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync/atomic"

	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/senet"
)

// mostTogether is the most plays that one thread keeps in step.
const mostTogether = 16

// Together calls play for each number below count, on some threads. The plays of a thread take turns,
// and ask g their questions all at once, so that a program is given many to answer in a row. Each
// must ask the Game that it is handed. The first error ends them all.
func Together(ctx context.Context, g Game, threads, count int, play func(thread, number int, g Game) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var next atomic.Int64
	room := min(max(count/(2*threads), 1), mostTogether) // half are left over, to even out the threads' work
	parallel.Each(threads, min(threads, count), func(thread, _ int) {
		var seats []*seat
		defer func() {
			for _, s := range seats {
				s.leave()
			}
		}()
		var all question
		for ctx.Err() == nil {
			for len(seats) < room && ctx.Err() == nil && next.Load() < int64(count) {
				if number := int(next.Add(1) - 1); number < count {
					if s := newSeat(g, fail, func(g Game) error { return play(thread, number, g) }); s.resume() {
						seats = append(seats, s)
					}
				}
			}
			if len(seats) == 0 {
				return
			}
			if err := all.answer(ctx, g, seats); err != nil {
				fail(err)
				return
			}
			seats = slices.DeleteFunc(seats, func(s *seat) bool { return !s.resume() })
		}
	})
	return context.Cause(ctx)
}

// A question is the arguments of Expand.
type question struct {
	positions []senet.Position
	outcomes  []Outcomes
}

// answer makes the seats' questions into one, and asks it.
func (q *question) answer(ctx context.Context, g Game, seats []*seat) error {
	q.positions, q.outcomes = q.positions[:0], q.outcomes[:0]
	for _, s := range seats {
		q.positions, q.outcomes = append(q.positions, s.positions...), append(q.outcomes, s.outcomes...)
	}
	err, rest := g.Expand(ctx, q.positions, q.outcomes), q.outcomes
	for _, s := range seats {
		rest = rest[copy(s.outcomes, rest):]
	}
	return err
}

// A seat is one play, as a coroutine that stands still while it has a question.
type seat struct {
	Game
	question
	wait  func(struct{}) bool
	next  func() (struct{}, bool)
	leave func()
}

func newSeat(g Game, fail func(error), play func(Game) error) *seat {
	s := &seat{Game: g}
	s.next, s.leave = iter.Pull(func(wait func(struct{}) bool) {
		s.wait = wait
		if err := play(s); err != nil {
			fail(err)
		}
	})
	return s
}

// resume plays on, and reports whether that ended in another question.
func (s *seat) resume() bool {
	_, asks := s.next()
	return asks
}

var errLeft = errors.New("the play was given up")

// Expand implements Game.
func (s *seat) Expand(_ context.Context, positions []senet.Position, outcomes []Outcomes) error {
	if s.question = (question{positions, outcomes[:len(positions)]}); !s.wait(struct{}{}) {
		return errLeft
	}
	return nil
}
