package reason

import (
	"fmt"
	"slices"

	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// Stuck says what stops the thrower's piece on a square from using throw t, in words that
// follow "the piece on 9". It is empty if nothing does.
func Stuck(rules senet.Rules, p senet.Position, t senet.Throw, from senet.Square) string {
	way, _ := rules.Way(p, t)
	piece := attempt{rules, p, t, from}
	switch {
	case slices.ContainsFunc(rules.Moves(p, t), func(m senet.Move) bool { return m.From == from }):
		return ""
	case way == senet.FromWater && from == senet.Water:
		return fmt.Sprintf("cannot leave the water while %d is taken", senet.Rebirth)
	case way == senet.FromWater:
		return "must wait for the piece in the water"
	case way == senet.FromHouse && piece.moveOn(p, senet.Forward) != senet.Pass:
		return fmt.Sprintf("must give way to a piece on %d to %d that can use the throw", senet.Happiness, senet.Last)
	case way > senet.Forward && rules.Backward():
		return piece.forward() + ", and " + piece.backward()
	}
	return piece.forward()
}

// attempt is a piece that has no move. What stops it is found by asking the rules about
// boards that hold only a part of the position.
type attempt struct {
	rules senet.Rules
	p     senet.Position
	throw senet.Throw
	from  senet.Square
}

// moveOn returns the piece's move in one of some ways on a board, or Pass.
func (a attempt) moveOn(board senet.Position, ways ...senet.Way) senet.Move {
	for _, way := range ways {
		for _, m := range a.rules.AppendMovesBy(nil, way, board, a.throw) {
			if m.From == a.from {
				return m
			}
		}
	}
	return senet.Pass
}

func (a attempt) alone() senet.Position { return senet.Position{Mine: a.from.Bit()} }

func (a attempt) forward() string {
	ways := []senet.Way{senet.FromHouse, senet.Forward}
	if m := a.moveOn(a.alone(), ways...); m != senet.Pass {
		return a.obstacle(m, ways...)
	}
	if a.from < senet.Happiness && a.rules.Setting("pass26") == "no" && a.rules.HasWater() {
		return fmt.Sprintf("must land on %d before it goes further", senet.Happiness)
	}
	var fits []senet.Throw
	for _, chance := range a.rules.Chances() {
		if a.throw = chance.Throw; a.moveOn(a.alone(), ways...) != senet.Pass {
			fits = append(fits, chance.Throw)
		}
	}
	return "needs a " + usertext.List(fits)
}

func (a attempt) backward() string {
	if m := a.moveOn(a.alone(), senet.Backward); m != senet.Pass {
		return "going backward " + a.obstacle(m, senet.Backward)
	}
	if a.from < senet.Happiness {
		return "has no room to go backward"
	}
	return "cannot go backward from there"
}

// obstacle names the other pieces that forbid a move which the piece could make alone.
func (a attempt) obstacle(m senet.Move, ways ...senet.Way) string {
	stoppedBy := func(mine, theirs senet.Bitboard) bool {
		return a.moveOn(senet.Position{Mine: a.from.Bit() | mine, Theirs: theirs}, ways...) == senet.Pass
	}
	between := senet.Span(min(m.From, m.To)+1, max(m.From, min(m.To, a.rules.Exit()))-1)
	walls := a.rules.Walls(a.p) & between & (between >> 2)
	switch {
	case a.p.Mine.Has(m.To):
		return fmt.Sprintf("would land on its own side's piece on %d", m.To)
	case a.p.Theirs.Has(m.To) && stoppedBy(0, m.To.Bit()):
		return fmt.Sprintf("may not land on the piece on %d, which is safe from it", m.To)
	case a.rules.Protected(a.p.Theirs).Has(m.To):
		return fmt.Sprintf("may not land on the piece on %d, which its neighbour protects", m.To)
	case walls != 0:
		return fmt.Sprintf("would jump the blockade on %d to %d", walls.Lowest(), walls.Lowest()+2)
	case m.To == senet.Off:
		return fmt.Sprintf("cannot bear off while its side has a piece below %d", a.rules.Home())
	}
	return fmt.Sprintf("cannot fall in the water while %d is taken", senet.Rebirth)
}
