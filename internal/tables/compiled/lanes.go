package compiled

import (
	"math/bits"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// placed is a motion at its place among all the pieces of a row: everything that decides
// in which lanes a move is legal, and to which lanes it leads.
type placed struct {
	*motion
	slot       int
	first      uint8 // the number of the run's front piece
	landing    uint8 // the number that a piece which is sent back takes
	stragglers uint8 // how many of the rearmost pieces must be the other side's
	inRow      bool  // the occupied squares stay the same
}

// apply returns the colouring of a whole row after the move, still as the mover sees it.
func (m placed) apply(colouring uint, pieces int) (after uint, ok bool) {
	o := m.outcomes[colouring>>m.first&(1<<m.before-1)]
	if o == 0 || colouring>>(pieces-int(m.stragglers)) != 0 {
		return 0, false
	}
	after = colouring&(1<<m.first-1) | o.colouring()<<m.first | colouring>>(m.first+m.before)<<(m.first+m.after)
	if m.sends {
		after = with(after, m.landing, uint(o&sendsMine/sendsMine))
	}
	return after, true
}

// link is a move compiled for those of its lanes that lead to one table.
type link struct {
	shuffle       rowkernel.Shuffle
	first, stride int // that table's place in the arena; the row of results has stride 0
}

// links compiles a move, once, for each table that it leads to.
func (c *compiler) links(m placed) []link {
	links, ok := c.known[m]
	if ok {
		return links
	}
	c.destinations(m, func(to *index.Table, from []int) {
		var l link
		switch {
		case m.inRow:
			l.shuffle = c.program.AddNear(m.slot, from, m.passes)
		case to == nil:
			l.shuffle = c.program.AddFar(m.slot, from, len(arena.Results), false)
		default:
			l = link{c.program.AddFar(m.slot, from, to.Lanes, m.passes), c.arena.First(to), rowkernel.Stride(to.Lanes)}
		}
		links = append(links, l)
	})
	c.known[m] = links
	return links
}

// destinations groups the lanes in which a move is legal by the table that it leads
// to, nil for the end of the game, and gives each one's lane there.
func (c *compiler) destinations(m placed, visit func(to *index.Table, from []int)) {
	left := c.table.Pieces()
	if !m.sends {
		left -= int(m.before - m.after)
	}
	var tables []*index.Table
	froms := map[*index.Table][]int{}
	for lane := range c.table.Lanes {
		colouring, lead := c.table.Colouring(lane)
		colouring, ok := m.apply(colouring, c.table.Pieces())
		if !ok {
			continue
		}
		to, source := c.locate(colouring, lead+int(m.scores), left, m.passes && !m.inRow)
		if froms[to] == nil {
			tables = append(tables, to)
			froms[to] = make([]int, c.table.Lanes)
			for l := range froms[to] {
				froms[to][l] = rowkernel.NoLane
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
