package senet

import (
	"io"

	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/draw/printout"
)

type printCommand struct {
	Output string         `short:"o" required:"" placeholder:"FILE" help:"The PDF to write; - is standard output."`
	Paper  printout.Paper `default:"a4" placeholder:"SIZE" suggest:"a4,letter" help:"a4 (the default) or letter."`
	cli.RulesFlag
}

func (*printCommand) Help() string {
	return `Examples:

  senet print -o board.pdf
  senet print --rules mehen --paper letter -o mehen.pdf`
}

func (c *printCommand) Run(console *cli.Console) error {
	return console.Output(c.Output, "pdf", func(w io.Writer) error { return printout.Write(w, c.Rules, c.Paper) })
}
