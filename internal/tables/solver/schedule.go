package solver

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/senet/senet/internal/base/yield"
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

// method settles a block that has been guessed, by passes over it, and returns how many sweeps that took.
type method func(ctx context.Context, b index.Block, pass func(sweep) effect) (sweeps int, err error)

// eachBlock guesses and settles the blocks of a part, and returns the most sweeps that one took.
func (s *Settler) eachBlock(ctx context.Context, part index.Part, settle method) (sweeps int, err error) {
	for _, blocks := range byLevel(part.Blocks(), level) {
		taken, errs := make([]int, len(blocks)), make([]error, len(blocks))
		large := worthSharing(blocks, len(s.threads()))
		for i, b := range blocks[:large] {
			s.guessShared(ctx, b)
			taken[i], errs[i] = settle(ctx, b, s.shared(ctx, b))
		}
		s.threads().run(ctx, len(blocks)-large, nil, func(w *worker, task int) {
			i := large + task
			s.guess(blocks[i], blocks[i].First, blocks[i].End)
			taken[i], errs[i] = settle(ctx, blocks[i], func(sw sweep) effect { return s.sweepRows(ctx, w, blocks[i], sw) })
		})
		if err := cmp.Or(ctx.Err(), cmp.Or(errs...)); err != nil {
			return 0, err
		}
		sweeps = max(sweeps, slices.Max(taken))
	}
	return sweeps, nil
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
func (s *Settler) shared(ctx context.Context, b index.Block) func(sweep) effect {
	var runs []index.Block
	var after []int
	return func(sw sweep) (did effect) {
		c := s.threads()
		if len(c) == 1 {
			return s.sweepRows(ctx, c[0], b, sw)
		}
		if runs == nil {
			runs = s.runs(b)
			for _, level := range byLevel(runs, func(run index.Block) int { return level(index.Block{Rear: run.Rear}) }) {
				after = append(after, slices.Repeat([]int{len(after)}, len(level))...)
			}
		}
		var mutex sync.Mutex
		c.run(ctx, len(runs), func(i int) int { return after[i] }, func(w *worker, i int) {
			step := s.sweepRows(ctx, w, runs[i], sw)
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

// sweepRows makes a pass on one thread, pausing often enough to report progress and to notice a stop.
func (s *Settler) sweepRows(ctx context.Context, w *worker, rows index.Block, sw sweep) (did effect) {
	const stretch = 1 << 10
	for first := rows.First; first < rows.End && ctx.Err() == nil; first += stretch {
		yield.Now(ctx)
		end := min(first+stretch, rows.End)
		did.add(w.solve(first, end, sw))
		s.tally.Solved.Add((end - first) * int64(sw.credit))
	}
	return did
}
