package advice

import (
	"math"

	"github.com/senet/senet/internal/base/spread"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/senet"
)

// sides is how many players' figures a game holds.
const sides = 2

// marks are those of a review, mildest first.
var marks = [...]review.Mark{review.Doubtful, review.Error, review.Blunder}

// tally is what one game has shown.
type tally struct {
	trials    []trial // by habit
	throws    [senet.MaxThrow + 1]stakes
	estimated bool // some value was not exact
}

// weigh adds a throw. options come best first.
func (t *tally) weigh(habits []habit, luck float64, options []option) {
	t.throws[options[0].throw].weigh(luck, options)
	if len(options) > 1 {
		for i, h := range habits {
			t.trials[i].weigh(h, options)
		}
	}
}

// trial adds up the choices in which a habit has moves on both sides.
type trial struct {
	choices float64
	right   float64 // those in which its best move is at least as good as its rivals' best
	edge    float64 // how much more its moves were worth than its rivals', on average within a choice
	cost    float64 // of its best move against theirs, where it is wrong
	gain    float64 // the same, where it is right
}

func (t *trial) weigh(h habit, options []option) {
	var losses [2]spread.Sample
	var least [2]float64
	for _, o := range options {
		side := 0
		if !h.follows(o) {
			if side = 1; h.rivals != nil && !h.rivals(o) {
				continue
			}
		}
		if losses[side].Add(o.loss); losses[side].Count == 1 {
			least[side] = o.loss
		}
	}
	if losses[0].Count == 0 || losses[1].Count == 0 {
		return
	}
	t.choices++
	if least[0] <= least[1] {
		t.right++
	}
	t.edge += losses[1].Mean - losses[0].Mean
	t.cost += max(least[0]-least[1], 0)
	t.gain += max(least[1]-least[0], 0)
}

// trials is a habit's trial in each game. The choices of one game are alike, so margins take games as the samples.
type trials struct {
	right, edge ratio // to the choices
	cost, gain  spread.Sample
}

func (all *trials) add(t trial) {
	all.right.add(t.right, t.choices)
	all.edge.add(t.edge, t.choices)
	all.cost.Add(t.cost / sides)
	all.gain.Add(t.gain / sides)
}

// ratio is the sum of some numbers x over that of their partners n.
type ratio struct {
	x, n, xx, xn, nn float64 // sums
	samples          int     // with an n above 0
}

func (r *ratio) add(x, n float64) {
	if n > 0 {
		r.x, r.n, r.xx, r.xn, r.nn, r.samples = r.x+x, r.n+n, r.xx+x*x, r.xn+x*n, r.nn+n*n, r.samples+1
	}
}

// fewestSamples is the least that show how far a ratio varies.
const fewestSamples = 10

// mean returns the ratio with its 95% margin, which is 1 if the samples are too few to tell.
func (r ratio) mean() (mean, margin float64) {
	if mean = r.x / r.n; r.samples < fewestSamples {
		return mean, 1
	}
	return mean, 1.96 * math.Sqrt(max(r.xx-2*mean*r.xn+mean*mean*r.nn, 0)) / r.n
}

// stakes adds up what hangs on a throw.
type stakes struct {
	throws, choices float64
	luck, swing     float64             // the throw's luck, and its size
	randomLoss      float64             // what choosing at random would lose
	marked          [len(marks)]float64 // how many such choices would earn each mark
}

func (s *stakes) weigh(luck float64, options []option) {
	s.throws, s.luck, s.swing = s.throws+1, s.luck+luck, s.swing+math.Abs(luck)
	if len(options) == 1 {
		return
	}
	s.choices++
	share := 1 / float64(len(options))
	for _, o := range options {
		s.randomLoss += share * o.loss
		for i, mark := range marks {
			if review.MarkOf(o.loss) == mark {
				s.marked[i] += share
			}
		}
	}
}

func (s *stakes) add(other stakes) {
	s.throws, s.choices, s.randomLoss = s.throws+other.throws, s.choices+other.choices, s.randomLoss+other.randomLoss
	s.luck, s.swing = s.luck+other.luck, s.swing+other.swing
	for i, count := range other.marked {
		s.marked[i] += count
	}
}
