package practice

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/record"
)

// The games that Find plays before it gives up. In the later half a doubtful move will do.
const (
	gamesTried   = 60
	stepsPerGame = 2000 // since under some rules a game may never end
)

// sparring plays the games that puzzles are drawn from. Its noise takes them where people's go.
var sparring = engine.Player{Level: engine.Positional, Noise: 0.2}

// Find returns a puzzle in which the natural move, that of level positional, is an error or worse.
// Mehen has no natural number, since for most of a game any will do; its puzzles are those in which
// one will not. The same seed and number give the same puzzle.
func Find(ctx context.Context, e *engine.Engine, seed uint64, number int) (*Puzzle, error) {
	rng := seeded.Rand(seed, "puzzle", number)
	for tried := range gamesTried {
		choices, err := spar(ctx, e, rng)
		if err != nil {
			return nil, err
		}
		rng.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
		for _, state := range choices {
			if p, err := poseIfTricky(ctx, e, state, tried >= gamesTried/2); p != nil || err != nil {
				return p, err
			}
		}
	}
	return nil, badinput.Errorf("these rules leave little to practise: in %d games the natural move was never a mistake", gamesTried)
}

// spar plays a game, and returns the states in which a side had a choice.
func spar(ctx context.Context, e *engine.Engine, rng *rand.Rand) (choices []game.State, err error) {
	state := e.Rules().Start()
	for step := 0; step < stepsPerGame && state.Step() != game.Over; step++ {
		action := e.Rules().ThrowOf(rng.Uint64())
		if state.Step() != game.Throw {
			if action, err = e.Choose(ctx, state, sparring, rng); err != nil {
				return nil, err
			}
			if len(state.Actions()) > 1 {
				choices = append(choices, state)
			}
		}
		state = state.Apply(action)
	}
	return choices, ctx.Err()
}

// poseIfTricky returns nil unless the natural move is wrong, at a glance and again when it is examined.
func poseIfTricky(ctx context.Context, e *engine.Engine, state game.State, lenient bool) (p *Puzzle, err error) {
	trap := func(a Answer) bool {
		return (a.Natural || state.Step() != game.Move) && a.Mark != "" && (lenient || a.Mark != review.Doubtful)
	}
	for _, limits := range []engine.Limits{{Depth: 1}, {}} {
		if p, err = grade(ctx, e, state, limits); err != nil || !slices.ContainsFunc(p.Answers, trap) {
			return nil, err
		}
	}
	return p, p.explain(ctx, e)
}

// Mistakes returns a puzzle for each choice that a game's review marks, worst first. limits are
// those of the review.
func Mistakes(ctx context.Context, e *engine.Engine, played *record.Record, limits engine.Limits) ([]*Puzzle, error) {
	graded, err := review.Game(ctx, e, played, limits)
	if err != nil {
		return nil, err
	}
	var states []game.State
	for state := range played.Played() {
		states = append(states, state)
	}
	puzzles := []*Puzzle{}
	for _, mistake := range graded.Mistakes() {
		state, turn := states[mistake.Number-1], played.Turns[mistake.Number-1]
		action := turn[0]
		if state.Step() == game.Throw || mistake.By != e.Rules().SideName(state.Actor()) {
			state, action = state.Apply(turn[0]), turn[1]
		}
		p, err := grade(ctx, e, state, limits)
		if err != nil {
			return nil, err
		}
		p.Number, p.Answer(action).Played = mistake.Number, true
		if err := p.explain(ctx, e); err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}
