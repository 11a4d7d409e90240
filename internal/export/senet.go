package export

import (
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/lookahead"
	"github.com/senet/senet/internal/parallel"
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
		s := newSheet(w, out.Format, c)
		if err := t.stream(ctx, t.sheetRow, s.write); err != nil {
			return err
		}
		return s.finish()
	})
}

func (t Table) writeRaw(ctx context.Context, w io.Writer) error {
	rows, perRow := t.size()
	header := rawHeader{
		Layout: rawSenet, Mine: uint8(t.Mine), Theirs: uint8(t.Theirs), From: uint8(t.From),
		Fingerprint: t.Rules.Fingerprint(), Positions: rows * perRow,
	}
	if t.Rules.Game() == senet.Bell {
		header.Layout = rawBell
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
	chances := t.Rules.Chances()
	r.position, r.best = t.Rules.Format(p), make([]senet.Square, len(chances))
	for i, chance := range chances {
		move, _, err := t.Values.Best(t.Rules, p, chance.Throw)
		if err != nil {
			return r, err
		}
		r.best[i] = move.From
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

// positions yields those of some rows. Bell's tables keep one cell for each lead in
// pieces brought off, but here every score has its own position, to be looked up by.
func (t Table) positions(first, end int64) iter.Seq[senet.Position] {
	table := t.index()
	var mineOff, theirsOff uint8
	if t.Rules.Game() == senet.Bell {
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
