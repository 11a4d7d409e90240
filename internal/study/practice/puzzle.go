// Package practice poses choices to learn from: those in which the natural move is wrong, and
// those that a player got wrong in a recorded game.
package practice

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/study/opening"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/record"
)

// depth is that of an opening's estimates, which the page's Analyse gives too.
const depth = opening.DefaultDepth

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
	State game.State `json:"-"`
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

	Action game.Action `json:"-"`
	sequel string      // a sentence on the next throw that shows its loss best, or ""
}

// Pose grades the answers to a state in which a move or a number is to be chosen.
func Pose(ctx context.Context, e *engine.Engine, state game.State) (*Puzzle, error) {
	switch {
	case state.Step() == game.Over:
		return nil, game.ErrOver
	case state.Step() == game.Throw || len(state.Actions()) < 2:
		return nil, badinput.Errorf("there is nothing to choose in %s", state)
	}
	p, err := grade(ctx, e, state, depth)
	if err != nil {
		return nil, err
	}
	return p, p.explain(ctx, e)
}

// Answer returns the entry of a legal action.
func (p *Puzzle) Answer(action game.Action) *Answer {
	return &p.Answers[slices.IndexFunc(p.Answers, func(a Answer) bool { return a.Action == action })]
}

// grade returns a puzzle that lacks its verdicts.
func grade(ctx context.Context, e *engine.Engine, state game.State, depth int) (*Puzzle, error) {
	p := &Puzzle{Rules: e.Rules().String(), Position: state.String(), Side: e.Rules().SideName(state.Actor()), State: state}
	if hiding, ok := state.(game.Mehen); ok {
		return p, p.gradeNumbers(ctx, e, game.Mehen{Position: hiding.Position})
	}
	return p, p.gradeMoves(ctx, e, depth)
}

func (p *Puzzle) gradeMoves(ctx context.Context, e *engine.Engine, depth int) error {
	analysis, err := e.Analyze(ctx, p.State, engine.Limits{Depth: depth})
	if err != nil {
		return err
	}
	analysis.Explain()
	throw := analysis.Throws[0]
	p.Throw, p.Network = strconv.Itoa(throw.Throw), analysis.Network
	for _, m := range throw.Moves {
		p.Answers = append(p.Answers, Answer{
			Move: m.Move, Win: m.Win, Loss: m.Loss, Exact: m.Exact && throw.Moves[0].Exact,
			Mark: review.MarkOf(m.Loss), Reason: m.Reason, Action: m.Action,
		})
	}
	// A move is natural only if the level prefers it outright, and not by the order of the squares.
	instinct, err := e.Rank(ctx, p.State, engine.Player{Level: engine.Positional}, nil)
	if err != nil {
		return err
	}
	if moves := instinct.Throws[0].Moves; moves[0].Win > moves[1].Win {
		p.Answer(moves[0].Action).Natural = true
	}
	return nil
}

// gradeNumbers weighs each of Mehen's numbers as a review does. before is the turn's beginning.
func (p *Puzzle) gradeNumbers(ctx context.Context, e *engine.Engine, before game.State) error {
	analysis, err := e.Analyze(ctx, before, engine.Limits{})
	if err != nil {
		return err
	}
	p.Throw = p.State.Step().String()
	numbers := p.State.Actions()
	for i, number := range numbers {
		other := numbers[(i+1)%len(numbers)] // a guess that is wrong, which lets the marble move
		graded, err := review.Game(ctx, e, &record.Record{Start: before, Turns: []game.Turn{{number, number}}}, engine.Limits{})
		if err != nil {
			return err
		}
		win, loss, odds := analysis.Win, graded.Moves[0].Loss, analysis.Hide[i]
		if p.State.Step() == game.Guess {
			win, loss, odds = 1-win, graded.Moves[0].GuessLoss, analysis.Guess[i]
		}
		p.Answers = append(p.Answers, Answer{
			Move: number.String(), Win: max(win-loss, 0), Loss: loss, Exact: true, Mark: review.MarkOf(loss),
			Reason: numberReason(before, p.State.Step(), game.Turn{number, other}, odds), Action: number,
		})
	}
	slices.SortStableFunc(p.Answers, func(a, b Answer) int { return cmp.Compare(a.Loss, b.Loss) })
	return nil
}
