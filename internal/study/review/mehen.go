package review

import (
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/tables/mehensolver"
	"github.com/senet/senet/mehen"
)

// rounding is the most by which a number that best play uses can seem to lose.
const rounding = 1e-9

// gradeMehen weighs each side's number against the other side's equilibrium mix, since
// neither saw the other's choice. How the two numbers happened to meet is the luck.
func (m *Move) gradeMehen(p mehen.Position, best *engine.Analysis) {
	hiderWin := func(hidden, guess int) float64 { return 1 - mehensolver.Win(p.Apply(hidden, guess)) }
	hideLosses, guessLosses := make([]float64, p.Choices()), make([]float64, p.Choices())
	for hide, hideOdds := range best.Hide {
		for guess, guessOdds := range best.Guess {
			gain := hiderWin(hide+1, guess+1) - m.Win
			hideLosses[hide] -= guessOdds * gain
			guessLosses[guess] += hideOdds * gain
		}
	}
	hider := m.state.Actor()
	m.Loss = m.gradeNumber(hider, 0, hideLosses, best.Hide)
	m.GuessLoss = m.gradeNumber(hider.Other(), 1, guessLosses, best.Guess)
	m.Luck = hiderWin(m.played[0].Number, m.played[1].Number) - m.Win + m.Loss - m.GuessLoss
	m.Side, m.Move, m.Best = p.Turn.String(), m.played.String(), m.best.String()
}

// gradeNumber returns the loss of one step. The best number is the one played if it
// loses nothing, and otherwise the one that the equilibrium uses most.
func (m *Move) gradeNumber(side game.Side, step int, losses, odds []float64) float64 {
	c := choice{side: side, step: step}
	for i, loss := range losses {
		if loss < rounding {
			losses[i] = 0
		}
		c.randomLoss += losses[i] / float64(len(losses))
	}
	m.best[step] = m.played[step]
	if c.loss = losses[m.played[step].Number-1]; c.loss > 0 {
		m.best[step].Number = slices.Index(odds, slices.Max(odds)) + 1
	}
	if len(losses) > 1 {
		m.choices = append(m.choices, c)
	}
	return c.loss
}
