package review

import (
	"context"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/reason"
)

func grade(ctx context.Context, e *engine.Engine, state game.State, turn game.Turn, limits engine.Limits) (Move, error) {
	if err := ctx.Err(); err != nil {
		return Move{}, err
	}
	m := Move{Position: state.String(), Reason: reason.Turn(state, turn), state: state, played: turn, best: turn}
	gradeSteps := m.gradeNumbers
	if state.Step() == game.Throw {
		gradeSteps = m.gradeThrow
	}
	if err := gradeSteps(ctx, e, limits); err != nil {
		return Move{}, err
	}
	m.Mark, m.GuessMark = MarkOf(m.Loss), MarkOf(m.GuessLoss)
	m.FirstWin = seenBy(state.Actor(), min(max(m.Win+m.Luck-m.Loss+m.GuessLoss, 0), 1))
	return m, nil
}

// gradeThrow grades a throw, which is the luck, and its move.
func (m *Move) gradeThrow(ctx context.Context, e *engine.Engine, limits engine.Limits) error {
	best, loss, err := m.gradeStep(ctx, e, 1, limits)
	if err != nil {
		return err
	}
	m.best[1], m.Loss, m.Luck = best.Action, loss, best.Win-m.Win
	m.Side, m.Throw, m.Move, m.Best = m.state.Rules().SideName(m.state.Actor())[:1], m.played[0].Number, m.played[1].String(), best.Move
	if m.best != m.played {
		m.BestReason = reason.Turn(m.state, m.best)
	}
	return nil
}

// gradeNumbers grades a number of each side's. How the two happened to meet is the luck. A number
// that loses nothing is itself the best.
func (m *Move) gradeNumbers(ctx context.Context, e *engine.Engine, limits engine.Limits) error {
	for step, loss := range []*float64{&m.Loss, &m.GuessLoss} {
		best, lost, err := m.gradeStep(ctx, e, step, limits)
		if err != nil {
			return err
		}
		if *loss = lost; lost > 0 {
			m.best[step] = best.Action
		}
	}
	after, err := e.Value(ctx, m.played.After(m.state), limits)
	m.Luck = 1 - after.Win - m.Win + m.Loss - m.GuessLoss
	m.Side, m.Move, m.Best = m.state.Rules().SideName(m.state.Actor()), m.played.String(), m.best.String()
	return err
}

// gradeStep returns the best action at one of the turn's steps, and the loss of the one played.
// It notes the choice, if there was one, and the value of the position.
func (m *Move) gradeStep(ctx context.Context, e *engine.Engine, step int, limits engine.Limits) (best engine.Move, loss float64, err error) {
	state := m.state
	if step > 0 {
		state = state.Apply(m.played[0])
	}
	analysis, err := e.Examine(ctx, state, limits)
	if err != nil {
		return best, 0, err
	}
	all := analysis.Choices
	m.Win, m.Exact = analysis.Win, analysis.Exact && !slices.ContainsFunc(all, func(c engine.Move) bool { return !c.Exact })
	made := choice{side: state.Actor(), step: step}
	for _, c := range all {
		if c.Action == m.played[step] {
			made.loss = c.Loss
		}
		made.randomLoss += c.Loss / float64(len(all))
	}
	if len(all) > 1 {
		m.choices = append(m.choices, made)
	}
	return all[0], made.loss, nil
}
