package senet

import (
	"io"

	"github.com/senet/senet/internal/base/files"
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
	if err := (cli.Writable{Formats: []string{"pdf"}, Packings: cli.Gzip}).Check(c.Output); err != nil {
		return err
	}
	return files.Output(c.Output, console.Out, func(w io.Writer) error { return printout.Write(w, c.Rules, c.Paper) })
}
