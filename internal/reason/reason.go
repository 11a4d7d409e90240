// Package reason says in a few words what a move does. Every reason is a fact about
// the position, found by asking the rules; none says that the move is good.
package reason

import (
	"fmt"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

// Turn returns the reasons of a legal turn of any game, parted by commas. s is the
// state in which the turn begins. A quiet move has none.
func Turn(s game.State, turn game.Turn) string {
	if board, ok := s.(game.Senet); ok {
		return Move(board.Game, board.Position, turn[1].Move)
	}
	return hiding(s.(game.Mehen).Position, turn[0].Number, turn[1].Number)
}

// Move is Turn for a legal move on the thirty squares.
func Move(rules senet.Rules, p senet.Position, m senet.Move) string {
	if m == senet.Pass {
		return "no legal move"
	}
	after, again := rules.Apply(p, m)
	c := change{rules, m, p, after.For(p.Turn)}
	reasons := c.itself()
	if after.Over() {
		return strings.Join(append(reasons, "ends the game"), ", ")
	}
	if c.protects() {
		reasons = append(reasons, c.shapes()...)
	}
	if c.mustFall(c.after) && !c.mustFall(c.before) {
		reasons = append(reasons, "risks the water")
	}
	// With another throw to come, the other side will not face this board.
	if !again {
		reasons = append(reasons, c.replies()...)
	}
	return strings.Join(reasons, ", ")
}

// change is a move with the board on both sides of it, each as the mover sees it.
type change struct {
	rules         senet.Rules
	move          senet.Move
	before, after senet.Position
}

// landed returns the square on which the piece comes to rest, or none if it left.
func (c change) landed() senet.Bitboard { return c.after.Mine &^ c.before.Mine }

// protects reports whether pairs and blockades mean anything under these rules.
func (c change) protects() bool { return c.rules.Game() != senet.Bell }

// pairs reports whether the piece comes to rest under the protection of another.
func (c change) pairs() bool { return c.protects() && c.after.Mine.Protected()&c.landed() != 0 }

// itself describes what happens to the piece, and to the one that it lands on.
func (c change) itself() []string {
	m := c.move
	switch {
	case m.To == senet.Off:
		return []string{"bears a piece off"}
	case c.landed() != m.To.Bit():
		return []string{fmt.Sprintf("falls in the water, back to %d", c.landed().Lowest())}
	case m.Hit && !c.after.Theirs.Has(m.From):
		return []string{"captures a piece"}
	case m.Hit && m.To > m.From:
		return []string{fmt.Sprintf("swaps a piece back %d", m.Distance())}
	case m.Hit:
		return []string{"moves backward", fmt.Sprintf("swaps a piece forward %d", m.Distance())}
	case m.To < m.From:
		return []string{"moves backward"}
	}
	return nil
}

// shapes describes the pairs and blockades that come and go.
func (c change) shapes() []string {
	var reasons []string
	was, is := c.before.Mine, c.after.Mine
	switch {
	case is.Blockades()&^was.Blockades() != 0:
		reasons = append(reasons, "builds a blockade")
	case c.pairs():
		reasons = append(reasons, "makes a pair")
	}
	switch {
	case was.Blockades() != 0 && is.Blockades() == 0:
		reasons = append(reasons, "opens a blockade")
	case was.Protected()&is&^is.Protected() != 0:
		reasons = append(reasons, "breaks a pair")
	}
	switch was, is := c.before.Theirs, c.after.Theirs; {
	case is.Blockades()&^was.Blockades() != 0:
		reasons = append(reasons, "gives the other side a blockade")
	case is.Protected()&^was.Protected() != 0:
		reasons = append(reasons, "gives the other side a pair")
	}
	return reasons
}

// mustFall reports whether some throw would leave the mover no move but the water.
func (c change) mustFall(p senet.Position) bool {
	for _, chance := range c.rules.Chances() {
		moves := c.rules.Moves(p, chance.Throw)
		if len(moves) == 1 && moves[0].To == senet.Water && !c.rules.Squares().Has(senet.Water) {
			return true
		}
	}
	return false
}

// replies describes how the other side's next throw has changed.
func (c change) replies() []string {
	var reasons []string
	was, is := c.threatsTo(c.before), c.threatsTo(c.after)
	var worst senet.Square
	for square := range c.after.Mine.Squares() {
		if is.hits[square] > was.hits[square] && is.hits[square] >= is.hits[worst] {
			worst = square
		}
	}
	switch {
	case worst != 0:
		reasons = append(reasons, fmt.Sprintf("leaves a piece on %d open to %s", worst, throws(is.hits[worst])))
	case was.hits[c.move.From] > 0 && c.landed() != 0 && !c.pairs():
		reasons = append(reasons, "takes a piece out of reach")
	}
	if is.lost > was.lost {
		reasons = append(reasons, fmt.Sprintf("leaves the other side no move with %s", throws(is.lost)))
	}
	return reasons
}

// threats counts the other side's throws, of 16.
type threats struct {
	hits [senet.Off]uint8 // that can send back or capture the piece on each square
	lost uint8
}

func (c change) threatsTo(p senet.Position) (t threats) {
	for _, chance := range c.rules.Chances() {
		for _, m := range c.rules.Moves(p.Passed(), chance.Throw) {
			if m == senet.Pass {
				t.lost += chance.In16
			} else if m.Hit && m.To > m.From {
				t.hits[m.To] += chance.In16
			}
		}
	}
	return t
}

func throws(in16 uint8) string {
	if in16 == 1 {
		return "1 throw in 16"
	}
	return fmt.Sprintf("%d throws in 16", in16)
}

func hiding(p mehen.Position, hidden, guess int) string {
	switch hider := p.Apply(hidden, guess).Runner(p.Turn); {
	case hider.Reserve < p.Hider.Reserve:
		return fmt.Sprintf("found out, so the reserve falls to %d", hider.Reserve)
	case hider.Space == mehen.Head:
		return "reaches the head"
	default:
		return fmt.Sprintf("advances to %d", hider.Space)
	}
}
