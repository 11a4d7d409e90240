// Package advice measures the usual advice on Senet under any rule set. It plays games of best play,
// and looks at every choice in which some moves follow a habit and some do not.
package advice

import (
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/senet"
)

// Report marshals to the object that `analyze advice --json` prints. Chances and losses are
// fractions of a win, figures for a game are one side's, and margins are at 95%.
type Report struct {
	Rules   game.Rules `json:"rules"`
	Exact   bool       `json:"exact"`             // every move had an exact value, so the margins cover all the doubt
	Network string     `json:"network,omitempty"` // that gave the others, if it is borrowed
	Games   int        `json:"games"`
	Seed    uint64     `json:"seed"`

	Habits []Habit  `json:"habits"` // those that came up
	Throws []Stakes `json:"throws"`
	Any    Stakes   `json:"any_throw"`
	// Marks is the share of choices that would earn each, if they were made at random.
	Marks map[review.Mark]float64 `json:"marks"`

	Opening *engine.Analysis `json:"opening"`
}

// Habit is how a piece of advice fares, in the choices where it can be followed or not.
type Habit struct {
	Habit    string  `json:"habit"`
	Verdict  Verdict `json:"verdict"`
	Sentence string  `json:"sentence"`
	Choices  float64 `json:"choices"` // a game

	// Right is how often its best move is at least as good as the best of the others.
	Right       float64 `json:"right"`
	RightMargin float64 `json:"right_margin"`
	// Edge is how much more its moves are worth than the others, on average.
	Edge       float64 `json:"edge"`
	EdgeMargin float64 `json:"edge_margin"`
	// Cost is the loss in a game from always following it, as well as that can be done.
	Cost       float64 `json:"cost"`
	CostMargin float64 `json:"cost_margin"`
	// NeverCost is the same for never following it.
	NeverCost       float64 `json:"never_cost"`
	NeverCostMargin float64 `json:"never_cost_margin"`

	// Telling is false for a case of another habit that has the same verdict, or none.
	Telling bool `json:"-"`
}

// Stakes is what hangs on a throw. What is at stake is the loss of a random choice.
type Stakes struct {
	Throw         int     `json:"throw,omitempty"`
	Choices       float64 `json:"choices"` // a game
	Stake         float64 `json:"stake"`   // a choice
	StakeAGame    float64 `json:"stake_a_game"`
	Luck          float64 `json:"luck"`      // the mean
	LuckSize      float64 `json:"luck_size"` // the same, without its sign
	LuckSizeAGame float64 `json:"luck_size_a_game"`
}

// usualThrows is the length of the games that give a first answer, which take some seconds.
const usualThrows = 200_000

// Usually is the match.Options.Share of a first answer.
func Usually(_, throws int) float64 { return float64(throws) / usualThrows }

// Measure plays the games of options. If it is interrupted after some, their Report comes with the error.
func Measure(ctx context.Context, e *engine.Engine, options match.Options) (*Report, error) {
	rules, ok := e.Rules().Senet()
	if !ok {
		return nil, badinput.Errorf("mehen has no habit to keep, since best play is a matter of odds: `analyze --rules mehen POSITION` gives them")
	}
	opening, err := e.Examine(ctx, e.Rules().Start(), engine.Limits{})
	if err != nil {
		return nil, err
	}
	r, habits := &Report{Rules: e.Rules(), Exact: true, Seed: options.Seed, Opening: opening}, habitsFor(rules)
	tried := make([]trials, len(habits))
	var throws [senet.MaxThrow + 1]stakes
	err = match.Rounds(ctx, options, 1,
		func(ctx context.Context, number, _ int) (*tally, int, error) {
			return play(ctx, e, habits, options.Seed, number)
		},
		func(_ int, t *tally) error {
			r.Games, r.Exact = r.Games+1, r.Exact && !t.estimated
			for i, trial := range t.trials {
				tried[i].add(trial)
			}
			for i, s := range t.throws {
				throws[i].add(s)
			}
			return nil
		})
	if err != nil && (r.Games == 0 || ctx.Err() == nil) {
		return nil, err
	}
	if !r.Exact {
		r.Network = e.BorrowedNetwork()
	}
	r.addHabits(habits, tried)
	r.addThrows(throws[:])
	return r, err
}

// play tallies one game, in which each move is the one with the best value, and counts its throws.
func play(ctx context.Context, e *engine.Engine, habits []habit, seed uint64, number int) (t *tally, throws int, err error) {
	t = &tally{trials: make([]trial, len(habits))}
	sticks := seeded.Rand(seed, "advice", number)
	var options []option
	for state := e.Rules().Start(); state.Step() != game.Over && throws < match.MaxTurns; throws++ {
		if err := ctx.Err(); err != nil { // which a look-up would not notice
			return nil, 0, err
		}
		s := state.Apply(e.Rules().ThrowOf(sticks.Uint64())).(game.Senet)
		analysis, err := e.Analyze(ctx, s, engine.Limits{Depth: 1})
		if err != nil {
			return nil, 0, err
		}
		way, _ := s.Game.Way(s.Position, s.Throw)
		options = options[:0]
		for _, m := range analysis.Choices {
			after, _ := s.Game.Play(s.Position, s.Throw, m.Action.Move)
			options = append(options, option{m.Action.Move, s.Game, s.Throw, way, s.Position, after.For(s.Position.Turn), m.Loss})
			t.estimated = t.estimated || !m.Exact
		}
		t.weigh(habits, analysis.Choices[0].Win-analysis.Win, options)
		state = s.Apply(analysis.Choices[0].Action)
	}
	return t, throws, nil
}

func (r *Report) addHabits(habits []habit, tried []trials) {
	r.Habits = []Habit{}
	var wider Verdict
	for i, t := range tried {
		if t.right.n == 0 {
			continue
		}
		h := Habit{
			Habit: habits[i].text, Choices: t.right.n / float64(sides*r.Games),
			Cost: t.cost.Mean, CostMargin: t.cost.Margin(), NeverCost: t.gain.Mean, NeverCostMargin: t.gain.Margin(),
		}
		h.Right, h.RightMargin = t.right.mean()
		h.Edge, h.EdgeMargin = t.edge.mean()
		h.Verdict = h.judge()
		h.Sentence = h.say(r.Exact)
		if !habits[i].narrows {
			wider = h.Verdict
		}
		h.Telling = h.Verdict != Unsure && (!habits[i].narrows || h.Verdict != wider && h.Verdict != Depends)
		r.Habits = append(r.Habits, h)
	}
}

func (r *Report) addThrows(throws []stakes) {
	played := float64(sides * r.Games)
	summed := func(throw int, s stakes) Stakes {
		return Stakes{
			Throw: throw, Choices: s.choices / played, Stake: s.randomLoss / max(s.choices, 1), StakeAGame: s.randomLoss / played,
			Luck: s.luck / s.throws, LuckSize: s.swing / s.throws, LuckSizeAGame: s.swing / played,
		}
	}
	var all stakes
	for throw, s := range throws {
		if all.add(s); s.throws > 0 {
			r.Throws = append(r.Throws, summed(throw, s))
		}
	}
	r.Any, r.Marks = summed(0, all), map[review.Mark]float64{}
	for i, mark := range marks {
		r.Marks[mark] = all.marked[i] / max(all.choices, 1)
	}
}
