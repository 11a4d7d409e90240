// Package bot has another program play: it runs a command, and asks it for moves in the
// line protocol. The command must come from the user's own command line.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// Prefix marks a player's name as a command.
const Prefix = "exec:"

// MaxCommand is the most bytes in a command, which must fit in a record as a player's name.
const MaxCommand = 1000

// Bot is a running program. It answers one request at a time, so it is not for concurrent use.
type Bot struct {
	*process
	name    string
	timeout time.Duration
	rules   game.Rules // those that it takes to be in play
}

// Start runs a command in the system's shell. timeout is how long each reply may take. The
// caller must Close the Bot.
func Start(command string, timeout time.Duration) (*Bot, error) {
	switch {
	case strings.TrimSpace(command) == "":
		return nil, badinput.Errorf(`%s needs a command after it, as in "%[1]ssenet engine"`, Prefix)
	case len(command) > MaxCommand:
		return nil, badinput.Errorf("the command after %s is longer than the limit of %d bytes: put it in a script", Prefix, MaxCommand)
	}
	p, err := startProcess(command)
	if err != nil {
		return nil, fmt.Errorf("cannot start %s%s: %w", Prefix, command, err)
	}
	return &Bot{process: p, name: Prefix + command, timeout: timeout}, nil
}

// Choose asks for the action at step Move, Hide or Guess, even if only one is legal. Any fault
// of the program's is an error that gives the request.
func (b *Bot) Choose(ctx context.Context, state game.State, _ *rand.Rand) (action game.Action, err error) {
	if rules := state.Rules(); rules != b.rules {
		if err := b.exchange(ctx, "rules "+rules.String(), func(reply string) error { return checkRules(rules, reply) }); err != nil {
			return action, err
		}
		b.rules = rules
	}
	// The request shows nothing that a player may not see, since a state's String has no hidden number.
	err = b.exchange(ctx, fmt.Sprintf("best %s %s", state, state.Cue()), func(reply string) (err error) {
		action, err = parseReply(state, reply)
		return err
	})
	return action, err
}

// exchange makes a request, and hands take the reply.
func (b *Bot) exchange(ctx context.Context, request string, take func(reply string) error) error {
	reply, err := b.ask(ctx, request, b.timeout)
	if err == nil {
		err = take(reply)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil: // not wrapped, since the program's bad input is not the user's
		return fmt.Errorf("%s was asked %q and %s", b.name, request, err.Error())
	}
	return nil
}

var (
	errorWord = regexp.MustCompile(`(?i)^\s*error\b[:\s]*`)
	okWords   = regexp.MustCompile(`(?i)^\s*((ok|rules)\b[:,\s]*)*`)
)

// refusal returns the error that a reply reports, if it does.
func refusal(reply string) error {
	if word := errorWord.FindString(reply); word != "" {
		return errors.New("refused: " + cmp.Or(reply[len(word):], "it gave no cause"))
	}
	return nil
}

// checkRules takes any reply but a refusal or the name of other rules, so that a program
// which knows one rule set need not know the request.
func checkRules(asked game.Rules, reply string) error {
	const wayOut = "give --rules that it plays, or have it answer ok"
	if err := refusal(reply); err != nil {
		return fmt.Errorf("%w; %s", err, wayOut)
	}
	name := okWords.ReplaceAllString(reply, "")
	if named, err := game.ParseRules(name); err == nil && len(usertext.Words(name)) > 0 && named != asked {
		return fmt.Errorf("answered that it plays %s; %s", named, wayOut)
	}
	return nil
}

func parseReply(state game.State, reply string) (game.Action, error) {
	if err := refusal(reply); err != nil {
		return game.Action{}, err
	}
	action, err := state.ParseAction(reply)
	if err != nil {
		return game.Action{}, fmt.Errorf("answered %s: %w", usertext.Quote(reply), err)
	}
	return action, nil
}
