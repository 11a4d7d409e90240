package export

import (
	"context"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// Table is the positions with cones to throw that have so many pieces on the board,
// and none of them behind a square.
type Table struct {
	Rules        senet.Rules
	Mine, Theirs int
	From         senet.Square

	Values   lookahead.Values // called from several threads at once
	Threads  int
	Progress func(done, total int64)
}

// TableName is the name of the Table with so many pieces, as in "2v3".
func TableName(mine, theirs int) string { return fmt.Sprintf("%dv%d", mine, theirs) }

// blockPositions is about how many positions a thread works out at a time.
const blockPositions = 2048

// Write writes the table's positions in the order of their rows and lanes.
func (t Table) Write(ctx context.Context, w io.Writer, out Output) error {
	return out.write(w, func(w io.Writer) error {
		if out.Format == Raw {
			return t.writeRaw(ctx, w)
		}
		var c columns
		for _, chance := range t.Rules.Chances() {
			c.best = append(c.best, fmt.Sprint("best_", chance.Throw))
		}
		s := newSheet(w, out, c)
		if err := t.stream(ctx, t.sheetRow, s.write); err != nil {
			return err
		}
		return s.finish()
	})
}

func (t Table) writeRaw(ctx context.Context, w io.Writer) error {
	rows, perRow := t.size()
	header := rawHeader{
		Layout: layoutOf(t.Rules), Mine: uint8(t.Mine), Theirs: uint8(t.Theirs), From: uint8(t.From),
		Fingerprint: t.Rules.Fingerprint(), Positions: rows * perRow,
	}
	if err := header.write(w); err != nil {
		return err
	}
	return t.stream(ctx, t.valueRow, func(rows []row) error { return writeCells(w, rows) })
}

func (t Table) valueRow(p senet.Position) (row, error) {
	win, err := t.Values(p)
	return row{win: win}, err
}

func (t Table) sheetRow(p senet.Position) (row, error) {
	r, err := t.valueRow(p)
	if err != nil {
		return r, err
	}
	step, err := t.Values.Step(t.Rules, p)
	if err != nil {
		return r, err
	}
	r.position, r.best = t.Rules.Format(p), make([]senet.Square, len(step.Throws()))
	for i, throw := range step.Throws() {
		r.best[i] = step.Moves[throw.Best].From
	}
	return r, nil
}

func (t Table) index() *index.Table { return index.For(t.Rules, t.Mine, t.Theirs) }

// size returns the number of the table's rows, and of positions in each.
func (t Table) size() (rows, perRow int64) {
	for range t.positions(0, 1) {
		perRow++
	}
	return t.index().RowsFrom(t.From), perRow
}

// Empty reports whether the table's pieces do not fit on the squares from From on.
func (t Table) Empty() bool { return t.index().RowsFrom(t.From) == 0 }

// Draw returns one of the positions of a table that is not Empty, each as often as another.
func (t Table) Draw(rng *rand.Rand) senet.Position {
	row := rng.Int64N(t.index().RowsFrom(t.From))
	positions := slices.Collect(t.positions(row, row+1))
	return positions[rng.IntN(len(positions))]
}

// positions yields those of some rows. A scored game's tables keep one cell for each lead in
// pieces brought off, but here every score has its own position, to be looked up by.
func (t Table) positions(first, end int64) iter.Seq[senet.Position] {
	table := t.index()
	var mineOff, theirsOff uint8
	if t.Rules.Scored() {
		mineOff, theirsOff = uint8(t.Rules.Pieces()-t.Mine), uint8(t.Rules.Pieces()-t.Theirs)
	}
	colourings := index.For(senet.Rules{}, t.Mine, t.Theirs).Lanes
	return func(yield func(senet.Position) bool) {
		for _, occupied := range table.Range(first, end) {
			for lane := range colourings {
				p := table.Position(occupied, lane)
				if p.Mine.Count() != t.Mine {
					continue
				}
				for p.MineOff = 0; p.MineOff <= mineOff; p.MineOff++ {
					for p.TheirsOff = 0; p.TheirsOff <= theirsOff; p.TheirsOff++ {
						if !yield(p) {
							return
						}
					}
				}
			}
		}
	}
}

// stream works out blocks of rows on several threads, and writes them in order.
func (t Table) stream(ctx context.Context, fill func(senet.Position) (row, error), write func([]row) error) error {
	rows, perRow := t.size()
	step := blockPositions/perRow + 1
	var done int64
	return parallel.Map(ctx, t.Threads, parallel.Count(0, int((rows+step-1)/step)), func(_ context.Context, block int) ([]row, error) {
		first, filled := int64(block)*step, make([]row, 0, step*perRow)
		for p := range t.positions(first, min(first+step, rows)) {
			r, err := fill(p)
			if err != nil {
				return nil, err
			}
			filled = append(filled, r)
		}
		return filled, nil
	}, func(filled []row) error {
		done += int64(len(filled))
		t.Progress(done, rows*perRow)
		return write(filled)
	})
}
