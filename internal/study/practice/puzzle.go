// Package practice poses choices to learn from: those in which the natural move is wrong, and
// those that a player got wrong in a recorded game.
package practice

import (
	"context"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/study/review"
)

// Puzzle is a choice with every answer graded. It marshals to the object that
// `senet practice --json` prints.
type Puzzle struct {
	Rules    string   `json:"rules"`
	Position string   `json:"position"`
	Throw    string   `json:"throw"`   // the throw or, in Mehen, hide or guess
	Side     string   `json:"side"`    // that chooses
	Answers  []Answer `json:"answers"` // best first
	// Network is the engine's BorrowedNetwork, if any estimate here is its own.
	Network string `json:"network,omitempty"`

	// Where a mistake was made. The caller of Mistakes sets the first two.
	File   string `json:"file,omitempty"`
	Game   int    `json:"game,omitempty"`
	Number int    `json:"number,omitempty"` // of the move

	// State is the moment of choice. In Mehen any hidden number in it is a stand-in.
	State  game.State    `json:"-"`
	limits engine.Limits // of its figures
}

// Answer is a move, or a number. Its figures are fractions of a win, for the side that chooses.
type Answer struct {
	Move    string      `json:"move"`
	Win     float64     `json:"win"`
	Loss    float64     `json:"loss"`
	Exact   bool        `json:"exact"`
	Mark    review.Mark `json:"mark,omitempty"` // none for an answer that counts as right
	Reason  string      `json:"reason,omitempty"`
	Natural bool        `json:"natural,omitempty"`
	Played  bool        `json:"played,omitempty"` // in the game that the puzzle comes from
	// Verdict is the sentences for someone who gives this answer.
	Verdict []string `json:"verdict"`

	Action     game.Action `json:"-"`
	sequel     string      // a sentence on the next throw that shows its loss best, or ""
	worseAfter string      // the best move, with the next throws on which it gains, or ""
}

// Pose grades the answers to a state in which a move or a number is to be chosen.
func Pose(ctx context.Context, e *engine.Engine, state game.State) (*Puzzle, error) {
	switch {
	case state.Step() == game.Over:
		return nil, game.ErrOver
	case state.Step() == game.Throw || len(state.Actions()) < 2:
		return nil, badinput.Errorf("there is nothing to choose in %s", state)
	}
	p, err := grade(ctx, e, state, engine.Limits{})
	if err != nil {
		return nil, err
	}
	return p, p.explain(ctx, e)
}

// Answer returns the entry of a legal action.
func (p *Puzzle) Answer(action game.Action) *Answer {
	return &p.Answers[slices.IndexFunc(p.Answers, func(a Answer) bool { return a.Action == action })]
}

// grade returns a puzzle that lacks its verdicts. With no limits its figures are those of a review.
func grade(ctx context.Context, e *engine.Engine, state game.State, limits engine.Limits) (*Puzzle, error) {
	analysis, err := e.Examine(ctx, state, limits)
	if err != nil {
		return nil, err
	}
	analysis.Explain()
	p := &Puzzle{
		Rules: analysis.Rules, Position: analysis.Position, Throw: state.Cue(), Side: e.Rules().SideName(state.Actor()),
		Network: analysis.Network, State: state, limits: limits,
	}
	for _, c := range analysis.Choices {
		p.Answers = append(p.Answers, Answer{
			Move: c.Move, Win: c.Win, Loss: c.Loss, Exact: c.Exact && analysis.Choices[0].Exact,
			Mark: review.MarkOf(c.Loss), Reason: c.Reason, Action: c.Action,
		})
	}
	if state.Step() != game.Move {
		p.explainNumbers(analysis)
		return p, nil
	}
	// A move is natural only if the level prefers it outright, and not by the order of the squares.
	instinct, err := e.Rank(ctx, state, engine.Player{Level: engine.Positional}, nil)
	if err != nil {
		return nil, err
	}
	if moves := instinct.Choices; moves[0].Win > moves[1].Win {
		p.Answer(moves[0].Action).Natural = true
	}
	return p, nil
}
