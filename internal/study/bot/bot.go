// Package bot runs another program, and asks it in the line protocol for its moves or for its rules.
// The command must come from the user's own command line.
package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
)

// Bot is a program that plays. It answers one request at a time, so it is not for concurrent use.
type Bot struct {
	*program
	rules game.Rules // those that it takes to be in play
}

// Start runs a command in the system's shell. timeout is how long each reply may take. The
// caller must Close the Bot.
func Start(command string, timeout time.Duration) (*Bot, error) {
	p, err := startProgram(command, timeout, usertext.MaxLength)
	if err != nil {
		return nil, err
	}
	return &Bot{program: p}, nil
}

// Choose asks for the action at step Move, Hide or Guess, even if only one is legal. Any fault
// of the program's is an error that gives the request.
func (b *Bot) Choose(ctx context.Context, state game.State, _ *rand.Rand) (action game.Action, err error) {
	if rules := state.Rules(); rules != b.rules {
		if err := b.exchange(ctx, []string{"rules " + rules.String()}, func(_ int, reply string) error { return checkRules(rules, reply) }); err != nil {
			return action, err
		}
		b.rules = rules
	}
	// The request shows nothing that a player may not see, since a state's String has no hidden number.
	err = b.exchange(ctx, []string{fmt.Sprintf("best %s %s", state, state.Cue())}, func(_ int, reply string) (err error) {
		action, err = parseReply(state, reply)
		return err
	})
	return action, err
}

var okWords = regexp.MustCompile(`(?i)^\s*((ok|rules)\b[:,\s]*)*`)

// checkRules takes any reply but a refusal or the name of other rules, so that a program
// which knows one rule set need not know the request.
func checkRules(asked game.Rules, reply string) error {
	const wayOut = "give --rules that it plays, or have it answer ok"
	if err := refusal(reply); err != nil {
		return fmt.Errorf("%w; %s", err, wayOut)
	}
	name := okWords.ReplaceAllString(reply, "")
	if named, err := game.ParseRules(name); err == nil && len(usertext.Words(name)) > 0 && named != asked {
		return fmt.Errorf("answered that it plays %s; %s", named.Short(), wayOut)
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
