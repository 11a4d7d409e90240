// Package child is the engine behind the packages for Python, C# and C. It runs as their child process,
// since Go's runtime and a host's disagree about signals, threads and forks.
//
// Each line gets one in reply. The first few say how to start, and get "ok":
//
//	parent PID
//	net FILE
//	db DIR
//	rules RULES
//
// The two in the middle may be left out. After the last comes the line protocol, with the requests of
// this package added. No file is read but those that were named.
package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/serve/protocol"
)

// Main takes over the process. That ends with its input, or with its parent even in the middle of a search.
func Main() error {
	detach()
	return serve(context.Background(), os.Stdin, os.Stdout, func(parent int) {
		awaitEnd(parent)
		os.Exit(0)
	})
}

// serve runs follow on a goroutine of its own.
func serve(ctx context.Context, in io.Reader, out io.Writer, follow func(parent int)) error {
	// One thread for a search leaves the other cores to the host.
	settings := protocol.Settings{Options: engine.Options{Threads: 1}, More: requests, Stay: true}
	lines := bufio.NewReader(in) // which files.Lines takes as it is, so that the session loses none
	for line, err := range files.Lines(lines, protocol.MaxLine) {
		var session *protocol.Session
		if err == nil {
			session, err = prepare(&settings, line, follow)
		} else if !errors.Is(err, game.ErrBadInput) {
			return err
		}
		reply := "ok"
		if err != nil {
			reply = protocol.Refusal(err)
		}
		if _, err := fmt.Fprintln(out, reply); err != nil {
			return err
		}
		if session != nil {
			return errors.Join(session.Serve(ctx, lines, out), session.Close())
		}
	}
	return nil
}

// prepare takes one of the first lines, and opens the session if it is the last of them.
func prepare(settings *protocol.Settings, line string, follow func(parent int)) (_ *protocol.Session, err error) {
	// Some versions of .NET begin a child's input with a byte-order mark.
	switch word, value, _ := strings.Cut(strings.TrimPrefix(line, "\uFEFF"), " "); word {
	case "parent":
		var parent int
		if parent, err = strconv.Atoi(value); err == nil {
			go follow(parent)
		}
	case "net":
		settings.Options.Net = value
	case "db":
		settings.Options.DB = value
	case "rules":
		if settings.Options.Rules, err = game.ParseRules(value); err == nil {
			return protocol.Open(*settings)
		}
	default:
		err = badinput.Errorf("%s cannot come before the rules", usertext.Quote(word))
	}
	return nil, err
}
