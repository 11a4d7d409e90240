package lookahead

import (
	"context"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

// A Game says what each throw leads to, which is all that learning and play need of it. A rule set
// is one, by Under, and an app's program is another. It is safe for concurrent use.
type Game interface {
	Start() senet.Position
	// Expand sets outcomes[i] to those of positions[i], whose game is not over. It reuses their memory.
	Expand(ctx context.Context, positions []senet.Position, outcomes []Outcomes) error
}

// AnyBoard is a rule set that allows every position of any Game: up to seven pieces a side, on any squares.
var AnyBoard = must.Get(senet.ParseRules("seven,water=stay"))

// Outcomes is what can follow one position.
type Outcomes struct {
	Turn      senet.Side // who throws there
	Throws    []Throw
	Positions []senet.Position
}

// A Throw is anything that chance decides before a choice.
type Throw struct {
	Odds       float64
	First, End int // it leads to Positions[First:End], which is never empty
}

// Choices returns the positions that a throw can lead to.
func (o *Outcomes) Choices(t Throw) []senet.Position { return o.Positions[t.First:t.End] }

// Draw returns the throw that a number from 0 to 1 stands for.
func (o *Outcomes) Draw(lot float64) Throw {
	last := len(o.Throws) - 1
	for _, t := range o.Throws[:last] {
		if lot -= t.Odds; lot < 0 {
			return t
		}
	}
	return o.Throws[last]
}

// Best returns the thrower's chance after the best choice of a throw. wins has the chance of
// the side to throw in each of the Positions.
func (o *Outcomes) Best(t Throw, wins []float64) (best float64) {
	for i := t.First; i < t.End; i++ {
		best = max(best, For(o.Turn, o.Positions[i], wins[i]))
	}
	return best
}

// Mean is Best averaged over the throws.
func (o *Outcomes) Mean(wins []float64) (win float64) {
	for _, t := range o.Throws {
		win += float64(t.Odds * o.Best(t, wins)) // not fused, as in Step.Mean
	}
	return win
}

// For turns the chance of the side to throw in p into that of a given side.
func For(side senet.Side, p senet.Position, win float64) float64 {
	if p.Turn == side {
		return win
	}
	return 1 - win
}

// Under returns a rule set as a Game. Its throws are in ascending order, and it gives no error.
func Under(rules senet.Rules) Game { return ruled{rules} }

type ruled struct{ senet.Rules }

func (g ruled) Expand(_ context.Context, positions []senet.Position, outcomes []Outcomes) error {
	var s Step
	for i, p := range positions {
		s.Expand(g.Rules, p)
		o := &outcomes[i]
		o.Turn, o.Throws, o.Positions = p.Turn, o.Throws[:0], append(o.Positions[:0], s.Children()...)
		for _, b := range s.Throws() {
			o.Throws = append(o.Throws, Throw{b.Odds(), b.First, b.End})
		}
	}
	return nil
}
