package child

import (
	"context"
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/serve/protocol"
	"github.com/senet/senet/senet"
)

// mostAhead bounds the steps of a reply, since a side may go without a choice for ever.
const mostAhead = 16

// step answers a step of the Gymnasium environment:
//
//	SEED COUNT SIDE THROW ACTION POSITION
//
// It takes the action, unless THROW is 0, and plays on until SIDE has thrown: 0 is cones and 1 spools. SEED
// and COUNT, the step's number, settle all that falls to chance. An illegal action gives up the game.
//
//	;COUNT ACTION|VIEW|LOSS|EXACT|SCORE|THROW|POSITION|
//
// VIEW is in hexadecimal. SCORE is the agent's, or empty while the game goes on.
//
// Against an opponent that does not search, the request itself is most of the cost. So the reply goes on in that
// form with the steps that leave no choice, and then with each legal action of the next.
func step(ctx context.Context, e *engine.Engine, settings protocol.Settings, text string) (string, error) {
	var numbers [5]uint64
	for i := range numbers {
		var word string
		var err error
		word, text, _ = strings.Cut(text, " ")
		if numbers[i], err = strconv.ParseUint(word, 10, [...]int{64, 32, 1, 3, 8}[i]); err != nil {
			return "", badinput.Errorf("give five numbers, and then a position")
		}
	}
	s, err := parseState(e, text)
	if err != nil {
		return "", err
	}
	s.Throw = senet.Throw(numbers[3])
	x := &episode{
		engine: e, opponent: settings.Player, limits: glance(settings),
		seed: numbers[0], count: numbers[1], agent: senet.Side(numbers[2]), reply: make([]byte, 0, 1024),
	}
	x.random = rand.New(&x.source)
	if s, err = x.take(ctx, s, int(numbers[4])); err != nil {
		return "", err
	}
	if slices.Contains([]engine.Level{engine.Random, engine.Easy, engine.Medium, engine.Perfect}, x.opponent.Level) {
		x.lookAhead(ctx, s)
	}
	return string(x.reply), nil
}

// episode is an agent's game, as far as one reply follows it.
type episode struct {
	engine   *engine.Engine
	opponent engine.Player
	limits   engine.Limits // of a loss
	agent    senet.Side

	seed, count uint64
	source      rand.PCG
	random      *rand.Rand // of source

	reply []byte
}

// outcome is what one step's action leads to.
type outcome struct {
	action  int
	loss    float64
	exact   bool // of the loss
	givenUp bool
	state   game.Senet
}

// take replies with the outcome of the action that was asked for, and returns its state.
func (x *episode) take(ctx context.Context, s game.Senet, action int) (game.Senet, error) {
	if s.Throw == 0 {
		return x.playOn(ctx, outcome{action: action, exact: true, state: s})
	}
	moves := s.Game.Moves(s.Position, s.Throw)
	i := slices.IndexFunc(moves, func(m senet.Move) bool { return actionOf(m) == action })
	if i < 0 {
		whole, err := x.engine.Value(ctx, s, x.limits)
		s.Throw = 0
		x.write(outcome{action: action, loss: whole.Win, exact: whole.Exact, givenUp: true, state: s})
		return s, err
	}
	losses, exact, err := x.engine.Losses(ctx, s, x.limits)
	if err != nil {
		return s, err
	}
	return x.playOn(ctx, outcome{action: action, loss: losses[i], exact: exact, state: after(s, moves[i])})
}

// lookAhead stops at an error, which the agent gets if it comes to ask for that step.
func (x *episode) lookAhead(ctx context.Context, s game.Senet) {
	var buffer [senet.MaxMoves]senet.Move
	for ahead := 0; ahead < mostAhead && s.Step() == game.Move; ahead++ {
		x.count++
		from, moves := s, s.Game.AppendMoves(buffer[:0], s.Position, s.Throw)
		losses, exact, err := x.engine.Losses(ctx, s, x.limits)
		for i := 0; err == nil && i < len(moves); i++ {
			s, err = x.playOn(ctx, outcome{action: actionOf(moves[i]), loss: losses[i], exact: exact, state: after(from, moves[i])})
		}
		if err != nil || len(moves) > 1 {
			return
		}
	}
}

// after is Apply for a move that is known to be legal, without listing the moves again.
func after(s game.Senet, m senet.Move) game.Senet {
	p, _ := s.Game.Play(s.Position, s.Throw, m)
	return game.Senet{Game: s.Game, Position: p}
}

// playOn completes an outcome, replies with it, and returns its state. It ends, since every rule set has a throw that passes the turn.
func (x *episode) playOn(ctx context.Context, o outcome) (game.Senet, error) {
	x.source.Seed(x.seed, x.count)
	for s := &o.state; !s.Position.Over(); {
		if s.Throw = s.Game.ThrowOf(x.random.Uint64()); s.Position.Turn == x.agent {
			break
		}
		action, err := x.engine.Choose(ctx, *s, x.opponent, x.random)
		if err != nil {
			return *s, err
		}
		*s = after(*s, action.Move)
	}
	x.write(o)
	return o.state, nil
}

func (x *episode) write(o outcome) {
	v := viewOf(o.state, x.agent)
	b := strconv.AppendUint(append(x.reply, ';'), x.count, 10)
	b = strconv.AppendInt(append(b, ' '), int64(o.action), 10)
	b = hex.AppendEncode(append(b, '|'), v[:])
	b = strconv.AppendFloat(append(b, '|'), o.loss, 'g', -1, 64)
	b = append(strconv.AppendBool(append(b, '|'), o.exact), '|')
	if o.givenUp {
		b = append(b, '0')
	} else if o.state.Position.Over() {
		b = strconv.AppendFloat(b, o.state.Score(game.Side(x.agent)), 'g', -1, 64)
	}
	b = strconv.AppendInt(append(b, '|'), int64(o.state.Throw), 10)
	x.reply = append(append(append(b, '|'), o.state.String()...), '|')
}
