package analyze

import (
	"io"
	"os"
	"strings"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/study/bot"
	"github.com/senet/senet/internal/study/match"
)

// roster turns the names on a command line into players, and holds what it opens for them.
type roster struct {
	options engine.Options // for level hard
	referee *engine.Engine // which moves for every level that needs no other
	timeout time.Duration  // for each reply of another program
	opened  []io.Closer
}

// player returns the one that a name stands for. style is how it plays if an engine moves for it.
func (r *roster) player(name string, style engine.Player) (match.Player, error) {
	level, notALevel := engine.ParseLevel(name)
	if style.Level = level; notALevel == nil {
		if level == engine.Hard && r.options.NoTables {
			return r.computer(string(level), r.options, style)
		}
		return match.Computer(string(level), r.referee, style), nil
	}
	command, isProgram := strings.CutPrefix(name, bot.Prefix)
	switch isGreedy := strings.EqualFold(name, match.Greedy.Name); {
	case style.Noise > 0 && (isGreedy || isProgram):
		return match.Player{}, badinput.Errorf("--noise is for a level or a network, and the first player is neither")
	case isGreedy:
		return match.Greedy, nil
	case isProgram:
		program, err := bot.Start(command, r.timeout)
		if err != nil {
			return match.Player{}, err
		}
		r.opened = append(r.opened, program)
		return match.Player{Name: name, Choose: program.Choose, Serial: true}, nil
	}
	if _, err := os.Stat(name); err != nil {
		return match.Player{}, badinput.Errorf("the player %s is neither a network file nor a level, which are %s; for a program, write %sCOMMAND",
			usertext.Quote(name), usertext.List(append(engine.Levels(), engine.Level(match.Greedy.Name))), bot.Prefix)
	}
	alone := r.options
	alone.Net, alone.NoTables = name, true
	return r.computer(name, alone, style)
}

func (r *roster) computer(name string, options engine.Options, style engine.Player) (match.Player, error) {
	e, err := engine.Open(options)
	if err != nil {
		return match.Player{}, err
	}
	r.opened = append(r.opened, e)
	return match.Computer(name, e, style), nil
}

func (r *roster) close() {
	for _, opened := range r.opened {
		opened.Close()
	}
}
