package review

import (
	"fmt"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/chancetext"
)

// verdict says in a few sentences where the game was lost: whether the loser resigned, when they
// last led, their dearest choice, and their worst luck. A game that nobody has lost has none.
func (r *Review) verdict() []string {
	winner := slices.IndexFunc(r.Sides[:], func(s Side) bool { return s.Side == r.Result })
	if winner < 0 || len(r.Moves) == 0 && r.Resigned == "" {
		return nil
	}
	loser := game.Side(winner).Other()
	name := r.Sides[loser].Side

	var sentences []string
	last := r.lastChance(loser)
	if r.Resigned != "" {
		worth := "a winning chance"
		if r.rules.HasDraws() {
			worth = "an expected score"
		}
		sentences = append(sentences, fmt.Sprintf("The %s resigned, with %s of %s.", name, worth, chancetext.Percent(last, r.Exact)))
	}
	if last <= 0.5 && len(r.Moves) > 0 {
		sentences = append(sentences, r.lostLead(loser))
	}

	choice := fmt.Sprintf("No choice by the %s earned a mark.", name)
	mistakes := r.Mistakes()
	if i := slices.IndexFunc(mistakes, func(m Mistake) bool { return m.By == name }); i >= 0 {
		m := mistakes[i]
		choice = fmt.Sprintf("Their worst choice was at move %d, and lost %s.", m.Number, chancetext.Points(m.Cost, m.Exact))
	}

	sentences = append(sentences, choice)
	if i, cost := r.worstLuck(loser); cost > 0 {
		m := r.Moves[i]
		sentences = append(sentences, fmt.Sprintf("Their worst luck was at move %d, %s by the %s, and lost %s.",
			i+1, m.played, r.Sides[m.state.Actor()].Side, chancetext.Points(cost, m.Exact)))
	}
	return sentences
}

// lastChance returns a side's chance where the moves end.
func (r *Review) lastChance(side game.Side) float64 {
	if len(r.Moves) == 0 {
		return seenBy(side, r.FirstWin)
	}
	return seenBy(side, r.Moves[len(r.Moves)-1].FirstWin)
}

func (r *Review) lostLead(side game.Side) string {
	name := r.Sides[side].Side
	lead := fmt.Sprintf("the %s never led.", name)
	if i := r.lastLead(side); i >= 0 {
		lead = fmt.Sprintf("the %s lost the lead for good at move %d.", name, i+1)
	}
	if !r.Exact {
		lead = "by these estimates, " + lead
	}
	return usertext.Capital(lead)
}

// lastLead returns the index of the last move before which a side's chance was over a half, or -1.
func (r *Review) lastLead(side game.Side) int {
	for i, m := range slices.Backward(r.Moves) {
		if m.state.Actor() == side && m.Win > 0.5 || m.state.Actor() != side && m.Win < 0.5 {
			return i
		}
	}
	return -1
}

// worstLuck returns the index of the move, by either side, whose luck cost a side most.
func (r *Review) worstLuck(side game.Side) (index int, cost float64) {
	for i, m := range r.Moves {
		against := m.Luck
		if m.state.Actor() == side {
			against = -m.Luck
		}
		if against > cost {
			index, cost = i, against
		}
	}
	return index, cost
}
