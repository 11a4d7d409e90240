package analyze

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/text/sheet"
)

// answer is the JSON for one line of a batch, and that line's fault if it has one.
type answer struct {
	json  []byte
	fault error
	doubt int // the number of the line, if its first square may be the number of its row
}

// runBatch answers the lines side by side, one thread to each, and writes them in order.
func (c *positionCommand) runBatch(ctx context.Context, console *cli.Console, options engine.Options) error {
	throw, err := c.throw(options.Rules)
	if err != nil {
		return err
	}
	input, err := files.Open(c.Batch, console.In)
	if err != nil {
		return err
	}
	defer input.Close()
	threads := options.Threads
	options.Threads = 1
	e, err := engine.Open(options)
	if err != nil {
		return err
	}
	defer e.Close()

	lines, faults := 0, faults{}
	err = parallel.Map(ctx, threads, sheet.Positions(input, options.Rules, isFile(c.Batch)),
		func(ctx context.Context, row sheet.Row) (answer, error) { return c.answer(ctx, e, row, throw) },
		func(a answer) error {
			lines++
			faults.add(a.fault)
			if a.doubt > 0 {
				console.Warnf(`%s line %d: the first number is read as a square; if it numbers the row, give the positions a column headed "position"`,
					files.Name(c.Batch), a.doubt)
			}
			_, err := console.Out.Write(a.json)
			return err
		})
	if err != nil {
		return err
	}
	if lines == 0 {
		console.Warnf("%s holds no position", files.Name(c.Batch))
	}
	return faults.summary(files.Name(c.Batch))
}

// isFile tells a file, which is all there, from a pipe that a program may feed a line at a time.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return path != files.Standard && err == nil && info.Mode().IsRegular()
}

func (c *positionCommand) answer(ctx context.Context, e *engine.Engine, row sheet.Row, throw game.Action) (answer, error) {
	var object any
	var a answer
	if row.Doubt {
		a.doubt = row.Line
	}
	err := row.Err
	if err == nil {
		object, err = c.analyze(ctx, e, thrown(row.State, throw), row.Number)
	}
	if err != nil {
		a.fault = fmt.Errorf("line %d: %w", row.Line, err)
		object = struct {
			Line  int    `json:"line"`
			Error string `json:"error"`
		}{row.Line, err.Error()}
	}
	var text bytes.Buffer
	err = (&cli.Console{Out: &text}).JSON(object)
	a.json = text.Bytes()
	return a, err
}

// faults keeps the fault that decides the exit status: the first, unless a later one is
// graver than bad input.
type faults struct {
	chief error
	count int
}

func (f *faults) add(fault error) {
	if fault == nil {
		return
	}
	f.count++
	if f.chief == nil || errors.Is(f.chief, game.ErrBadInput) && !errors.Is(fault, game.ErrBadInput) {
		f.chief = fault
	}
}

func (f *faults) summary(file string) error {
	switch f.count {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("%s %w", file, f.chief)
	}
	return fmt.Errorf("%s %w (%d lines in all were not answered)", file, f.chief, f.count)
}
