// Package protocol lets another program use the engine: it answers each line of text
// with one line.
package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/files"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/seeded"
)

// maxLine is the most bytes in a request, which has room for the longest position.
const maxLine = 2 * notation.MaxLength

// Settings are what lines can change, as they stand before the first.
type Settings struct {
	Options engine.Options
	Player  engine.Player // its Limits also bound analyze
	Seed    *uint64       // nil for unrepeatable choices
}

type session struct {
	Settings
	engine *engine.Engine
	asked  map[game.State]int // how often each of Mehen's choices has been drawn under Seed
	quit   bool
}

// Serve answers requests until quit, the end of input, or the end of ctx.
func Serve(ctx context.Context, in io.Reader, out io.Writer, settings Settings) error {
	e, err := engine.Open(settings.Options)
	if err != nil {
		return err
	}
	s := &session{Settings: settings, engine: e, asked: map[game.State]int{}}
	defer func() { s.engine.Close() }()
	for line, err := range files.Lines(in, maxLine) {
		var reply string
		if err == nil {
			reply, err = s.answer(ctx, line)
		} else if !errors.Is(err, game.ErrBadInput) {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			reply = "error " + files.Printable(err.Error())
		}
		if _, err := fmt.Fprintln(out, reply); err != nil || s.quit {
			return err
		}
	}
	return nil
}

func (s *session) answer(ctx context.Context, line string) (string, error) {
	if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
		return "", notation.Errorf("the line is not UTF-8 text")
	}
	first, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	word, err := notation.Tidy("request", first)
	if err != nil {
		return "", err
	}
	switch word {
	case "best":
		return s.best(ctx, rest)
	case "analyze":
		return s.analyze(ctx, rest)
	case "after":
		return s.after(rest)
	case "quit":
		s.quit = true
		return "ok", nil
	}
	set, known := setters[word]
	if !known {
		return "", notation.Errorf("%s is not a request: use best, analyze, after, rules, level, noise, depth, time, seed or quit", notation.Quote(word))
	}
	if rest == "" {
		return "", notation.Errorf("%s needs a value after it", word)
	}
	return "ok", set(s, rest)
}

// positionAnd reads a position and returns it with the words after it, which what describes.
func (s *session) positionAnd(what, text string) (game.State, string, error) {
	const mostAfter = 3 // words, as in "3 ? 2"
	words := strings.Fields(text)
	fault := notation.Errorf("give a position and then %s", what)
	for after := range min(mostAfter+1, len(words)) {
		end := len(words) - after
		state, err := s.engine.Rules().ParsePosition(strings.Join(words[:end], " "))
		switch {
		case err == nil && after == 0:
			return nil, "", notation.Errorf("the position must be followed by %s", what)
		case err == nil:
			return state, strings.Join(words[end:], " "), nil
		case after == 1: // the usual form, so its error is the likeliest cause
			fault = err
		}
	}
	return nil, "", fault
}

func (s *session) best(ctx context.Context, text string) (string, error) {
	_, thrown := s.engine.Rules().Senet()
	what := "the throw"
	if !thrown {
		what = "hide or guess"
	}
	state, word, err := s.positionAnd(what, text)
	if err != nil {
		return "", err
	}
	switch {
	case thrown:
		throw, err := state.ParseAction(word)
		if err != nil {
			return "", err
		}
		state = state.Apply(throw)
	case strings.EqualFold(word, game.Guess.String()):
		state = state.Apply(game.Action{Number: 1}) // any number: a guess never depends on it
	case !strings.EqualFold(word, game.Hide.String()):
		return "", notation.Errorf("%s is not %s: mehen has no throws", notation.Quote(word), what)
	}
	action, err := s.engine.Choose(ctx, state, s.Player, s.random(state))
	return action.String(), err
}

// random returns the source for one choice. Under a seed it depends on the question
// and not on other questions asked. In Mehen it also depends on how often this one
// has been, since a number that never varied would be no mixed strategy.
func (s *session) random(state game.State) *rand.Rand {
	if s.Seed == nil {
		return nil
	}
	if board, ok := state.(game.Senet); ok {
		return seeded.Rand(*s.Seed, board, board.Throw)
	}
	s.asked[state]++
	return seeded.Rand(*s.Seed, state, state.Step(), s.asked[state])
}

func (s *session) analyze(ctx context.Context, text string) (string, error) {
	state, err := s.engine.Rules().ParsePosition(text)
	if err != nil {
		return "", err
	}
	analysis, err := s.engine.Analyze(ctx, state, s.Player.Limits)
	if err != nil {
		return "", err
	}
	object, err := json.Marshal(analysis)
	return string(object), err
}

func (s *session) after(text string) (string, error) {
	state, word, err := s.positionAnd("the turn, as a record writes it", text)
	if err != nil {
		return "", err
	}
	turn, err := game.ParseTurn(state, word)
	if err != nil {
		return "", err
	}
	return turn.After(state).String(), nil
}
