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
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/release"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/engines"
)

// MaxLine is the most bytes in a request, which has room for a pick among the most positions.
const MaxLine = 64 << 10

// Settings are what lines can change, as they stand before the first.
type Settings struct {
	Options engine.Options
	Player  engine.Player // its Limits also bound analyze
	Seed    *uint64       // nil for unrepeatable choices

	// Files, unless nil, fetches the network and the book of each rule set that is asked for.
	Files func(game.Rules) (engine.Files, error)
	// More has requests of the caller's own, by their first word.
	More map[string]Request
	// Stay has Serve go on after quit, and refuse every line.
	Stay bool
}

// A Request answers the rest of a line, given the engine and the settings that are in force.
type Request func(ctx context.Context, e *engine.Engine, settings Settings, text string) (string, error)

// Session is one program's conversation with the engine. It serves one goroutine at a time.
type Session struct {
	settings Settings
	engines  *engines.Pool
	engine   *engine.Engine     // for the rules in force
	giveBack func() error       // that engine
	asked    map[game.State]int // how often each of Mehen's choices has been drawn under the seed
	quit     bool
}

// Open returns a Session, which the caller must Close.
func Open(settings Settings) (*Session, error) {
	s := &Session{
		settings: settings, engines: engines.NewPool(settings.Options, engines.ForServing),
		giveBack: func() error { return nil }, asked: map[game.State]int{},
	}
	s.engines.Load = settings.Files
	if err := s.open(settings.Options.Rules); err != nil {
		return nil, err
	}
	return s, nil
}

// open changes to an engine for rules, or else changes nothing.
func (s *Session) open(rules game.Rules) error {
	e, giveBack, err := s.engines.Borrow(rules)
	if err != nil {
		return err
	}
	_ = s.giveBack() // an engine only reads, so nothing is lost if one fails to close
	s.engine, s.giveBack = e, giveBack
	return nil
}

// Close releases the engines.
func (s *Session) Close() error { return s.engines.Close() }

// Serve answers requests until quit, the end of input, or the end of ctx.
func Serve(ctx context.Context, in io.Reader, out io.Writer, settings Settings) error {
	s, err := Open(settings)
	if err != nil {
		return err
	}
	defer s.Close()
	return s.Serve(ctx, in, out)
}

// Serve is the function Serve, on a Session that is open.
func (s *Session) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	for line, err := range files.Lines(in, MaxLine) {
		var reply string
		switch {
		case err == nil:
			reply = s.Ask(ctx, line)
		case errors.Is(err, game.ErrBadInput):
			reply = Refusal(err)
		default:
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if _, err := fmt.Fprintln(out, reply); err != nil || s.quit && !s.settings.Stay {
			return err
		}
	}
	return nil
}

// Ask returns the reply to a line, which may still have its ending. The reply has none.
func (s *Session) Ask(ctx context.Context, line string) string {
	reply, err := s.answer(ctx, strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r"))
	if err != nil {
		return Refusal(err)
	}
	return reply
}

// Refusal returns the reply that reports an error.
func Refusal(err error) string { return "error " + files.Printable(err.Error()) }

func (s *Session) answer(ctx context.Context, line string) (string, error) {
	switch {
	case s.quit:
		return "", badinput.Errorf("the engine has quit")
	case len(line) > MaxLine:
		return "", files.LongLine(MaxLine)
	case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
		return "", badinput.Errorf("the line is not UTF-8 text")
	case strings.ContainsAny(line, "\r\n"):
		return "", badinput.Errorf("the request has a line break in it: ask one line at a time")
	}
	first, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	word, err := usertext.Tidy("request", first)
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
	case "pick":
		return s.pick(ctx, rest)
	case "scores":
		return s.scores(ctx, rest)
	case "moves":
		return s.moves(rest)
	case "legal":
		return s.legal(rest)
	case "start":
		return s.engine.Rules().Start().String(), nothingAfter(word, rest)
	case "version":
		return release.Version(), nothingAfter(word, rest)
	case "quit":
		s.quit = true
		return "ok", nil
	}
	if request, known := s.settings.More[word]; known {
		return request(ctx, s.engine, s.settings, rest)
	}
	set, known := setters[word]
	if !known {
		return "", badinput.Errorf("%s is not a request: use best, analyze, after, pick, scores, start, legal, moves, version, rules, level, noise, depth, time, seed or quit", usertext.Quote(word))
	}
	if rest == "" {
		return "", badinput.Errorf("%s needs a value after it", word)
	}
	return "ok", set(s, rest)
}

func nothingAfter(word, rest string) error {
	if rest != "" {
		return badinput.Errorf("%s takes nothing after it, and was given %s", word, usertext.Quote(rest))
	}
	return nil
}

// positionAnd reads a position and returns it with the words after it, which what describes.
func (s *Session) positionAnd(what, text string) (game.State, string, error) {
	const mostAfter = 3 // words, as in "3 ? 2"
	words := strings.Fields(text)
	fault := badinput.Errorf("give a position and then %s", what)
	for after := range min(mostAfter+1, len(words)) {
		end := len(words) - after
		state, err := s.engine.Rules().ParsePosition(strings.Join(words[:end], " "))
		switch {
		case err == nil && after == 0:
			return nil, "", badinput.Errorf("the position must be followed by %s", what)
		case err == nil:
			return state, strings.Join(words[end:], " "), nil
		case after == 1: // the usual form, so its error is the likeliest cause
			fault = err
		}
	}
	return nil, "", fault
}

func (s *Session) best(ctx context.Context, text string) (string, error) {
	what := "the throw"
	if !s.engine.Rules().HasSticks() {
		what = "hide or guess"
	}
	state, word, err := s.positionAnd(what, text)
	if err != nil {
		return "", err
	}
	if state, err = state.ParseCue(word); err != nil {
		return "", err
	}
	action, err := s.engine.Choose(ctx, state, s.settings.Player, s.random(state))
	return action.String(), err
}

// random returns the source for one choice. Under a seed it depends on the question
// and not on other questions asked. In Mehen it also depends on how often this one
// has been, since a number that never varied would be no mixed strategy.
func (s *Session) random(state game.State) *rand.Rand {
	if s.settings.Seed == nil {
		return nil
	}
	if state.Step() == game.Move {
		return seeded.Rand(*s.settings.Seed, state, state.Cue())
	}
	s.asked[state]++
	return seeded.Rand(*s.settings.Seed, state, state.Step(), s.asked[state])
}

func (s *Session) analyze(ctx context.Context, text string) (string, error) {
	state, err := s.engine.Rules().ParsePosition(text)
	if err != nil {
		return "", err
	}
	analysis, err := s.engine.Analyze(ctx, state, s.settings.Player.Limits)
	if err != nil {
		return "", err
	}
	object, err := json.Marshal(analysis)
	return string(object), err
}

func (s *Session) after(text string) (string, error) {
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
