package opening

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/learn/book"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/senet"
)

// bookDepth is how many throws are searched for a value, unless a Recipe has Limits.
const bookDepth = 2

// Recipe says what goes into a book.
type Recipe struct {
	Rules  senet.Rules
	Throws int // every position within so many throws is a book position
	Extra  int // and at most so many more, the likeliest under good play
	Bytes  int // the most that the file may take, by leaving out the least likely of those; 0 for no limit

	// Where no table has a value it comes from a search, and so many Games of rollouts.
	Games  int
	Seed   uint64
	Limits engine.Limits

	Threads  int
	Progress func(done, total int64, stage string)
}

// Built is a finished book.
type Built struct {
	File      []byte `json:"-"`
	Positions int    `json:"positions"` // book positions, whose every move has a value
	Values    int    `json:"values"`    // of those, and of the positions after their moves
	Exact     bool   `json:"exact"`
	Network   string `json:"network,omitempty"` // behind its estimates, if that is borrowed
}

// Build makes a book with an engine that was opened without one.
func Build(ctx context.Context, e *engine.Engine, recipe Recipe) (*Built, error) {
	recipe.Limits = cmp.Or(recipe.Limits, engine.Limits{Depth: bookDepth})
	b := builder{recipe, e, map[senet.Position]engine.Value{}}

	chosen := set{recipe.Rules.Start(): true}
	for range recipe.Throws {
		maps.Copy(chosen, b.after(chosen))
	}
	likely, err := b.likeliest(ctx, chosen)
	if err != nil {
		return nil, err
	}
	if likely, err = b.fitting(chosen, likely); err != nil {
		return nil, err
	}
	for _, p := range likely {
		chosen[p] = true
	}

	held := b.withAfter(chosen)
	if err := b.evaluate(ctx, held, "values"); err != nil {
		return nil, err
	}
	if err := b.rollOut(ctx, held); err != nil {
		return nil, err
	}
	entries, exact := make(map[senet.Position]book.Entry, len(held)), true
	for p := range held {
		value := b.values[p]
		entries[p], exact = book.Entry{Win: value.Win, Margin: value.Margin}, exact && value.Exact
	}
	built := &Built{File: book.Encode(recipe.Rules, exact, entries), Positions: len(chosen), Values: len(held), Exact: exact}
	if !exact {
		built.Network = e.BorrowedNetwork()
	}
	return built, nil
}

// set holds unfinished positions, each as book.Canonical gives it.
type set map[senet.Position]bool

// sorted returns the positions that keep accepts, in the order of byBoard.
func (s set) sorted(keep func(senet.Position) bool) []senet.Position {
	return slices.DeleteFunc(slices.SortedFunc(maps.Keys(s), byBoard), func(p senet.Position) bool { return !keep(p) })
}

type builder struct {
	Recipe
	engine *engine.Engine
	values map[senet.Position]engine.Value
}

// after returns the positions that one throw can lead to.
func (b builder) after(positions set) set {
	next := set{}
	for p := range positions {
		for _, chance := range b.Rules.Chances() {
			for _, m := range b.Rules.Moves(p, chance.Throw) {
				if after, _ := b.Rules.Play(p, chance.Throw, m); !after.Over() {
					next[book.Canonical(after)] = true
				}
			}
		}
	}
	return next
}

// byBoard is a fixed order in which positions of one row of a table come together.
func byBoard(a, b senet.Position) int {
	return cmp.Or(cmp.Compare(a.Occupied(), b.Occupied()), cmp.Compare(a.Mine, b.Mine),
		cmp.Compare(a.MineOff, b.MineOff), cmp.Compare(a.TheirsOff, b.TheirsOff))
}

func (b builder) state(p senet.Position) game.State { return game.Senet{Game: b.Rules, Position: p} }

// evaluate adds the values that the builder lacks.
func (b builder) evaluate(ctx context.Context, wanted set, stage string) error {
	positions := wanted.sorted(func(p senet.Position) bool {
		_, known := b.values[p]
		return !known
	})
	const batch = 256
	done := 0
	return parallel.Map(ctx, b.Threads, slices.Chunk(positions, batch),
		func(ctx context.Context, some []senet.Position) (values []engine.Value, err error) {
			values = make([]engine.Value, len(some))
			for i := 0; i < len(some) && err == nil; i++ {
				values[i], err = b.engine.Value(ctx, b.state(some[i]), b.Limits)
			}
			return values, err
		},
		func(values []engine.Value) error {
			for _, value := range values {
				b.values[positions[done]] = value
				done++
			}
			b.Progress(int64(done), int64(len(positions)), stage)
			return nil
		})
}

// rollOut blends each estimate with the result of rollouts.
func (b builder) rollOut(ctx context.Context, held set) error {
	if b.Games == 0 {
		return nil
	}
	positions := held.sorted(func(p senet.Position) bool { return !b.values[p].Exact })
	states, searched := make([]game.State, len(positions)), make([]engine.Value, len(positions))
	for i, p := range positions {
		states[i], searched[i] = b.state(p), b.values[p]
	}
	estimates, err := match.Estimates(ctx, b.engine, states, match.Options{
		Games: b.Games, Threads: b.Threads,
		Seed:     ^b.Seed, // so that a walk of the book with the same seed adds other games
		Progress: func(done, _ int) { b.Progress(int64(done/b.Games), int64(len(states)), "rollouts") },
	})
	if err != nil {
		return err
	}
	for i, value := range blend(searched, estimates) {
		b.values[positions[i]] = value
	}
	return nil
}
