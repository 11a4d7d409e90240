package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/senet/senet/internal/base/badinput"
)

// Prefix marks a name as a command.
const Prefix = "exec:"

// MaxCommand is the most bytes in a command, which must fit in a record as a player's name.
const MaxCommand = 1000

// A program is a running command that answers each line with one line. It is not for concurrent use.
type program struct {
	*process
	name    string
	timeout time.Duration // for each reply
}

// startProgram runs a command in the system's shell. longest is the most bytes in a reply.
func startProgram(command string, timeout time.Duration, longest int) (*program, error) {
	switch {
	case strings.TrimSpace(command) == "":
		return nil, badinput.Errorf(`%s needs a command after it, as in "%[1]ssenet engine"`, Prefix)
	case len(command) > MaxCommand:
		return nil, badinput.Errorf("the command after %s is longer than the limit of %d bytes: put it in a script", Prefix, MaxCommand)
	}
	p, err := startProcess(command, longest)
	if err != nil {
		return nil, fmt.Errorf("cannot start %s%s: %w", Prefix, command, err)
	}
	return &program{p, Prefix + command, timeout}, nil
}

// exchange makes some requests, and hands take each reply. Any fault of the program's is an error that gives the request.
func (p *program) exchange(ctx context.Context, requests []string, take func(i int, reply string) error) error {
	answered, err := p.ask(ctx, requests, p.timeout, take)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil: // not wrapped, since the program's bad input is not the user's
		return fmt.Errorf("%s was asked %q and %s", p.name, requests[answered], err.Error())
	}
	return nil
}

var errorWord = regexp.MustCompile(`(?i)^\s*error\b[:\s]*`)

// refusal returns the error that a reply reports, if it does.
func refusal(reply string) error {
	if word := errorWord.FindString(reply); word != "" {
		return errors.New("refused: " + cmp.Or(reply[len(word):], "it gave no cause"))
	}
	return nil
}
