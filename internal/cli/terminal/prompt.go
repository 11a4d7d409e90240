package terminal

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/draw/render"
)

// ask prompts until a person gives the action of this step, obeying commands meanwhile.
func (s *session) ask(ctx context.Context) (game.Action, error) {
	s.autosave()
	s.asked = len(s.record.Turns)
	if s.shown != s.state.String() {
		s.drawBoard()
	}
	if s.Advise && s.state.Step() != game.Throw && len(s.state.Actions()) > 1 {
		if err := s.hint(ctx); err != nil {
			return game.Action{}, err
		}
	}
	for {
		action, accepted, err := s.askOnce(ctx)
		if errors.Is(err, game.ErrBadInput) {
			s.say("%s", s.pen.Paint(render.Alarm, files.Printable(err.Error())))
		} else if accepted || err != nil {
			return action, err
		}
	}
}

func (s *session) askOnce(ctx context.Context) (action game.Action, accepted bool, err error) {
	line := s.typedAhead
	if s.typedAhead = ""; line == "" {
		if line, err = s.read(s.question(), s.TwoPlayers && s.state.Step() == game.Hide); err != nil {
			return action, false, err
		}
	}
	if obeyed, err := s.obey(ctx, line); obeyed || err != nil {
		return action, false, err
	}
	if s.state.Step() == game.Throw && line != "" {
		action, err = s.takeThrow(line)
		return action, err == nil, err
	}
	if action, err = parseChoice(s.state, line); err != nil || !s.Warn {
		return action, err == nil, err
	}
	accepted, err = s.confirm(ctx, action)
	return action, accepted, err
}

func (s *session) question() string {
	name, actions := s.name(s.state.Actor()), s.state.Actions()
	choices := usertext.List(actions)
	switch step := s.state.Step(); {
	case step == game.Throw:
		return fmt.Sprintf("%s to throw. %s: %s?", name, throwWords[s.state.Rules().Lots()].question, choices)
	case len(actions) == 1:
		choices += " (Enter)"
	}
	switch s.state.Step() {
	case game.Move:
		return fmt.Sprintf("%s, with a %s: %s?", name, s.pen.Paint(render.Bold, s.opened.String()), choices)
	case game.Guess:
		return fmt.Sprintf("%s, the marbles are hidden. Guess %s?", name, choices)
	}
	if s.TwoPlayers {
		return fmt.Sprintf("%s, type unseen. Hide %s?", name, choices)
	}
	return fmt.Sprintf("%s, the computer has fixed its guess. Hide %s?", name, choices)
}

// read shows a prompt and returns the next line, or errLeft if no more will come.
func (s *session) read(prompt string, secret bool) (line string, err error) {
	fmt.Fprint(s.console.Out, prompt, " ")
	var more bool
	next := func() { line, err, more = s.nextLine() }
	if secret {
		s.console.Secretly(next)
	} else {
		next()
	}
	left := !more || errors.Is(err, context.Canceled)
	if left || !s.console.Interactive() { // no Enter was echoed
		s.say("")
	}
	if left {
		return "", errLeft
	}
	return strings.TrimSpace(line), err
}

// parseChoice reads an action. A move may be given by its first square alone, and the only
// choice by an empty line.
func parseChoice(state game.State, line string) (game.Action, error) {
	actions := state.Actions()
	if line == "" {
		if len(actions) == 1 {
			return actions[0], nil
		}
		return game.Action{}, badinput.Errorf("type one of the choices, or help")
	}
	square, err := strconv.Atoi(line)
	if err != nil || state.Step() != game.Move {
		return state.ParseAction(line)
	}
	for _, action := range actions {
		if action != (game.Action{}) && int(action.Move.From) == square {
			return action, nil
		}
	}
	return game.Action{}, badinput.Errorf("no piece of yours can move from square %d with a %s", square, state.Cue())
}
