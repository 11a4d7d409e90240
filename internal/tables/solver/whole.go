package solver

import (
	"cmp"
	"context"

	"github.com/senet/senet/internal/tables/index"
)

// Checkpoint keeps a table between two sweeps.
type Checkpoint interface {
	// Load fills cells and at with what was last kept. If it returns false they may hold anything.
	Load(cells []uint16, at *State) bool
	// Offer is called before each sweep, and need not keep every one.
	Offer(cells []uint16, at *State) error
}

// Supply brings into the arena what a part Reads, and may take out what other parts do.
type Supply func(context.Context, index.Part) error

// SolveWhole settles a table under rules that are not solved ByParts. It resumes from and keeps up
// a checkpoint, unless that is nil. With no supply, the smaller tables must be in memory throughout.
func (s *Settler) SolveWhole(ctx context.Context, saved Checkpoint, supply Supply) (sweeps int, err error) {
	if s.err != nil {
		return 0, s.err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	eachPart := func(do func(index.Part) error) {
		for _, part := range s.table.Parts() {
			if supply != nil && ctx.Err() == nil {
				failIf(fail, supply(ctx, part))
			}
			if ctx.Err() == nil {
				failIf(fail, do(part))
			}
		}
	}

	b, cells := s.table.Block(0, 1), s.arena.Rows(s.table, 0, s.table.Rows)
	at := newState(b)
	switch {
	case saved != nil && saved.Load(cells, at):
		s.tally.Others.Add(rowsOf(b) * int64(s.credit(int(at.Sweeps))))
	case !s.guessed:
		at = newState(b)
		s.guessShared(ctx, b)
	default:
		at = newState(b)
		at.Progress = Progress{Sweeps: 1, Change: index.Won}
		eachPart(func(part index.Part) error {
			_, err := s.eachBlock(ctx, part, s.sketch)
			return err
		})
	}

	pass := s.shared(ctx, b)
	if supply != nil {
		pass = s.partByPart(ctx, eachPart)
	}
	sweeps, err = s.settleByHeat(ctx, b, pass, at, func() error {
		if saved == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		return saved.Offer(cells, at)
	})
	failIf(fail, err)
	eachPart(s.check)
	return sweeps, cmp.Or(context.Cause(ctx), err)
}

func failIf(fail context.CancelCauseFunc, err error) {
	if err != nil {
		fail(err)
	}
}

// partByPart returns a pass over the table that finishes with each part before it begins the next.
func (s *Settler) partByPart(ctx context.Context, eachPart func(func(index.Part) error)) func(sweep) effect {
	passes := map[index.Part][]func(sweep) effect{}
	for _, part := range s.table.Parts() {
		for _, b := range part.Cover() {
			passes[part] = append(passes[part], s.shared(ctx, b))
		}
	}
	return func(sw sweep) (did effect) {
		eachPart(func(part index.Part) error {
			for _, pass := range passes[part] {
				did.add(pass(sw))
			}
			return nil
		})
		return did
	}
}

// A sketch makes at most so many passes over a block that starts from its neighbours, or from halves.
const guessedPasses, roughPasses = 6, 20

// sketch settles a block as if no move led out of it to a later one. That is near enough to
// the truth to save most of the sweeps of the whole table, and it counts as the first of them.
func (s *Settler) sketch(ctx context.Context, b index.Block, pass func(sweep) effect) (int, error) {
	h, passes := newHeat(b, nil), guessedPasses
	if b.Rear == 0 {
		passes = roughPasses
	}
	sw := sweep{tolerance: roughTolerance, credit: s.credit(1), fence: &b, heat: h}
	change := pass(sw).change
	h.begin(settledChange+1, settledChange+1)
	for sw.credit, h.pass = 0, 1; h.pass < passes && change > settledChange; h.pass++ {
		change = pass(sw).change
	}
	return 1, ctx.Err()
}
