package solver

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// This file shares rows out among threads. Nothing in it changes a value.

// level is the least sum of squares in a block. Forward play out of a block always
// raises it, so blocks of one level have no need of each other.
func level(b index.Block) (sum int) {
	for square := range b.Rear.Squares() {
		sum += int(square)
	}
	return sum + b.Free*int(b.From) + b.Free*(b.Free-1)/2
}

func rowsOf(b index.Block) int64 { return b.End - b.First }

// byLevel sorts blocks into an order of solving, with the largest first in each
// level, and returns the levels.
func byLevel(blocks []index.Block, level func(index.Block) int) (levels [][]index.Block) {
	slices.SortStableFunc(blocks, func(a, b index.Block) int {
		return cmp.Or(level(b)-level(a), cmp.Compare(rowsOf(b), rowsOf(a)))
	})
	for first, end := 0, 1; end <= len(blocks); end++ {
		if end == len(blocks) || level(blocks[end]) != level(blocks[first]) {
			levels, first = append(levels, blocks[first:end]), end
		}
	}
	return levels
}

// newBlock returns a block for one worker to settle alone or, if there is none, for the job's threads to share.
func (w *work) newBlock(ctx context.Context, rows index.Block, alone crew) *block {
	b := &block{work: w, Block: rows, due: make([]bool, rowsOf(rows)), crew: w.atWork, passOver: w.shared(ctx, rows)}
	if alone != nil {
		b.crew = func() crew { return alone }
		b.passOver = func(p *pass) effect { return w.passOver(ctx, alone[0], rows, p) }
	}
	return b
}

// eachBlock settles the blocks of a part, each after those that it leads to, and from a guess if one is asked for.
func (w *work) eachBlock(ctx context.Context, part index.Part, guess bool, settle func(*block) error) error {
	for _, blocks := range byLevel(part.Blocks(), level) {
		errs := make([]error, len(blocks))
		do := func(alone crew, i int) {
			b := w.newBlock(ctx, blocks[i], alone)
			if guess {
				b.guess(ctx)
			}
			errs[i] = settle(b)
		}
		large := worthSharing(blocks, w.share())
		for i := range large {
			do(nil, i)
		}
		w.atWork().run(ctx, len(blocks)-large, nil, func(alone crew, task int) { do(alone, large+task) })
		if err := cmp.Or(ctx.Err(), cmp.Or(errs...)); err != nil {
			return err
		}
	}
	return nil
}

// A block of fewRows is never shared. One of manyRows always is, so that it can take up
// threads that come free.
const fewRows, manyRows = 1000, 30_000

// worthSharing returns how many of a level's largest blocks would each keep one thread
// busy for longer than the rest keep the others.
func worthSharing(blocks []index.Block, threads int) (count int) {
	var rest int64
	for _, b := range blocks {
		rest += rowsOf(b)
	}
	for _, b := range blocks {
		if rows := rowsOf(b); rows < fewRows || rows < manyRows && rows*int64(threads) <= rest {
			break
		}
		count, rest = count+1, rest-rowsOf(b)
	}
	return count
}

// shared returns a pass over a block that the job's threads share.
//
// It takes the block's runs by the sum of their fixed squares. A forward move out of a
// run raises that sum and any other lowers it, so each row reads just what it would
// in the plain order of rows.
func (w *work) shared(ctx context.Context, b index.Block) func(*pass) effect {
	var runs []index.Block
	var after []int
	return func(p *pass) (did effect) {
		c := w.atWork()
		if len(c) == 1 {
			return w.passOver(ctx, c[0], b, p)
		}
		if runs == nil {
			runs = w.runs(b)
			for _, level := range byLevel(runs, func(run index.Block) int { return level(index.Block{Rear: run.Rear}) }) {
				after = append(after, slices.Repeat([]int{len(after)}, len(level))...)
			}
		}
		var mutex sync.Mutex
		c.run(ctx, len(runs), func(i int) int { return after[i] }, func(alone crew, i int) {
			step := w.passOver(ctx, alone[0], runs[i], p)
			mutex.Lock()
			did.add(step)
			mutex.Unlock()
		})
		return did
	}
}

const (
	runsEach = 24      // no run is more than this fraction of a thread's share
	manyRuns = 1 << 16 // unless there are this many
)

// runs splits a block by fixing the squares of more and more of its rearmost pieces.
func (s *Settler) runs(b index.Block) []index.Block {
	runs := []index.Block{b}
	for runs[0].Free > 1 && len(runs) < manyRuns && rowsOf(runs[len(runs)-1])*runsEach*int64(len(s.crew)) > rowsOf(b) {
		var finer []index.Block
		for _, run := range runs {
			for square := senet.Last; square >= run.From; square-- {
				if share := s.table.Block(run.Rear|square.Bit(), square+1); s.rules.Squares().Has(square) && rowsOf(share) > 0 {
					finer = append(finer, share)
				}
			}
		}
		runs = finer
	}
	return runs
}
