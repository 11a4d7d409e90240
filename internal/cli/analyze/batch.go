package analyze

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/engines"
	"github.com/senet/senet/internal/text/sheet"
)

// answer is the JSON for one line of a batch, and that line's fault if it has one.
type answer struct {
	json  []byte
	fault error
	last  bool // the fault ended the reading
}

// runBatch answers the lines side by side, one thread to each, and writes them in order.
func (c *positionCommand) runBatch(ctx context.Context, console *cli.Console, options engine.Options) error {
	input, err := textfile.Open(c.Batch, console.In)
	if err != nil {
		return err
	}
	defer input.Close()
	threads := options.Threads
	options.Threads = 1
	pool := engines.NewPool(options, engines.ForFiles)
	defer pool.Close()

	lines, faults := 0, faults{}
	err = parallel.Map(ctx, threads, sheet.Positions(input, options.Rules, isFile(c.Batch, console.In)),
		func(ctx context.Context, row sheet.Row) (answer, error) { return c.answer(ctx, pool, row) },
		func(a answer) error {
			lines++
			faults.add(a)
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
func isFile(path string, stdin io.Reader) bool {
	info, err := os.Stat(path)
	if path == files.Standard {
		file, ok := stdin.(interface{ Stat() (os.FileInfo, error) })
		if !ok {
			return false
		}
		info, err = file.Stat()
	}
	return err == nil && info.Mode().IsRegular()
}

// answer gives an error, and so ends the batch, if the flags do not suit the rules that every row has.
func (c *positionCommand) answer(ctx context.Context, pool *engines.Pool, row sheet.Row) (answer, error) {
	var object any
	a, err := answer{last: row.Last}, row.Err
	if err == nil {
		var suited bool
		if object, suited, err = c.analyzeRow(ctx, pool, row); !suited && !row.Ruled {
			return a, err
		}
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

// analyzeRow reports too whether the flags suit the row's rules.
func (c *positionCommand) analyzeRow(ctx context.Context, pool *engines.Pool, row sheet.Row) (analysis *engine.Analysis, suited bool, err error) {
	rules := row.State.Rules()
	throw, err := c.throw(rules)
	if err != nil {
		return nil, false, err
	}
	analysis, err = engines.Use(pool, rules, func(e *engine.Engine) (*engine.Analysis, error) {
		suited = true
		return c.analyze(ctx, e, thrown(row.State, throw), row.Number)
	})
	return analysis, suited, err
}

// faults keeps the fault that decides the exit status: the first, unless a later one is
// graver than a bad line.
type faults struct {
	chief error
	count int
}

func (f *faults) add(a answer) {
	if a.fault == nil {
		return
	}
	f.count++
	if f.chief == nil || errors.Is(f.chief, game.ErrBadInput) && (a.last || !errors.Is(a.fault, game.ErrBadInput)) {
		f.chief = a.fault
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
