package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/tables/mehensolver"
)

// serpent is the expert on Mehen, which is solved whole.
type serpent struct{}

func openMehen(options Options) (expert, error) {
	const solved = "mehen is solved whole, so it has no use for "
	switch {
	case options.NoTables:
		return nil, badinput.Errorf("mehen has no network, so it cannot be played without its table")
	case options.Net != "" || options.Book != "":
		return nil, badinput.Errorf(solved+"%s", cmp.Or(options.Net, options.Book))
	case options.Files.Net != nil:
		return nil, badinput.Errorf(solved + "a network")
	case options.Files.Book != nil:
		return nil, badinput.Errorf(solved + "a book")
	}
	return serpent{}, nil
}

func (serpent) solved(game.State) (bool, error) { return true, nil }
func (serpent) borrowedNetwork() string         { return "" }
func (serpent) close() error                    { return nil }

func (serpent) pick(context.Context, game.Side, []game.State, Player, *rand.Rand) ([]*candidate, error) {
	return nil, badinput.Errorf("mehen has no moves to pick among")
}

func (serpent) hasOpponentFile() bool { return false }

func (s serpent) analyze(ctx context.Context, state game.State, _ Limits) (*Analysis, error) {
	return s.examine(ctx, state)
}

func (s serpent) examine(ctx context.Context, state game.State) (*Analysis, error) {
	return s.rank(ctx, state, Player{Level: Perfect}, nil)
}

func (serpent) value(_ context.Context, state game.State, _ Limits) (Value, error) {
	return mehenValue(state.(game.Mehen)), nil
}

func (serpent) rank(_ context.Context, state game.State, player Player, _ *rand.Rand) (*Analysis, error) {
	m := state.(game.Mehen)
	a := &Analysis{Rules: m.Rules().String(), Position: m.String(), Value: mehenValue(m)}
	if !m.Position.Over() {
		best := mehensolver.Of(m.Position)
		a.Hide, a.Guess = strategy(m.Position, best, player)
		a.Choices = weighNumbers(m, best)
	}
	return a, nil
}

func (serpent) choose(_ context.Context, state game.State, player Player, rng *rand.Rand) (game.Action, error) {
	p := state.(game.Mehen).Position
	odds, guess := strategy(p, mehensolver.Of(p), player)
	if state.Step() == game.Guess {
		odds = guess
	}
	// Rounding may leave some of the draw over; it goes to the last number with any odds.
	number, draw := 1, rng.Float64()
	for i, share := range odds {
		if share > 0 && draw >= 0 {
			number = i + 1
		}
		draw -= share
	}
	return game.Action{Number: number}, nil
}

func mehenValue(m game.Mehen) Value {
	if m.Position.Over() {
		return exact(m.Position.Score(), Finished)
	}
	return exact(mehensolver.Win(m.Position), Table)
}

// rounding is the most by which a number that best play uses can seem to lose.
const rounding = 1e-9

// weighNumbers values each number against the other side's equilibrium mix, since neither side
// sees the other's choice. Of those that lose alike, the one that best play uses most is first.
func weighNumbers(m game.Mehen, best mehensolver.Strategy) []Move {
	p := m.Position
	win, own, others := best.Win, best.Hide, best.Guess
	after := func(number, other int) float64 { return 1 - mehensolver.Win(p.Apply(number, other)) }
	if m.Step() == game.Guess {
		win, own, others = 1-win, others, own
		after = func(number, other int) float64 { return mehensolver.Win(p.Apply(other, number)) }
	}
	var numbers []Move
	for _, action := range m.Actions() {
		loss := 0.0
		for i, odds := range others {
			loss += odds * (win - after(action.Number, i+1))
		}
		if loss < rounding {
			loss = 0
		}
		numbers = append(numbers, Move{Move: action.String(), Value: exact(max(win-loss, 0), Table), Loss: loss, Action: action})
	}
	slices.SortStableFunc(numbers, func(a, b Move) int {
		return cmp.Or(cmp.Compare(a.Loss, b.Loss), cmp.Compare(own[b.Action.Number-1], own[a.Action.Number-1]))
	})
	return numbers
}
