// Package reason says in a few words what a move does, or why a piece has none. Every reason is a
// fact about the position, found by asking the rules; whether the move is good is for the engine to say.
package reason

import (
	"fmt"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

// Turn returns the reasons of a legal turn of any game, parted by commas. s is the
// state in which the turn begins. A quiet move has none.
func Turn(s game.State, turn game.Turn) string {
	if board, ok := s.(game.Senet); ok {
		return Move(board.Game, board.Position, senet.Throw(turn[0].Number), turn[1].Move)
	}
	return hiding(s.(game.Mehen).Position, turn[0].Number, turn[1].Number)
}

// Move is Turn for a legal move of throw t on the thirty squares.
func Move(rules senet.Rules, p senet.Position, t senet.Throw, m senet.Move) string {
	return inWords(newChange(rules, p, t, m).facts())
}

func (c change) facts() []fact {
	if c.move == senet.Pass {
		return append([]fact{plain(pass(c.way, c.again))}, c.overdue()...)
	}
	facts := c.itself()
	if c.after.Over() {
		return append(facts, plain("ends the game"))
	}
	facts = slices.Concat(facts, c.nextThrow(), c.overdue(), c.shapes())
	if c.mustFall(c.after) && !c.mustFall(c.before) {
		facts = append(facts, fault("risks the water"))
	}
	// With another throw to come, the other side will not face this board.
	if !c.again {
		facts = append(facts, c.replies()...)
	}
	return facts
}

func pass(way senet.Way, again bool) string {
	switch {
	case way != senet.NoWay:
		return "waits in the water"
	case again:
		return "no legal move, but throws again"
	}
	return "no legal move"
}

// change is a move with the board on both sides of it, each as the mover sees it.
type change struct {
	rules         senet.Rules
	throw         senet.Throw
	way           senet.Way
	move          senet.Move
	effect        senet.Effect
	before, after senet.Position
	again         bool // the mover throws next
}

func newChange(rules senet.Rules, p senet.Position, t senet.Throw, m senet.Move) change {
	after, again := rules.Play(p, t, m)
	way, _ := rules.Way(p, t)
	return change{rules, t, way, m, rules.Effect(p, m), p, after.For(p.Turn), again}
}

// sheltered reports whether the piece comes to rest under the protection of another.
func (c change) sheltered() bool { return c.rules.Protected(c.after.Mine).Has(c.effect.Rest) }

func (c change) falls(m senet.Move) bool { return m.To == senet.Water && c.rules.HasWater() }

// itself describes what happens to the piece, and to the one that it lands on.
func (c change) itself() (reasons []fact) {
	if c.way == senet.Backward {
		reasons = append(reasons, plain("moves backward"))
	}
	switch {
	case c.move.To == senet.Off:
		reasons = append(reasons, merit("bears a piece off"))
	case c.way == senet.FromWater:
		reasons = append(reasons, plain("leaves the water"))
	case c.falls(c.move):
		reasons = append(reasons, fault("falls in the water%s").detailed(backTo(c.effect.Rest)))
	}
	if c.move.Hit {
		reasons = append(reasons, c.hit())
	}
	return reasons
}

func (c change) hit() fact {
	switch m := c.move; {
	case c.effect.Fate == senet.Captured:
		return merit("captures a piece")
	case c.effect.Fate == senet.Bumped:
		return merit("knocks a piece into the water%s").detailed(backTo(c.effect.Sent))
	case c.effect.Fate == senet.Restarted:
		return merit("sends a piece back to %d").detailed(c.effect.Sent).sized(int(m.To - c.effect.Sent))
	case c.falls(m):
		return fault("swaps a piece out of it to %d").detailed(m.From)
	case m.To > m.From:
		return merit("swaps a piece back %d").detailed(m.Distance())
	}
	return fault("swaps a piece forward %d").detailed(c.move.Distance())
}

// backTo names the square on which a piece that fell in comes to rest, unless that is the water.
func backTo(rest senet.Square) string {
	if rest == senet.Water {
		return ""
	}
	return fmt.Sprintf(", back to %d", rest)
}

// nextThrow says so if the square that the piece lands on, and not the throw, decides who throws next.
func (c change) nextThrow() []fact {
	switch earned := c.rules.ThrowsAgain(c.throw); {
	case c.again && !earned:
		return []fact{merit("earns another throw on a lucky square")}
	case !c.again && earned && c.falls(c.move) && c.rules.Setting("water-ends-turn") == "yes":
		return []fact{fault("loses its extra throw")}
	}
	return nil
}

const hasNotLeft = "the piece on %d has not left, so it falls in the water%s"

// overdue describes the pieces that fall in the water under must-leave.
func (c change) overdue() (reasons []fact) {
	for _, fall := range c.effect.Falls {
		reasons = append(reasons, fault(hasNotLeft).detailed(fall.From, backTo(fall.Rest)))
	}
	return reasons
}

// shapes describes the pairs and blockades that come and go. A pair counts only if it protects a piece
// that is not safe anyway.
func (c change) shapes() []fact {
	var reasons []fact
	blockades := c.rules.Blockades
	protected := func(pieces senet.Bitboard) senet.Bitboard { return c.rules.Protected(pieces) &^ c.rules.Safe() }
	was, is := c.before.Mine, c.after.Mine
	switch {
	case blockades(is)&^blockades(was) != 0:
		reasons = append(reasons, merit("builds a blockade"))
	case protected(is)&^protected(was) != 0:
		reasons = append(reasons, merit("makes a pair"))
	}
	switch {
	case blockades(was) != 0 && blockades(is) == 0:
		reasons = append(reasons, fault("opens a blockade"))
	case protected(was)&is&^protected(is) != 0:
		reasons = append(reasons, fault("breaks a pair"))
	}
	switch was, is := c.before.Theirs, c.after.Theirs; {
	case blockades(is)&^blockades(was) != 0:
		reasons = append(reasons, fault("gives the other side a blockade"))
	case protected(is)&^protected(was) != 0:
		reasons = append(reasons, fault("gives the other side a pair"))
	}
	return reasons
}

// mustFall reports whether some throw would leave the mover no move that keeps all its pieces out of the water.
func (c change) mustFall(p senet.Position) bool {
	for _, chance := range c.rules.Chances() {
		dry := func(m senet.Move) bool { return !c.falls(m) && c.rules.Effect(p, m).Falls == nil }
		if !slices.ContainsFunc(c.rules.Moves(p, chance.Throw), dry) {
			return true
		}
	}
	return false
}

// replies describes how the other side's next throw has changed.
func (c change) replies() []fact {
	var reasons []fact
	was, is := c.threatsTo(c.before), c.threatsTo(c.after)
	var worst senet.Square
	for square := range c.after.Mine.Squares() {
		if is.hits[square] > was.hits[square] && is.hits[square] >= is.hits[worst] {
			worst = square
		}
	}
	switch {
	case worst != 0:
		reasons = append(reasons, fault("leaves a piece on %d open to %s").detailed(worst, c.throws(is.hits[worst])).sized(is.hits[worst]))
	case was.hits[c.move.From] > 0 && c.move.To != senet.Off && !c.sheltered():
		reasons = append(reasons, merit("takes a piece out of reach"))
	}
	if is.lost > was.lost {
		reasons = append(reasons, merit("leaves the other side no move with %s").detailed(c.throws(is.lost)).sized(is.lost))
	}
	return reasons
}

// threats counts the other side's throws, by their weights.
type threats struct {
	hits [senet.Off]int // that can send back or capture the piece on each square
	lost int
}

func (c change) threatsTo(p senet.Position) (t threats) {
	p = p.Passed()
	for _, chance := range c.rules.Chances() {
		if c.rules.Lost(p, chance.Throw) {
			t.lost += int(chance.Weight)
		}
		for _, m := range c.rules.Moves(p, chance.Throw) {
			if c.harms(p, m) {
				t.hits[m.To] += int(chance.Weight)
			}
		}
	}
	return t
}

// harms reports whether a move sets back a piece that it lands on. A swap does not if it
// takes that piece forward, or out of the water.
func (c change) harms(p senet.Position, m senet.Move) bool {
	if !m.Hit {
		return false
	}
	e := c.rules.Effect(p, m)
	return e.Sent < m.To && (e.Fate != senet.Swapped || !c.falls(m))
}

func (c change) throws(weight int) string {
	total := c.rules.Chances()[0].Total
	if weight == 1 {
		return fmt.Sprintf("1 throw in %d", total)
	}
	return fmt.Sprintf("%d throws in %d", weight, total)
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
