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

// An agent's action is the square of the piece to move, from 0, or else pass.
const pass = int(senet.Last)

func numberOf(m senet.Move) int {
	if m == senet.Pass {
		return pass
	}
	return int(m.From) - 1
}

// A view is what an agent sees: the squares, with 1 for its own pieces and -1 for the others; its throw; each
// side's points; and then a 1 for each legal action.
type view [int(senet.Last) + 3 + pass + 1]byte

func viewOf(s game.Senet, agent senet.Side) (v view) {
	p := s.Position.For(agent)
	for square := range p.Occupied().Squares() {
		if v[square-1] = 1; p.Theirs.Has(square) {
			v[square-1] = 0xFF
		}
	}
	rest := v[senet.Last:]
	rest[0], rest[1], rest[2] = byte(s.Throw), p.MineOff, p.TheirsOff
	var moves [senet.MaxMoves]senet.Move
	for _, m := range s.Game.AppendMoves(moves[:0], s.Position, s.Throw) {
		rest[3+numberOf(m)] = 1
	}
	return v
}

// step is one step of the Gymnasium environment, in one request since that is most of its cost.
//
//	SEED COUNT SIDE THROW ACTION POSITION
//
// It takes the action, unless THROW is 0, and plays on until SIDE has thrown: 0 is cones and 1 spools. SEED
// and COUNT settle all that falls to chance. An illegal action gives up the game.
//
//	VIEW|LOSS|EXACT|SCORE|THROW|POSITION
//
// VIEW is in hexadecimal. SCORE is the agent's, or empty while the game goes on.
func step(ctx context.Context, e *engine.Engine, settings protocol.Settings, text string) (string, error) {
	var numbers [5]uint64
	for i := range numbers {
		var word string
		var err error
		word, text, _ = strings.Cut(text, " ")
		if numbers[i], err = strconv.ParseUint(word, 10, [...]int{64, 64, 1, 3, 8}[i]); err != nil {
			return "", badinput.Errorf("give five numbers, and then a position")
		}
	}
	s, err := parseState(e, text)
	if err != nil {
		return "", err
	}
	s.Throw = senet.Throw(numbers[3])
	x := episode{state: s, agent: senet.Side(numbers[2]), exact: true}
	if s.Throw != 0 {
		err = x.act(ctx, e, glance(settings), int(numbers[4]))
	}
	if err == nil && !x.givenUp {
		err = x.playOn(ctx, e, settings.Player, rand.New(rand.NewPCG(numbers[0], numbers[1])))
	}
	return x.String(), err
}

type episode struct {
	state   game.Senet
	agent   senet.Side
	loss    float64 // of the last action
	exact   bool    // of the loss
	givenUp bool
}

func (x *episode) act(ctx context.Context, e *engine.Engine, limits engine.Limits, number int) (err error) {
	moves := x.state.Game.Moves(x.state.Position, x.state.Throw)
	i := slices.IndexFunc(moves, func(m senet.Move) bool { return numberOf(m) == number })
	if i < 0 {
		whole, err := e.Value(ctx, x.state, limits)
		x.loss, x.exact, x.givenUp, x.state.Throw = whole.Win, whole.Exact, true, 0
		return err
	}
	action := game.Action{Move: moves[i]}
	x.loss, x.exact, err = e.Loss(ctx, x.state, action, limits)
	x.apply(action)
	return err
}

func (x *episode) apply(a game.Action) { x.state = x.state.Apply(a).(game.Senet) }

// playOn ends, since every rule set has a throw that passes the turn.
func (x *episode) playOn(ctx context.Context, e *engine.Engine, opponent engine.Player, random *rand.Rand) error {
	for !x.state.Position.Over() {
		if x.state.Throw = x.state.Game.ThrowOf(random.Uint64()); x.state.Position.Turn == x.agent {
			break
		}
		action, err := e.Choose(ctx, x.state, opponent, random)
		if err != nil {
			return err
		}
		x.apply(action)
	}
	return nil
}

func (x *episode) String() string {
	v, score := viewOf(x.state, x.agent), ""
	if x.givenUp {
		score = "0"
	} else if x.state.Position.Over() {
		score = decimal(x.state.Score(game.Side(x.agent)))
	}
	return strings.Join([]string{
		hex.EncodeToString(v[:]), decimal(x.loss), strconv.FormatBool(x.exact), score, strconv.Itoa(int(x.state.Throw)), x.state.String(),
	}, "|")
}

func decimal(number float64) string { return strconv.FormatFloat(number, 'g', -1, 64) }
