// Package senet is the program that has every command.
package senet

import (
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/cli/analyze"
	"github.com/senet/senet/internal/cli/solve"
)

type command struct {
	Play     playCommand     `cmd:"" help:"Play a game in the terminal."`
	Practice practiceCommand `cmd:"" help:"Find the best move in tricky positions, or in your own games' mistakes."`
	Engine   engineCommand   `cmd:"" help:"Answer another program, a line at a time."`
	Serve    serveCommand    `cmd:"" help:"Serve the browser board, online tables and the HTTP API."`
	Rules    rulesCommand    `cmd:"" help:"Write out the rules of a game, or list every name and option."`
	Print    printCommand    `cmd:"" help:"Write a page with a board, pieces, sticks or a die, and rules, to print and cut out."`
	Analyze  analyze.Command `cmd:"" help:"Rank the moves of a position, review a game, or play a match."`
	Solve    solve.Command   `cmd:"" help:"Build exact tables, and list, check and export them."`
	Train    trainCommand    `cmd:"" help:"Learn your rules, or an app's own game, by self-play."`
	Child    childCommand    `cmd:"" hidden:""`
}

// Program returns the senet program.
func Program() cli.Program {
	return cli.Program{Name: "senet", Summary: "Play, analyse and solve Senet and Mehen.", Command: &command{}}
}

func (*command) Help() string {
	return `Examples:

  senet play --level easy
  senet serve
  senet analyze start --throw 3
  senet solve --pieces 7`
}
