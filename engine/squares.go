package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/learn/book"
	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// squares is the expert on the games of the thirty squares.
type squares struct {
	board      senet.Rules
	threads    int
	tables     tables
	fetch      func() error // sets the book and the network's weights, unless they are set
	book       func() *book.Book
	network    *network
	judge      *race.Judge
	positional *search.Searcher
	requests   sync.Pool
}

func openSquares(board senet.Rules, options Options) (e *squares, err error) {
	e = &squares{
		board: board, threads: cmp.Or(options.Threads, runtime.GOMAXPROCS(0)), network: newNetwork(board),
		judge: race.NewJudge(board),
	}
	e.positional = &search.Searcher{Rules: board, Evaluator: e.judge}
	e.requests.New = e.newRequest
	if err = e.takeFiles(options); err == nil {
		e.tables, err = openTables(options, board, e.threads)
	}
	return e, err
}

func (e *squares) close() error { return e.tables.close() }

func onSquares(state game.State) game.Senet { return state.(game.Senet) }

func (e *squares) analyze(ctx context.Context, state game.State, limits Limits) (*Analysis, error) {
	return e.analyzeBy(ctx, state, limits, (*request).searchMoves)
}

// analyzeBy has scoreAndSort rank the moves: those of every throw, unless the position's own value is known.
func (e *squares) analyzeBy(ctx context.Context, state game.State, limits Limits, scoreAndSort func(*request, *ranking) error) (*Analysis, error) {
	s, q := onSquares(state), e.analyst(ctx, limits)
	defer q.end()
	value, known, err := q.lookUp(s.Position)
	if err != nil {
		return nil, err
	}
	moves := q.list(s, !known)
	if err := scoreAndSort(q, moves); err != nil {
		return nil, err
	}
	if !known {
		value = moves.expectation()
	}
	return e.noteNetwork(moves.analysis(value)), nil
}

func (e *squares) value(ctx context.Context, state game.State, limits Limits) (Value, error) {
	s, q := onSquares(state), e.analyst(ctx, limits)
	defer q.end()
	if s.Step() != game.Move {
		if value, known, err := q.lookUp(s.Position); known || err != nil {
			return value, err
		}
	}
	moves := q.list(s, false)
	if err := q.searchMoves(moves); err != nil {
		return Value{}, err
	}
	if s.Step() == game.Move {
		return moves.throws[0].value(), nil
	}
	return moves.expectation(), nil
}

func (e *squares) solved(state game.State) (bool, error) {
	p := onSquares(state).Position
	if p.Over() {
		return true, nil
	}
	stored := probe{tables: tables{db: e.tables.db}}
	_, found, err := stored.Lookup(p)
	return err == nil && (found || e.tables.canSolve(p)), err
}

func (e *squares) choose(ctx context.Context, state game.State, player Player, rng *rand.Rand) (game.Action, error) {
	q := e.playing(ctx, player)
	defer q.end()
	moves := q.list(onSquares(state), false)
	if len(moves.throws[0].moves) > 1 || player.Level == Perfect {
		if err := q.order(moves, player, rng); err != nil {
			return game.Action{}, err
		}
	}
	return game.Action{Move: moves.throws[0].moves[0].move}, nil
}

func (e *squares) rank(ctx context.Context, state game.State, player Player, rng *rand.Rand) (*Analysis, error) {
	q := e.playing(ctx, player)
	defer q.end()
	moves := q.list(onSquares(state), true)
	if err := q.order(moves, player, rng); err != nil {
		return nil, err
	}
	value, known, err := q.finderOf(player.Level)(moves.state.Position)
	if err != nil {
		return nil, err
	}
	if !known {
		value = moves.expectation()
	}
	analysis := moves.analysis(value)
	if player.Level == Hard {
		e.noteNetwork(analysis)
	}
	return analysis, nil
}

func (e *squares) borrowedNetwork() string {
	if e.network.kind.Load().general {
		return "general"
	}
	return ""
}

// noteNetwork sets the Network of an Analysis whose estimates are the network's.
func (e *squares) noteNetwork(a *Analysis) *Analysis {
	estimated := func(v Value) bool { return v.Source == Search && !v.Exact }
	if estimated(a.Value) || slices.ContainsFunc(a.Throws, func(t Throw) bool {
		return slices.ContainsFunc(t.Moves, func(m Move) bool { return estimated(m.Value) })
	}) {
		a.Network = e.borrowedNetwork()
	}
	return a
}
