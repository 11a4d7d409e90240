// Advice measures the usual advice on Senet against the full tables, over games of perfect
// play, and prints the tables of docs/strategy.md and the shares of the marks.
package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/senet"
)

func main() {
	cli.Program{Name: "advice", Summary: "Measure the usual advice against the full tables.", Command: &command{}}.Main()
}

type command struct {
	cli.RulesFlag
	cli.DBFlag
	cli.SeedFlag
	Games int `default:"2000" min:"2" max:"1000000" placeholder:"N" help:"Games of perfect play to draw the choices from."`
}

func (c *command) Run(ctx context.Context, console *cli.Console) error {
	rules, ok := c.Rules.Senet()
	if !ok || !rules.HasWater() {
		return badinput.Errorf("the advice is about pairs, blockades and the water, which %s does not have", c.Rules)
	}
	e, err := engine.Open(engine.Options{Rules: c.Rules, DB: c.DB, NoBook: true})
	if err != nil {
		return err
	}
	defer e.Close()
	if solved, err := e.Solved(c.Rules.Start()); err != nil {
		return err
	} else if !solved {
		return fmt.Errorf("this needs the full tables: run `solve --full --rules %s`", rules)
	}

	s := newSurvey()
	sticks := rand.New(rand.NewPCG(c.SeedOr(1), 0))
	progress := console.Progress("games")
	for err == nil && s.games < c.Games {
		err = s.play(ctx, e, c.Rules.Start(), sticks)
		progress.Update(int64(s.games), int64(c.Games), "")
	}
	if progress.Close(); err == nil {
		s.write(console.Out, rules)
	}
	return err
}

// anyThrow is the place, after those of the throws, of their total.
const anyThrow = senet.MaxThrow

// survey is what the games have shown so far.
type survey struct {
	games    int
	verdicts []verdict               // by usualAdvice
	throws   [anyThrow + 1]stakes    // from 1
	marks    map[review.Mark]float64 // how many choices would earn each, if made at random
}

func newSurvey() *survey {
	return &survey{verdicts: make([]verdict, len(usualAdvice)), marks: map[review.Mark]float64{}}
}

// play adds one game of perfect play.
func (s *survey) play(ctx context.Context, e *engine.Engine, state game.State, sticks *rand.Rand) error {
	s.games++
	for i := range s.verdicts {
		s.verdicts[i].edges = append(s.verdicts[i].edges, sum{})
	}
	for state.Step() != game.Over && ctx.Err() == nil {
		thrown := state.Apply(e.Rules().ThrowOf(sticks.Uint64())).(game.Senet)
		analysis, err := e.Analyze(ctx, thrown, engine.Limits{Depth: 1})
		if err != nil {
			return err
		}
		moves := analysis.Throws[0].Moves
		options := make([]option, len(moves))
		for i, m := range moves {
			after, _ := thrown.Game.Play(thrown.Position, thrown.Throw, m.Action.Move)
			options[i] = option{m.Action.Move, thrown.Game, thrown.Throw, thrown.Position, after.For(thrown.Position.Turn), m.Loss}
			s.marks[review.MarkOf(m.Loss)] += 1 / float64(len(moves))
		}
		for i, a := range usualAdvice {
			s.verdicts[i].weigh(a, options)
		}
		luck := moves[0].Win - analysis.Win
		s.throws[thrown.Throw-1].weigh(luck, options)
		s.throws[anyThrow].weigh(luck, options)
		state = thrown.Apply(moves[0].Action)
	}
	return ctx.Err()
}

// write prints Markdown. Figures for a game are one side's.
func (s *survey) write(w io.Writer, rules senet.Rules) {
	sides := 2 * float64(s.games)
	points := func(value float64) string { return chancetext.Points(value, true) }

	fmt.Fprint(w, "| Advice | Choices a game | Right | Edge | Cost a game |\n|---|--:|--:|--:|--:|\n")
	for i, v := range s.verdicts {
		if v.choices > 0 {
			edge, margin := v.edge()
			fmt.Fprintf(w, "| %s | %.1f | %.0f%% | %s ± %s | %s |\n", usualAdvice[i].text, float64(v.choices)/sides,
				100*float64(v.right)/float64(v.choices), chancetext.Swing(edge, true), points(margin), points(v.cost/sides))
		}
	}

	fmt.Fprint(w, "\n| Throw | Choices a game | At stake a choice | At stake a game | Mean luck | Size of luck a throw | Size of luck a game |\n|---|--:|--:|--:|--:|--:|--:|\n")
	for i, t := range s.throws {
		name := "Any"
		if i < anyThrow {
			if name = fmt.Sprint(i + 1); rules.Weight(senet.Throw(i+1)) == 0 {
				continue
			}
		}
		fmt.Fprintf(w, "| %s | %.1f | %s | %s | %s | %s | %s |\n", name, float64(t.randomLoss.count)/sides,
			points(t.randomLoss.mean()), points(t.randomLoss.total/sides),
			chancetext.Swing(t.luck.mean(), true), points(t.swing.mean()), points(t.swing.total/sides))
	}

	fmt.Fprint(w, "\n| Mark | Share of random choices |\n|---|--:|\n")
	for _, mark := range [...]review.Mark{review.Doubtful, review.Error, review.Blunder} {
		fmt.Fprintf(w, "| %s | %.0f%% |\n", mark, 100*s.marks[mark]/float64(s.throws[anyThrow].randomLoss.count))
	}
}
