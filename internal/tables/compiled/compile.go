// Package compiled is the one-throw operator in the form that the kernels run. It works out one
// row of a table from the others, and leaves the order of the rows to package solver.
package compiled

import (
	"fmt"
	"slices"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

const throws = rowkernel.MaxThrows

// outlook lists the moves of a piece with a given number, square and occupied squares
// in sight, but for those that go backward.
type outlook struct {
	far                 [throws]rowkernel.Far
	near                [throws]rowkernel.Shuffle
	steps               [throws]int32
	stepping            rowkernel.StepSet
	sure                rowkernel.StepSet // the throws that the piece can use whatever the others' colours
	farCount, nearCount uint8
	tier                uint8  // of the steps
	specials            uint16 // index into Moves.specials; 0 for none
}

// special is moves that an outlook cannot hold: mostly those whose row depends on all the
// pieces, because one leaves the board or is sent far back.
type special struct {
	destination
	// The links for each number that the row gives: that of the piece which is sent back, or
	// how many are behind the home square. Otherwise it is 0.
	links [][]link
}

// direction is the ways to move that look one way along the path.
type direction int

const (
	forward direction = iota // and into or out of the water
	backward
)

// Moves is the rules, compiled for one table of an arena. They are learnt by asking package senet.
type Moves struct {
	rules    senet.Rules
	table    *index.Table
	arena    *arena.Arena
	shape    rowkernel.Shape
	program  *rowkernel.Program
	sight    senet.Square
	outlooks [][]outlook // by piece, and square<<sight | the occupied squares in sight
	retreats [][]retreat // likewise; nil if nothing goes backward
	backTier int
	backBy   [throws]senet.Square // how far each throw takes a piece back
	specials [][]special          // lists that outlooks refer to

	// How a move can lead to a later row: by stepping back, or from these squares by sending a piece far back.
	stepsBack bool
	fallsFrom senet.Bitboard
	landing   senet.Bitboard // where such a piece goes on an empty board
}

type compiler struct {
	Moves
	prober  prober
	ways    []senet.Way
	known   map[placed][]link
	passing map[int]bool // by slot: whether its steps pass the turn
}

// OneWay reports whether every move leads to an earlier row, and every throw passes the turn. A row
// then has a closed form, and one sweep solves a table from nothing.
func OneWay(rules senet.Rules) bool {
	for _, chance := range rules.Chances() {
		if rules.ThrowsAgain(chance.Throw) {
			return false
		}
	}
	return rules.Captures() && !rules.HasWater() && !rules.Backward()
}

// New compiles rules that pass Check, for a table of an arena that also has those which it leads to.
func New(rules senet.Rules, table *index.Table, a *arena.Arena) (*Moves, error) {
	ways := waysOf(rules)
	shape := shapeOf(rules, ways)
	c := &compiler{
		Moves: Moves{
			rules: rules, table: table, arena: a, shape: shape,
			program: rowkernel.NewProgram(table.Lanes, shape), sight: sightOf(rules), specials: make([][]special, 1),
		},
		prober: prober{rules, map[motion]*motion{}}, ways: ways, known: map[placed][]link{}, passing: map[int]bool{},
	}
	c.outlooks = survey(c, forward, c.lookAhead)
	if rules.Backward() {
		c.backTier = slices.Index(ways, senet.Backward)
		c.retreats = survey(c, backward, c.lookBehind)
	}
	c.program.SetSteps(table.Pieces(), func(piece, lane int) bool {
		colouring, _ := table.Colouring(lane)
		return colouring>>piece&1 == 1
	}, func(slot int) bool { return c.passing[slot] })
	if err := c.program.Err(); err != nil {
		return nil, fmt.Errorf("the solver cannot take table %s under %s: %w", table, rules.Short(), err)
	}
	return new(c.Moves), nil
}

// shapeOf gives each of the rules' ways a tier.
func shapeOf(rules senet.Rules, ways []senet.Way) rowkernel.Shape {
	shape := rowkernel.Shape{Tiers: len(ways), ClosedForm: OneWay(rules)}
	if ways[len(ways)-1] == senet.IntoWater {
		shape.Tiers, shape.LastResort = len(ways)-1, true
	}
	for t, chance := range rules.Chances() {
		shape.Odds[t] = chance.Weight
		_, shape.LostAgain[t] = play(rules, senet.Position{}, chance.Throw, senet.Pass)
	}
	return shape
}

// ReadEarly reports whether a move can lead to a row from an earlier one. After a piece is sent
// back, the square that it would go to on an empty board is taken, and the one that the move began on is empty.
func (c *Moves) ReadEarly(occupied senet.Bitboard) bool {
	return c.stepsBack || occupied&c.landing != 0 && c.fallsFrom&^occupied != 0
}

// sightBegins returns the square before the first that a piece sees when it looks forward. One
// near the end sees all the last squares, since a move there can put a piece in the water behind it.
func (c *Moves) sightBegins(square senet.Square) senet.Square {
	return min(square, senet.Last-c.sight)
}

// lowestSeen returns the rearmost square that a piece stands on or sees.
func (c *Moves) lowestSeen(square senet.Square, d direction) senet.Square {
	if d == backward {
		return max(square, c.sight+1) - c.sight
	}
	return min(square, c.sightBegins(square)+1)
}

// view is a piece, the occupied squares in its sight with its own, and how many pieces are ahead of all those.
type view struct {
	piece, ahead int
	occupied     senet.Bitboard
}

// survey compiles the moves in one direction for every view that a row can hold.
func survey[T any](c *compiler, d direction, look func([]slotted, view) T) [][]T {
	pieces, board := c.table.Pieces(), c.rules.Squares()
	found := make([][]T, pieces)
	for piece := range pieces {
		found[piece] = make([]T, 32<<c.sight)
	}
	for square := range board.Squares() {
		for seen := range uint64(1) << c.sight {
			occupied := senet.Bitboard(seen << c.sightBegins(square) << 1)
			if d == backward {
				occupied = senet.Bitboard(seen << square >> c.sight)
			}
			if occupied&^board != 0 || occupied.Count() != senet.Bitboard(seen).Count() || d == forward && c.sightBegins(square) < square && !occupied.Has(square) {
				continue
			}
			occupied |= square.Bit()
			ahead, behind := (occupied >> square >> 1).Count(), (occupied & (square.Bit() - 1)).Count()
			// Which piece it can be depends on the room for the others.
			first, last := max(ahead, pieces-int(square)), min(pieces-1-behind, (board>>square>>1).Count())
			if first > last {
				continue
			}
			q := question{from: square, occupied: occupied, lowest: c.lowestSeen(square, d)}
			usual := c.movesOf(q, d)
			for piece := first; piece <= last; piece++ {
				moves := usual
				if q.packed = pieces-1-piece-behind == int(q.lowest)-1; q.packed && c.rules.Restarts() {
					moves = c.movesOf(q, d)
				}
				found[piece][int(square)<<c.sight|int(seen)] = look(moves, view{piece, piece - ahead, occupied})
			}
		}
	}
	return found
}

// slotted is a move with the slot that its value goes to.
type slotted struct {
	move
	slot int
}

// movesOf returns the moves of a piece in one direction, for every throw.
func (c *compiler) movesOf(q question, d direction) (moves []slotted) {
	chances := c.rules.Chances()
	for tier, way := range c.ways {
		for t, chance := range chances {
			slot := min(c.shape.Slot(tier, t), c.shape.Slots()-1)
			// The last resort serves every throw. The longest speaks for them, as it cannot be a step back.
			if (way == senet.Backward) != (d == backward) || tier == c.shape.Tiers && t < len(chances)-1 {
				continue
			}
			q.way, q.throw = way, chance.Throw
			for _, m := range c.prober.ask(q) {
				moves = append(moves, slotted{m, slot})
				if m.sends {
					landing, _ := m.via.landing(c.rules, 0)
					c.fallsFrom, c.landing = c.fallsFrom|q.from.Bit(), c.landing|landing.Bit()
				} else if m.before == m.after && m.changed != 0 && q.occupied.Has(m.changed.Highest()) {
					c.stepsBack = true
				}
			}
		}
	}
	return moves
}

// place puts a move among all the pieces of a row. A plain one leads to a row at a known distance in its own table.
func (c *compiler) place(m slotted, v view) (p placed, rows int, plain bool) {
	p = placed{motion: m.motion, slot: m.slot, first: uint8(v.ahead + m.ahead), inRow: m.changed == 0}
	rows = int(c.table.Rank(v.occupied^m.changed, v.ahead) - c.table.Rank(v.occupied, v.ahead))
	return p, rows, m.condition == always && m.before == m.after
}

func (c *compiler) lookAhead(moves []slotted, v view) (o outlook) {
	var specials []special
	for _, m := range moves {
		p, rows, plain := c.place(m, v)
		tier, t := c.shape.Split(m.slot)
		if m.condition == always && !m.sends && m.barredIn == 0 && tier < c.shape.Tiers && v.piece < rowkernel.StepPieces {
			o.sure = o.sure.With(v.piece, t)
		}
		switch {
		case plain && (o.stepping == 0 || int(o.tier) == tier) && c.isStep(p):
			o.steps[t], o.stepping, o.tier = int32(rows), o.stepping.With(v.piece, t), uint8(tier)
		case plain && p.inRow && o.nearCount < throws:
			for _, l := range c.links(p) {
				o.near[o.nearCount] = l.shuffle
				o.nearCount++
			}
		case plain && !p.inRow && o.farCount < throws:
			for _, l := range c.links(p) {
				o.far[o.farCount] = rowkernel.NewFar(l.shuffle, rows*l.stride)
				o.farCount++
			}
		default:
			specials = c.addSpecial(specials, m.move, p)
		}
	}
	o.specials = c.keepSpecials(specials)
	return o
}

// keepSpecials returns the index of a list in Moves.specials.
func (c *compiler) keepSpecials(specials []special) uint16 {
	if specials == nil {
		return 0
	}
	c.specials = append(c.specials, specials)
	return uint16(len(c.specials) - 1)
}

// isStep reports whether a move can be listed as a step. The first step of a slot decides
// whether its steps pass the turn.
func (c *compiler) isStep(m placed) bool {
	if tier, _ := c.shape.Split(m.slot); !m.isStep() || m.inRow || m.first >= rowkernel.StepPieces || tier >= c.shape.Tiers {
		return false
	}
	if _, decided := c.passing[m.slot]; !decided {
		c.passing[m.slot] = m.passes
	}
	return c.passing[m.slot] == m.passes
}

// addSpecial adds a move to the special that leads to the same row, or to a new one.
func (c *compiler) addSpecial(specials []special, m move, p placed) []special {
	pieces := c.table.Pieces()
	i := slices.IndexFunc(specials, func(s special) bool { return s.destination == m.destination })
	if i < 0 {
		i, specials = len(specials), append(specials, special{m.destination, make([][]link, pieces)})
	}
	links := specials[i].links
	switch {
	case m.sends:
		for p.landing = p.first + m.after; int(p.landing) < pieces; p.landing++ {
			links[p.landing] = append(links[p.landing], c.links(p)...)
		}
	case m.condition == ifHome:
		for ; int(p.first+m.before+p.stragglers) <= pieces; p.stragglers++ {
			links[p.stragglers] = append(links[p.stragglers], c.links(p)...)
		}
	default:
		links[0] = append(links[0], c.links(p)...)
	}
	return specials
}
