package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/reason"
)

// Source says where a value came from.
type Source string

// The sources, in the order in which they are tried.
const (
	Finished Source = "finished" // the game is over
	Table    Source = "table"    // the database, or an endgame solved in memory
	Book     Source = "book"     // the opening book
	Search   Source = "search"   // a search, or a level's own score
)

// Value is the chance that the side to throw, or to hide, in the position asked about
// wins. A draw counts as half, as does a game that never ends.
type Value struct {
	Win    float64 `json:"win"`
	Exact  bool    `json:"exact"` // false for an estimate
	Source Source  `json:"source"`
	// Margin is the 95% margin of an estimate from a book of rollouts.
	Margin float64 `json:"margin,omitempty"`
}

// Analysis is a position's value before the throw, and its moves. It marshals to the
// object that `analyze --json` prints.
type Analysis struct {
	Rules    string `json:"rules"`
	Position string `json:"position"`
	Value
	Throws []Throw `json:"throws,omitempty"` // none once the game is over

	// In Mehen, the odds with which to choose 1, 2, … marbles.
	Hide  []float64 `json:"hide,omitempty"`
	Guess []float64 `json:"guess,omitempty"`

	// How many throws a search looked ahead, and the positions that it visited.
	Depth int   `json:"depth,omitempty"`
	Nodes int64 `json:"nodes,omitempty"`

	// Network is the engine's BorrowedNetwork, if any value here is an estimate of it.
	Network string `json:"network,omitempty"`

	// Choices is the actions of the state that was asked about, if a side has to choose one there.
	// They are best first, with the chances of that side. One of Mehen's numbers is weighed against
	// the other side's best mix, and has no After.
	Choices []Move `json:"-"`

	state game.State // nil, if the Analysis was read from JSON
}

// Explain fills in the Reason of every move. In an Analysis that was read back from JSON
// it restores each Action too. A move that is not legal in Position is left as it is.
func (a *Analysis) Explain() {
	state, ok := a.position()
	if !ok {
		return
	}
	for _, throw := range a.Throws {
		thrown := game.Action{Number: throw.Throw}
		after := state.Apply(thrown)
		if after.Step() != game.Move {
			continue
		}
		for _, action := range after.Actions() {
			text := action.String()
			if i := slices.IndexFunc(throw.Moves, func(m Move) bool { return m.Move == text }); i >= 0 {
				throw.Moves[i].Action, throw.Moves[i].Reason = action, reason.Turn(state, game.Turn{thrown, action})
			}
		}
	}
}

// position returns the state before the throw, if the Analysis names one.
func (a *Analysis) position() (game.State, bool) {
	if a == nil {
		return nil, false
	}
	if a.state != nil {
		return a.state.Origin(), true
	}
	rules, err := game.ParseRules(a.Rules)
	if err != nil {
		return nil, false
	}
	state, err := rules.ParsePosition(a.Position)
	return state, err == nil
}

// Throw is the moves of one throw, best first. Ties go to the lower square, and to a move before a pass.
type Throw struct {
	Throw int     `json:"throw"`
	Odds  float64 `json:"odds"`
	Moves []Move  `json:"moves"`
}

// Move is a move with the mover's chance after it, whoever throws next.
type Move struct {
	Move  string `json:"move"`  // such as "1x4"
	After string `json:"after"` // the position that it leads to
	Value
	Loss   float64     `json:"loss"`             // the distance from the best move
	Reason string      `json:"reason,omitempty"` // what it does, in a few words; see Analysis.Explain
	Action game.Action `json:"-"`                // its squares, for State.Apply
}

// Analyze ranks the moves of every throw, or of the one that has been thrown.
func (e *Engine) Analyze(ctx context.Context, state game.State, limits Limits) (*Analysis, error) {
	if err := cmp.Or(e.check(state), checkContext(ctx), limits.check()); err != nil {
		return nil, err
	}
	return e.analyze(ctx, state, limits)
}

// Examine is Analyze for judging moves. It has no clock: it looks further at each throw until
// the losses of its moves have settled. So a move has the same figures on every machine, whether
// its throw is asked for alone or with the others. Given limits, it is Analyze.
func (e *Engine) Examine(ctx context.Context, state game.State, limits Limits) (*Analysis, error) {
	if limits != (Limits{}) {
		return e.Analyze(ctx, state, limits)
	}
	if err := cmp.Or(e.check(state), checkContext(ctx)); err != nil {
		return nil, err
	}
	return e.examine(ctx, state)
}

// Value returns one number, without ranking moves that it does not need. At step Move
// it is the value of the best move; in Mehen it never depends on a hidden number.
func (e *Engine) Value(ctx context.Context, state game.State, limits Limits) (Value, error) {
	if err := cmp.Or(e.check(state), checkContext(ctx), limits.check()); err != nil {
		return Value{}, err
	}
	return e.value(ctx, state, limits)
}

// Solved reports whether the game is over or a table holds the position, and so
// every position that can follow it. An endgame that can be solved in memory counts, though
// Solved does not solve it.
func (e *Engine) Solved(state game.State) (bool, error) {
	if err := e.check(state); err != nil {
		return false, err
	}
	return e.solved(state)
}
