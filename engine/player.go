package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// Level is a way of playing.
type Level string

// The levels. In Mehen, Easy, Medium and Positional mix best play with a habit each.
const (
	Random     Level = "random"     // any legal move, evenly
	Easy       Level = "easy"       // Medium, with half of its moves made at random
	Medium     Level = "medium"     // only races
	Positional Level = "positional" // weighs swaps, captures, pairs and blockades, a throw ahead
	Hard       Level = "hard"       // the database and the book, else the network under a short search; it presses a lead
	Perfect    Level = "perfect"    // the tables alone, with the endgames that are solved in memory
)

// Levels returns the levels, weakest first.
func Levels() []Level { return []Level{Random, Easy, Medium, Positional, Hard, Perfect} }

// ParseLevel reads a level's name in any letter case.
func ParseLevel(text string) (Level, error) {
	text, err := usertext.Tidy("level", text)
	if err != nil {
		return "", err
	}
	if err := Level(text).check(); err != nil {
		return "", err
	}
	return Level(text), nil
}

// UnmarshalText implements encoding.TextUnmarshaler, by ParseLevel.
func (l *Level) UnmarshalText(text []byte) (err error) {
	level, err := ParseLevel(string(text))
	if err == nil {
		*l = level
	}
	return err
}

func (l Level) check() error {
	if !slices.Contains(Levels(), l) {
		return badinput.Errorf("%s is not a level: choose %s", usertext.Quote(string(l)), usertext.List(Levels()))
	}
	return nil
}

// Player is a computer opponent. The zero value plays Hard.
type Player struct {
	Level Level
	// Noise is the share of its choices, from 0 to 1, that it makes at random.
	Noise float64
	// Limits, unless zero, gives Hard the search of Analyze in place of its own.
	Limits Limits
	// Patient has Hard go by the true chances alone, as Analyze does. Otherwise it gives a share to the
	// race, so that it presses a lead and finishes its games.
	Patient bool
}

// settled returns the player with its level filled in, or why it cannot play.
func (p Player) settled() (Player, error) {
	p.Level = cmp.Or(p.Level, Hard)
	if !(p.Noise >= 0 && p.Noise <= 1) {
		return p, badinput.Errorf("noise must be from 0 to 1, not %v", p.Noise)
	}
	return p, cmp.Or(p.Level.check(), p.Limits.check())
}

// Choose returns the player's action at step Move, Hide or Guess. A guess never
// depends on the number hidden. Random choices are drawn from rng, which may be nil
// for an unrepeatable source. In a game that has ended the error is game.ErrOver.
func (e *Engine) Choose(ctx context.Context, state game.State, player Player, rng *rand.Rand) (game.Action, error) {
	player, err := player.settled()
	if err = cmp.Or(err, e.check(state), checkContext(ctx)); err != nil {
		return game.Action{}, err
	}
	switch state.Step() {
	case game.Over:
		return game.Action{}, game.ErrOver
	case game.Throw:
		return game.Action{}, badinput.Errorf("there is no move to choose until %s thrown", e.Rules().Lots().Say("are", "is"))
	}
	return e.choose(ctx, state, player, orFresh(rng))
}

// Rank is Analyze as a player sees it: the first move of each throw is the one that it
// would make, and in Mehen the odds are those by which it chooses. Hard's first may give up
// a little chance to press a lead. Below Hard, a chance is only
// that level's score on the scale of 0 to 1. rng is as for Choose.
func (e *Engine) Rank(ctx context.Context, state game.State, player Player, rng *rand.Rand) (*Analysis, error) {
	player, err := player.settled()
	if err = cmp.Or(err, e.check(state), checkContext(ctx)); err != nil {
		return nil, err
	}
	return e.rank(ctx, state, player, orFresh(rng))
}

// unseeded is the runtime's own generator, which is safe for concurrent use.
type unseeded struct{}

func (unseeded) Uint64() uint64 { return rand.Uint64() }

func orFresh(rng *rand.Rand) *rand.Rand {
	if rng == nil || *rng == (rand.Rand{}) {
		return rand.New(unseeded{})
	}
	return rng
}
