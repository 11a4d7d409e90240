// Package review grades a recorded game: the best move, the loss and the luck of every
// turn, and each side's totals. It writes them as text, JSON, CSV or an HTML page.
package review

import (
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/record"
)

// Review is a graded game. It marshals to the object that `analyze review --json` prints.
// Chances, losses and luck are fractions of a win.
type Review struct {
	Rules  string  `json:"rules"`
	Start  string  `json:"start"`
	Date   string  `json:"date,omitempty"`
	Result string  `json:"result,omitempty"` // a side's name or "draw"; empty if unfinished
	Exact  bool    `json:"exact"`            // every figure is
	Sides  [2]Side `json:"sides"`            // by game.Side
	Moves  []Move  `json:"moves"`
	// Resigned is the side that gave up the game, if one did.
	Resigned string `json:"resigned,omitempty"`
	// FirstWin is the chance of cones, or of the lion, at the start.
	FirstWin float64 `json:"first_win"`
	// Verdict is a few sentences, for people, on where the game was lost.
	Verdict []string `json:"verdict,omitempty"`
	// Network is the engine's BorrowedNetwork, unless every figure is exact.
	Network string `json:"network,omitempty"`

	// Number is the game's place in its file, if the caller sets it.
	Number int `json:"game,omitempty"`
	// File names that file, if the caller has several.
	File string `json:"file,omitempty"`

	rules game.Rules
}

// Side is one player's totals.
type Side struct {
	Side   string  `json:"side"`
	Player string  `json:"player,omitempty"`
	Loss   float64 `json:"loss"`
	Luck   float64 `json:"luck"`
	// RandomLoss is what choosing at random would have lost in the same positions.
	RandomLoss float64 `json:"random_loss"`
	Choices    int     `json:"choices"` // turns with more than one
	Doubtful   int     `json:"doubtful"`
	Errors     int     `json:"errors"`
	Blunders   int     `json:"blunders"`
	Rating     string  `json:"rating"`
}

// Move is one turn of the record. Its figures are the thrower's, or the hider's, whose
// chance after it is Win + Luck - Loss + GuessLoss.
type Move struct {
	Side  string  `json:"side"`  // as a position writes it
	Throw int     `json:"throw"` // 0 in Mehen
	Move  string  `json:"move"`
	Best  string  `json:"best"`
	Loss  float64 `json:"loss"`
	Luck  float64 `json:"luck"`
	Exact bool    `json:"exact"`
	Mark  Mark    `json:"mark,omitempty"`

	// In Mehen, what the other side gave up by its guess.
	GuessLoss float64 `json:"guess_loss,omitempty"`
	GuessMark Mark    `json:"guess_mark,omitempty"`

	Position   string  `json:"position"`
	Win        float64 `json:"win"`       // in Position
	FirstWin   float64 `json:"first_win"` // of cones, or of the lion, after the turn
	Reason     string  `json:"reason,omitempty"`
	BestReason string  `json:"best_reason,omitempty"`

	state        game.State
	played, best game.Turn
	choices      []choice
}

// choice is a decision with more than one answer.
type choice struct {
	side             game.Side
	step             int // of the turn
	loss, randomLoss float64
}

// Game grades a record, finished or not, with an engine for its rules. limits are
// those of Examine, for each position.
func Game(ctx context.Context, e *engine.Engine, played *record.Record, limits engine.Limits) (*Review, error) {
	start, err := e.Examine(ctx, played.Start, limits)
	if err != nil {
		return nil, err
	}
	r := &Review{
		Rules: e.Rules().String(), Start: played.Start.String(), Date: played.Tag("Date"), Result: played.Result(),
		Exact: start.Exact, FirstWin: seenBy(played.Start.Actor(), start.Win), Moves: make([]Move, 0, len(played.Turns)),
		rules: e.Rules(),
	}
	if side, resigned := played.Resigned(); resigned {
		r.Resigned = e.Rules().SideName(side)
	}
	for state, turn := range played.Played() {
		move, err := grade(ctx, e, state, turn, limits)
		if err != nil {
			return nil, err
		}
		r.add(move)
	}
	for i := range r.Sides {
		side := &r.Sides[i]
		side.Side, side.Player, side.Rating = e.Rules().SideName(game.Side(i)), played.Players[i], Rating(side.Loss, side.RandomLoss)
	}
	if r.Verdict = r.verdict(); !r.Exact {
		r.Network = e.BorrowedNetwork()
	}
	return r, nil
}

// seenBy turns the first side's chance into a side's, or that side's into the first's.
func seenBy(side game.Side, chance float64) float64 {
	if side == game.First {
		return chance
	}
	return 1 - chance
}

func (r *Review) add(m Move) {
	r.Moves = append(r.Moves, m)
	r.Exact = r.Exact && m.Exact
	r.Sides[m.state.Actor()].Luck += m.Luck
	for _, c := range m.choices {
		side := &r.Sides[c.side]
		side.Choices++
		side.Loss += c.loss
		side.RandomLoss += c.randomLoss
		switch MarkOf(c.loss) {
		case Doubtful:
			side.Doubtful++
		case Error:
			side.Errors++
		case Blunder:
			side.Blunders++
		}
	}
}
