package match

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
)

const (
	// round is how many games each move gets between two looks at the standings.
	round = 32
	// clearMargins is how far behind, in 95% margins, a move must be to drop out. It is
	// well over 1 because every look is another chance to be misled.
	clearMargins = 1.6
)

// Rollout is the moves of a position, ranked by playing them out. Every chance is that of
// the side to throw in Position.
type Rollout struct {
	Rules    game.Rules    `json:"rules"`
	Position string        `json:"position"`
	Seed     uint64        `json:"seed"`
	Throws   []RolledThrow `json:"throws"`
	Network  string        `json:"network,omitempty"` // that played the games, if it is borrowed
}

// RolledThrow is the moves of one throw, best first.
type RolledThrow struct {
	Throw int          `json:"throw"`
	Odds  float64      `json:"odds"`
	Clear bool         `json:"clear"` // the first move has left the others behind
	Moves []RolledMove `json:"moves"`
}

// RolledMove is a move's chance, and its distance from the best on the same sticks.
type RolledMove struct {
	Move  string `json:"move"`
	After string `json:"after"`
	Estimate
	Loss       float64 `json:"loss"`
	LossMargin float64 `json:"loss_margin"`
	Exact      bool    `json:"exact"` // a table holds the position after it
}

// Roll plays out each move of every throw, or of the one that has been thrown, in up to
// options.Games games. Unless toTheEnd is set, a move drops out once it is clearly behind,
// and a throw is done when one is left.
func Roll(ctx context.Context, e *engine.Engine, state game.State, options Options, toTheEnd bool) (*Rollout, error) {
	if !state.Rules().HasSticks() {
		return nil, badinput.Errorf("mehen has no sticks to roll out, and `analyze` gives its exact values")
	}
	if state.Step() == game.Over {
		return nil, fmt.Errorf("%w, so there is no move to roll out", game.ErrOver)
	}
	before := state.Origin()
	var races []*race
	for _, chance := range before.Chances() {
		if state == before || state == before.Apply(chance.Action) {
			races = append(races, newRace(before, chance))
		}
	}

	running := func() (all []*series) {
		for _, r := range races {
			all = append(all, r.running...)
		}
		return all
	}
	played, step := 0, round
	if toTheEnd {
		step = options.Games
	}
	for games := 0; games < options.Games && len(running()) > 0; {
		most := played + len(running())*(options.Games-games)
		games = min(games+step, options.Games)
		err := extend(ctx, e, running(), games, options, func() {
			played++
			options.report(played, most)
		})
		if err != nil {
			return nil, err
		}
		for _, r := range races {
			r.judge()
		}
	}
	options.report(played, played)

	rollout := &Rollout{Rules: state.Rules(), Position: state.String(), Seed: options.Seed}
	for _, r := range races {
		throw, err := r.result(e)
		if err != nil {
			return nil, err
		}
		rollout.Throws = append(rollout.Throws, throw)
		if slices.ContainsFunc(throw.Moves, func(m RolledMove) bool { return !m.Exact }) {
			rollout.Network = e.BorrowedNetwork()
		}
	}
	return rollout, nil
}

// race is the moves of one throw while they are played out.
type race struct {
	chance  game.Chance
	actions []game.Action
	all     []*series // by action
	running []*series
	leader  *series
	clear   bool
}

func newRace(state game.State, chance game.Chance) *race {
	thrown := state.Apply(chance.Action)
	r := &race{chance: chance, actions: thrown.Actions()}
	for _, action := range r.actions {
		r.all = append(r.all, &series{start: thrown.Apply(action), side: state.Actor()})
	}
	r.running = r.all
	return r
}

// judge finds the leader and stops the moves that are decided.
func (r *race) judge() {
	if len(r.running) == 0 {
		return
	}
	r.leader = slices.MaxFunc(r.running, func(a, b *series) int { return cmp.Compare(b.behind(a).Mean, 0) })
	r.running = slices.DeleteFunc(slices.Clone(r.running), func(s *series) bool {
		gap := s.behind(r.leader)
		return s != r.leader && gap.Mean >= clearMargins*gap.Margin()
	})
	if r.clear = len(r.running) == 1; r.clear {
		r.running = nil
	}
}

func (r *race) result(e *engine.Engine) (RolledThrow, error) {
	throw := RolledThrow{Throw: r.chance.Action.Number, Odds: r.chance.Odds, Clear: r.clear}
	for i, s := range r.all {
		exact, err := e.Solved(s.start)
		if err != nil {
			return throw, err
		}
		gap, estimate := s.behind(r.leader), s.estimate()
		if exact { // even after a single game
			estimate.Margin, estimate.PlainMargin = 0, 0
		}
		throw.Moves = append(throw.Moves, RolledMove{
			Move: r.actions[i].String(), After: s.start.String(),
			Estimate: estimate, Loss: max(gap.Mean, 0), LossMargin: gap.Margin(), Exact: exact,
		})
	}
	leader := r.actions[slices.Index(r.all, r.leader)].String()
	rank := func(m RolledMove) float64 {
		if m.Move == leader {
			return -1
		}
		return m.Loss
	}
	slices.SortStableFunc(throw.Moves, func(a, b RolledMove) int { return cmp.Compare(rank(a), rank(b)) })
	return throw, nil
}
