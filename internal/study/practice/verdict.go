package practice

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/reason"
)

// explain gives every answer its Verdict.
func (p *Puzzle) explain(ctx context.Context, e *engine.Engine) error {
	if p.State.Step() == game.Move {
		if err := p.findSequels(ctx, e); err != nil {
			return err
		}
	}
	for i := range p.Answers {
		p.Answers[i].Verdict = slices.DeleteFunc(p.verdict(p.Answers[i]), func(sentence string) bool { return sentence == "" })
	}
	return nil
}

// verdict gives a wrong answer's cost and its reason. After a right one it gives those of the
// answer that tempts.
func (p *Puzzle) verdict(a Answer) []string {
	best := p.Answers[0]
	if a.Mark != "" {
		return []string{
			fmt.Sprintf("%s: %s loses %s points.", usertext.Capital(string(a.Mark)), p.name(a), a.cost()),
			"Best is " + p.contrast(a) + ".", a.sequel,
		}
	}
	verdict := []string{fmt.Sprintf("Right: nothing is better than %s.", p.name(a))}
	if a.Loss > 0 {
		verdict[0] = fmt.Sprintf("Good enough: %s loses only %s points to %s.", p.name(a), a.cost(), p.name(best))
	}
	if i := slices.IndexFunc(p.Answers, func(a Answer) bool { return a.Played }); i >= 0 {
		trap := p.Answers[i]
		return append(verdict, fmt.Sprintf("In the game, %s lost %s.", p.name(trap), trap.cost()), trap.sequel)
	}
	if i := slices.IndexFunc(p.Answers, func(a Answer) bool { return a.Natural && a.Mark != "" }); i >= 0 {
		trap := p.Answers[i]
		return append(verdict, fmt.Sprintf("The natural move, %s, loses %s.", trap.Move, trap.cost()), trap.sequel)
	}
	return verdict
}

// contrast names the best answer, and what makes it better than a wrong one.
func (p *Puzzle) contrast(a Answer) string {
	best := p.Answers[0]
	if p.State.Step() != game.Move {
		return explained(p.name(best), best.Reason)
	}
	return cmp.Or(reason.Contrast(p.State, best.Action, a.Action), a.worseAfter,
		fmt.Sprintf("%s, which leaves you %s against %s", best.Move, chancetext.Percent(best.Win, best.Exact), chancetext.Percent(a.Win, a.Exact)))
}

func (a Answer) cost() string { return chancetext.Points(a.Loss, a.Exact) }

func (p *Puzzle) name(a Answer) string {
	return map[game.Step]string{game.Hide: "hiding ", game.Guess: "guessing "}[p.State.Step()] + a.Move
}

func explained(move, reason string) string {
	if reason == "" {
		return move
	}
	return fmt.Sprintf("%s (%s)", move, reason)
}

// explainNumbers says what each of Mehen's numbers stands to win, and how often best play chooses it.
func (p *Puzzle) explainNumbers(best *engine.Analysis) {
	stake, odds := "unless guessed, it ", best.Hide
	if p.State.Step() == game.Guess {
		stake, odds = "stops a marble that ", best.Guess
	}
	numbers := p.State.Actions()
	for i, number := range numbers {
		use := "leaves it out"
		if odds[i] > 0 {
			use = fmt.Sprintf("chooses it %.0f%% of the time", 100*odds[i])
		}
		unseen := game.Turn{number, numbers[(i+1)%len(numbers)]} // a wrong guess lets the marble move
		p.Answer(number).Reason = stake + reason.Turn(p.State.Origin(), unseen) + "; best play " + use
	}
}

// findSequels looks one throw past each wrong move, and past the best.
func (p *Puzzle) findSequels(ctx context.Context, e *engine.Engine) error {
	var best *engine.Analysis
	next := p.State.Apply(p.Answers[0].Action)
	for i, a := range p.Answers {
		after := p.State.Apply(a.Action)
		if i > 0 && a.Mark == "" || after.Step() == game.Over || next.Step() == game.Over || after.Actor() != next.Actor() {
			continue
		}
		analysis, err := e.Examine(ctx, after, p.limits)
		if err != nil {
			return err
		}
		if i == 0 {
			best = analysis
			continue
		}
		analysis.Explain()
		p.compare(&p.Answers[i], next.Actor(), analysis.Throws, best.Throws)
	}
	return nil
}

// compare notes the next throws on which an answer falls behind the best, and the one that
// accounts for most of its loss.
func (p *Puzzle) compare(a *Answer, thrower game.Side, throws, afterBest []engine.Throw) {
	who, win := "you", func(t engine.Throw) float64 { return t.Moves[0].Win }
	if thrower != p.State.Actor() {
		who, win = "the "+p.State.Rules().SideName(thrower), func(t engine.Throw) float64 { return 1 - t.Moves[0].Win }
	}
	worst, most := -1, 0.0
	var behind []int
	for i, throw := range throws {
		loss := win(afterBest[i]) - win(throw)
		if loss > a.Loss/2 {
			behind = append(behind, throw.Throw)
		}
		if share := throw.Odds * loss; share > most {
			worst, most = i, share
		}
	}
	if behind == nil {
		return
	}
	a.worseAfter = fmt.Sprintf("%s, which leaves you better off than %s ", p.Answers[0].Move, a.Move)
	if len(behind) == len(throws) {
		a.worseAfter += fmt.Sprintf("whatever %s then throw", who)
	} else {
		a.worseAfter += fmt.Sprintf("if %s then throw a %s", who, usertext.List(behind))
	}
	throw, other := throws[worst], afterBest[worst]
	reply := "play " + explained(throw.Moves[0].Move, throw.Moves[0].Reason)
	if throw.Moves[0].Action == (game.Action{}) {
		reply = "pass"
	}
	a.sequel = fmt.Sprintf("%s costs most when %s then throw %s and %s: that leaves you %s, against %s with that throw after %s.",
		usertext.Capital(a.Move), who, chancetext.Throw(p.State.Rules(), throw.Throw), reply,
		chancetext.Percent(win(throw), throw.Moves[0].Exact), chancetext.Percent(win(other), other.Moves[0].Exact), p.Answers[0].Move)
}
