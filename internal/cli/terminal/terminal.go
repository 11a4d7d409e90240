// Package terminal plays a game of any rule set with people at a prompt.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/engines"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/guide"
	"github.com/senet/senet/internal/text/reason"
	"github.com/senet/senet/internal/text/record"
)

// Options are the choices that last for one sitting and are not saved with the game.
type Options struct {
	Limits engine.Limits // of hints, warnings, reviews and level hard
	Warn   bool          // ask before a blunder is played
	Advise bool          // give a hint before every choice
}

// session is one sitting at a game.
type session struct {
	*Game
	Options
	engine   *engine.Engine
	console  *cli.Console
	pen      render.Pen
	nextLine func() (string, error, bool)

	state  game.State  // may be in the middle of a turn
	opened game.Action // the first step of such a turn
	undos  int
	asked  int    // the turns played at the last prompt
	shown  string // the position last drawn

	typedAhead     string // the move that came with a throw
	warnedOfSaving bool
}

// maxUnasked is how many turns may go by without a prompt. Under some rules a person can be
// left with no move for ever.
const maxUnasked = 200

// The ways in which a prompt ends without an action.
var (
	errLeft   = errors.New("the player left")
	errUndone = errors.New("the player took a move back")
)

// Play goes on with a game until it ends or the player leaves, by quit, Ctrl-C or the
// end of input. The game is saved whenever it waits, and however it stops.
func Play(ctx context.Context, console *cli.Console, e *engine.Engine, g *Game, options Options) error {
	nextLine, stop := iter.Pull2(files.Lines(console.In, usertext.MaxLength))
	defer stop()
	s := &session{Game: g, Options: options, engine: e, console: console, pen: render.Pen(console.Colour()), nextLine: nextLine, state: g.record.End(), asked: len(g.record.Turns)}
	// Missing tables and a file that cannot be written are better known before a move.
	if g.Computer.Level == engine.Perfect && !g.TwoPlayers {
		if _, err := e.Rank(ctx, s.state, g.Computer, nil); err != nil {
			return err
		}
	}
	if err := g.save(); err != nil && g.wanted {
		return err
	}
	if err := s.greet(ctx); err != nil {
		return err
	}
	err := s.playOn(ctx)
	if errors.Is(err, errLeft) {
		err = nil
	}
	return errors.Join(err, s.leave())
}

func (s *session) playOn(ctx context.Context) error {
	for !s.ended() {
		before, playTurn := s.state, s.throwAndMove
		if before.Step() == game.Hide {
			playTurn = s.hideAndGuess
		}
		turn, err := playTurn(ctx)
		if errors.Is(err, errUndone) {
			continue
		} else if err != nil {
			return err
		}
		s.announce(before, turn)
		s.record.Turns = append(s.record.Turns, turn)
		s.state = turn.After(before)
	}
	s.autosave()
	s.drawBoard()
	s.say("%s\n", s.pen.Paint(render.Bold, s.outcome()))
	return s.review(ctx)
}

// ended reports whether the game is over, or as long as a record can be.
func (s *session) ended() bool {
	return s.state.Step() == game.Over || len(s.record.Turns) >= record.MaxTurns
}

// throw returns the next throw. It depends on the turn's number alone, so undo or quit earns
// no second try.
func (g *Game) throw() game.Action {
	return g.Rules().ThrowOf(seeded.Rand(g.Seed, "sticks", len(g.record.Turns)).Uint64())
}

func (s *session) throwAndMove(ctx context.Context) (turn game.Turn, err error) {
	turn[0] = s.throw()
	if s.OwnSticks {
		if turn[0], err = s.ask(ctx); err != nil {
			return turn, err
		}
	}
	s.state, s.opened = s.state.Apply(turn[0]), turn[0]
	switch person := s.isPerson(s.state.Actor()); {
	case person && len(s.record.Turns)-s.asked >= maxUnasked:
		s.say("You have had no move for %d turns. A game that never ends is a draw: type quit to leave it.", len(s.record.Turns)-s.asked)
		turn[1], err = s.ask(ctx)
	case mustPass(s.state):
	case person:
		turn[1], err = s.ask(ctx)
	default:
		turn[1], err = s.choose(ctx, s.state)
	}
	return turn, err
}

// mustPass reports whether the throw in state leaves no move. Under some rules a side may
// also pass by choice.
func mustPass(state game.State) bool { return slices.Equal(state.Actions(), []game.Action{{}}) }

func (s *session) hideAndGuess(ctx context.Context) (turn game.Turn, err error) {
	// Each side chooses from a state that does not hold the other's number, and the
	// computer does so before the person is asked.
	states := [...]game.State{s.state, s.state.Apply(s.state.Actions()[0])}
	for step, state := range states {
		if !s.isPerson(state.Actor()) {
			if turn[step], err = s.choose(ctx, state); err != nil {
				return turn, err
			}
		}
	}
	for step, state := range states {
		if s.state, s.opened = state, states[0].Actions()[0]; s.isPerson(state.Actor()) {
			if turn[step], err = s.ask(ctx); err != nil {
				return turn, err
			}
		}
	}
	return turn, nil
}

// choose has the computer act. It draws afresh after an undo, which in Mehen would
// otherwise give its number away.
func (s *session) choose(ctx context.Context, state game.State) (game.Action, error) {
	player := s.Computer
	player.Limits = s.Limits
	return s.engine.Choose(ctx, state, player, seeded.Rand(s.Seed, "choice", len(s.record.Turns), s.undos))
}

func (s *session) say(format string, args ...any) { fmt.Fprintf(s.console.Out, format+"\n", args...) }

// name returns a side's symbol and name, to begin a sentence with.
func (s *session) name(side game.Side) string {
	name := s.pen.Piece(side) + " " + usertext.Capital(s.state.Rules().SideName(side))
	if player := s.record.Players[side]; s.TwoPlayers && player != "" {
		name += " (" + files.Printable(player) + ")"
	}
	return name
}

func (s *session) greet(ctx context.Context) error {
	rules := s.state.Rules()
	who := "Two players."
	if !s.TwoPlayers {
		who = fmt.Sprintf("You play the %s against level %s.", rules.SideName(s.Person), s.Computer.Level)
	}
	s.say("%s (%s)\n%s\nType help for the commands, or rules for the rules.", s.pen.Paint(render.Bold, guide.For(rules).Title), rules.Short(), who)
	if s.TwoPlayers || s.Computer.Level != engine.Hard {
		return nil
	}
	borrowed, err := engines.BorrowedByHard(ctx, s.engine, s.state)
	if borrowed != "" {
		s.say("%s", chancetext.Remedy(borrowed, s.state.Rules().Short()))
	}
	return err
}

func (s *session) drawBoard() {
	s.shown = s.state.String()
	s.say("\n%s %s\n", render.Text(s.state, bool(s.pen)), s.pen.Paint(render.Faint, s.shown))
}

func (s *session) announce(before game.State, turn game.Turn) {
	what := fmt.Sprintf("threw %s: %s", turn[0], turn[1])
	if before.Step() == game.Hide {
		what = fmt.Sprintf("hid %s against a guess of %s", turn[0], turn[1])
	}
	if why := reason.Turn(before, turn); why != "" {
		what += " (" + why + ")"
	}
	s.say("%s %s", s.name(before.Actor()), what)
}

func (s *session) outcome() string {
	text := "The " + s.record.Result() + " won."
	switch score := s.state.Score(s.Person); {
	case s.state.Step() != game.Over:
		return fmt.Sprintf("The game has not ended in %d turns, and counts as a draw.", record.MaxTurns)
	case score == 0.5:
		return "The game is drawn."
	case s.TwoPlayers:
		return text
	case score == 1:
		return text + " You win!"
	}
	return text + " You lose."
}

// autosave keeps the file current. A failure does not stop the game; leave sees to it.
func (s *session) autosave() {
	if err := s.save(); err != nil && !s.warnedOfSaving {
		s.warnedOfSaving = true
		s.console.Warnf("the game is not being saved: %v; type save FILE to choose another place", err)
	}
}

// leave saves the game and says how to find it again, or else prints it.
func (s *session) leave() error {
	if err := s.save(); err != nil {
		_, _ = io.WriteString(s.console.Out, "\n"+s.text())
		return fmt.Errorf("the game could not be saved, so its record is printed in full: %s", err.Error()) // not bad input, whatever the cause
	}
	if s.saved == "" {
		return nil
	}
	next := "To go on: senet play --resume FILE"
	if s.ended() {
		next = "To see every move graded: senet analyze review FILE"
	}
	s.say("\nThe game is saved in %s\n%s", files.Printable(s.path), next)
	return nil
}
