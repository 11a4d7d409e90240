package solver

import (
	"cmp"
	"context"

	"github.com/senet/senet/internal/tables/index"
)

// Checkpoint keeps a table between two sweeps.
type Checkpoint interface {
	// Load fills cells and at with what was last kept. If it returns false they may hold anything.
	Load(cells []uint16, at *Progress) bool
	// Offer is called before each sweep, and need not keep every one.
	Offer(cells []uint16, at *Progress) error
}

// Supply brings into the arena what a part Reads, and may take out what other parts do.
type Supply func(context.Context, index.Part) error

// settleWhole settles a table as one block, under rules that are not solved ByParts.
func (w *work) settleWhole(ctx context.Context, from Progress) (attempt, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	supply := func(part index.Part) bool {
		if w.Supply != nil && ctx.Err() == nil {
			if err := w.Supply(ctx, part); err != nil {
				fail(err)
			}
		}
		return ctx.Err() == nil
	}

	b, cells := w.newBlock(ctx, w.table.Block(0, 1), nil), w.arena.Rows(w.table, 0, w.table.Rows)
	switch {
	case from.Care > 0:
		b.Progress = from
	case w.Checkpoint != nil && w.Checkpoint.Load(cells, &b.Progress):
		w.count(&w.tally.Others, w.table.Rows*int64(w.credit(int(b.Sweeps))))
	default:
		b.Progress = Progress{}
		for _, part := range w.Parts {
			if !supply(part) || w.eachBlock(ctx, part, true, (*block).sketch) != nil {
				return attempt{}, context.Cause(ctx)
			}
		}
	}
	w.takeCare(b.Care)
	if w.Supply != nil {
		b.passOver = w.partByPart(ctx, supply)
	}
	stuck, err := b.settle(ctx, func() error {
		if w.Checkpoint == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		return w.Checkpoint.Offer(cells, &b.Progress)
	})
	return attempt{b.Progress, stuck}, cmp.Or(context.Cause(ctx), err)
}

// partByPart returns a pass over the table that finishes with each part before it begins the next.
func (w *work) partByPart(ctx context.Context, supply func(index.Part) bool) func(*pass) effect {
	passes := make([][]func(*pass) effect, len(w.Parts))
	for i, part := range w.Parts {
		for _, b := range part.Cover() {
			passes[i] = append(passes[i], w.shared(ctx, b))
		}
	}
	return func(p *pass) (did effect) {
		for i, part := range w.Parts {
			if p.takesAny(part.First, part.End) && supply(part) {
				for _, passOver := range passes[i] {
					did.add(passOver(p))
				}
			}
		}
		return did
	}
}
