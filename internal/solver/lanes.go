package solver

import (
	"math/bits"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

// effect is what a move does to the order of the pieces.
type effect uint8

const (
	slide   effect = iota // the piece becomes number other
	swap                  // it changes places with piece other
	capture               // it takes the place of piece other
	bearOff
)

// motion is a move with its squares forgotten: all that decides in which lanes it is
// legal, and to which lanes it leads. Pieces are numbered from the front.
type motion struct {
	effect       effect
	slot         uint8
	piece, other uint8
	passes       bool   // the turn passes
	walls        uint16 // the first of each three pieces in a row that the move jumps
	guards       uint16 // the pieces next to the one that it lands on
}

// legal reports whether the thrower may make the move in a colouring.
func (m motion) legal(rules senet.Rules, colouring uint) bool {
	enemy := ^colouring
	walls := enemy & (enemy >> 1) & (enemy >> 2)
	if !rules.EnemyBlockade() {
		walls |= colouring & (colouring >> 1) & (colouring >> 2)
	}
	if colouring>>m.piece&1 == 0 || walls&uint(m.walls) != 0 {
		return false
	}
	return m.effect != swap && m.effect != capture || enemy>>m.other&1 == 1 && enemy&uint(m.guards) == 0
}

// apply returns the colouring and the lead after the move, still as the mover sees them.
func (m motion) apply(colouring uint, lead int) (uint, int) {
	switch m.effect {
	case swap:
		return colouring ^ 1<<m.piece ^ 1<<m.other, lead
	case capture:
		return without(colouring|1<<m.other, m.piece), lead
	case bearOff:
		return without(colouring, m.piece), lead + 1
	}
	colouring = without(colouring, m.piece)
	front := uint(1)<<m.other - 1
	return colouring&front | 1<<m.other | colouring&^front<<1, lead
}

func without(colouring uint, piece uint8) uint {
	front := uint(1)<<piece - 1
	return colouring&front | colouring>>1&^front
}

// destinations groups the lanes in which a move is legal by the table that it leads
// to, nil for the end of the game, and gives each one's lane there.
func (c *compiler) destinations(m motion, visit func(to *index.Table, from []int)) {
	pieces := c.table.Pieces()
	if m.effect == capture || m.effect == bearOff {
		pieces--
	}
	var tables []*index.Table
	froms := map[*index.Table][]int{}
	for lane := range c.table.Lanes {
		colouring, lead := c.table.Colouring(lane)
		if !m.legal(c.rules, colouring) {
			continue
		}
		colouring, lead = m.apply(colouring, lead)
		to, source := c.locate(colouring, lead, pieces, m.passes && m.effect != swap)
		if froms[to] == nil {
			tables = append(tables, to)
			froms[to] = make([]int, c.table.Lanes)
			for l := range froms[to] {
				froms[to][l] = simd.NoLane
			}
		}
		froms[to][lane] = source
	}
	for _, to := range tables {
		visit(to, froms[to])
	}
}

// locate finds the table and lane of a colouring, with the turn passed if asked. For
// a game that is over it gives the lane of the mover's result in the row of results.
func (c *compiler) locate(colouring uint, lead, pieces int, passed bool) (*index.Table, int) {
	mine := bits.OnesCount(colouring)
	if mine == 0 || mine == pieces {
		end := senet.Position{Mine: 1<<mine - 1, Theirs: 1<<(pieces-mine) - 1, MineOff: uint8(max(lead, 0)), TheirsOff: uint8(max(-lead, 0))}
		return nil, int(2 * c.rules.Score(end))
	}
	to := index.For(c.rules, mine, pieces-mine)
	if passed {
		return to, to.Lanes - 1 - to.Lane(colouring, lead)
	}
	return to, to.Lane(colouring, lead)
}
