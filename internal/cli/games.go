package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/text/record"
)

// GameFiles is the records that a command line names.
type GameFiles struct {
	Paths []string
	Stdin io.Reader
	Rules game.Rules // for a game with no Rules tag
	Only  int        // the one game of each file that is wanted, or 0 for all
}

// FiledGame is a game and its place, or else a fault in a game or in a whole file.
type FiledGame struct {
	*record.Record
	Path   string
	Number int
	Err    error
}

// All yields the games in order. It goes on after a fault, with the next game or the next file.
func (f GameFiles) All(ctx context.Context) iter.Seq[FiledGame] {
	return func(yield func(FiledGame) bool) {
		for _, path := range f.Paths {
			if ctx.Err() != nil || !f.read(ctx, path, yield) {
				return
			}
		}
	}
}

// read yields the games of one file, and reports whether more are wanted.
func (f GameFiles) read(ctx context.Context, path string, yield func(FiledGame) bool) bool {
	input, err := textfile.Open(path, f.Stdin)
	if err != nil {
		return yield(FiledGame{Path: path, Err: err})
	}
	defer input.Close()
	defer context.AfterFunc(ctx, func() { input.Close() })() // so that Ctrl-C ends a long search for a game
	number := 0
	for played, err := range record.Read(input, f.Rules) {
		number++
		g := FiledGame{played, path, number, nil}
		if err != nil {
			g.Err = fmt.Errorf("%s: %w", files.Name(path), err)
		}
		switch {
		case ctx.Err() != nil:
			return false
		case g.EndsFile() || number == f.Only:
			return yield(g)
		case f.Only == 0 && !yield(g):
			return false
		}
	}
	return f.Only == 0 || yield(FiledGame{Path: path, Err: badinput.Errorf("%s has no game %d: its last is game %d", files.Name(path), f.Only, number)})
}

// EndsFile reports whether it is a fault that is not one game's.
func (g FiledGame) EndsFile() bool { return g.Err != nil && !errors.As(g.Err, new(record.GameError)) }
