// Package opening builds opening books and walks them: the moves of a position, the
// tree below it and its main lines, as JSON, CSV or a chart.
package opening

import (
	"cmp"
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/text/record"
)

// Options says how much of an opening to show. Zero fields take the defaults.
type Options struct {
	Throws int           // that the tree holds; 1, the position's own moves
	Lines  int           // main lines; 10
	Length int           // of each, in throws; 3
	Limits engine.Limits // for Examine
	// Rollouts refine the searched values of the position's own moves, which gives
	// them margins. There are none by default.
	Rollouts match.Options
	Fewest   int  // with fewer games than this they are not used
	Further  bool // they refine a book's estimates too
}

// Page is a position in an opening. It marshals to the object that
// `analyze opening --json` prints.
type Page struct {
	Played []string `json:"played"` // the turns that led here
	*Node
	Games int    `json:"games,omitempty"` // played out after each of its own moves
	Lines []Line `json:"lines"`
}

// Node is a position's analysis, and the positions that follow.
type Node struct {
	*engine.Analysis
	Next map[string]*Node `json:"next,omitempty"` // by turn, such as "3:1x4"

	state    game.State
	branches []branch
}

// branch is a turn that can be played from a node. Its Value is the actor's there.
type branch struct {
	turn game.Turn
	engine.Value
	loss  float64
	often float64 // how often best play makes it
}

// Walk returns the page of the position at the end of a record. If its rollouts are interrupted after
// some games, the error comes with a page of the position's own moves.
func Walk(ctx context.Context, e *engine.Engine, played *record.Record, options Options) (*Page, error) {
	w, state := &walker{engine: e, limits: options.Limits}, played.End()
	analysis, err := e.Examine(ctx, state, w.limits)
	if err != nil {
		return nil, err
	}
	page := &Page{Played: spell(played.Turns)}
	games, cutShort := rollOut(ctx, e, state, analysis, options)
	if page.Games = games; cutShort != nil && (games == 0 || ctx.Err() == nil) {
		return nil, cutShort
	}
	if page.Node, err = w.nodeOf(ctx, state, analysis); err != nil {
		return nil, err
	} else if cutShort != nil {
		return page, cutShort
	}
	if err := w.grow(ctx, page.Node, options.Throws); err != nil {
		return nil, err
	}
	if page.Lines, err = w.mainLines(ctx, page.Node, cmp.Or(options.Lines, 10), cmp.Or(options.Length, 3)); err != nil {
		return nil, err
	}
	page.Network = w.network
	return page, nil
}

func spell(turns []game.Turn) []string {
	words := make([]string, len(turns))
	for i, turn := range turns {
		words[i] = turn.String()
	}
	return words
}

type walker struct {
	engine  *engine.Engine
	limits  engine.Limits
	network string // the borrowed one, once any node has its estimates
}

func (w *walker) node(ctx context.Context, state game.State) (*Node, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	analysis, err := w.engine.Examine(ctx, state, w.limits)
	if err != nil {
		return nil, err
	}
	return w.nodeOf(ctx, state, analysis)
}

func (w *walker) nodeOf(ctx context.Context, state game.State, analysis *engine.Analysis) (*Node, error) {
	analysis.Explain()
	w.network = cmp.Or(w.network, analysis.Network)
	n := &Node{Analysis: analysis, state: state}
	for _, throw := range analysis.Throws {
		often := throw.Odds
		for _, move := range throw.Moves {
			n.branches = append(n.branches, branch{game.Turn{{Number: throw.Throw}, move.Action}, move.Value, move.Loss, often})
			often = 0
		}
	}
	for hidden, hideOdds := range analysis.Hide {
		for guess, guessOdds := range analysis.Guess {
			turn := game.Turn{{Number: hidden + 1}, {Number: guess + 1}}
			value, err := w.engine.Value(ctx, turn.After(state), w.limits)
			if err != nil {
				return nil, err
			}
			value.Win = 1 - value.Win
			n.branches = append(n.branches, branch{turn: turn, Value: value, often: hideOdds * guessOdds})
		}
	}
	return n, nil
}

// grow adds nodes below n until the tree holds the moves of so many throws.
func (w *walker) grow(ctx context.Context, n *Node, throws int) error {
	if throws <= 1 {
		return nil
	}
	n.Next = make(map[string]*Node, len(n.branches))
	for _, b := range n.branches {
		next, err := w.node(ctx, b.turn.After(n.state))
		if err != nil {
			return err
		}
		n.Next[b.turn.String()] = next
		if err := w.grow(ctx, next, throws-1); err != nil {
			return err
		}
	}
	return nil
}
