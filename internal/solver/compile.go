package solver

import (
	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

const (
	throws = simd.Throws
	// A piece's moves depend on this many squares in the direction that it goes: the
	// longest throw of Bell's game, or of the others and the square beyond it.
	sight = 6
)

// outlook lists the moves, in one direction, of a piece with a given number, square
// and occupied squares in sight.
type outlook struct {
	far                 [throws]simd.Far
	near                [throws]simd.Shuffle
	steps               [throws]int32
	stepping            simd.StepSet
	farCount, nearCount uint8
	tier                uint8  // of the steps
	exits               uint16 // index into compiled.exits; 0 for none
}

type outlooks [32 << sight]outlook // by square and occupied squares in sight

// exit is a move that takes a piece off the board. Its row, in a smaller table,
// depends on all the pieces.
type exit struct {
	shuffle       simd.Shuffle
	first, stride int // that table's place in the arena; the row of results has stride 0
}

// compiled is the rules in the form that the kernels run, for one table. It is the
// only copy of them outside package senet, and the tests hold it to that package.
type compiled struct {
	program           *simd.Program
	forward, backward []outlooks       // by piece
	exits             [][]exit         // lists that outlooks refer to
	water             [][]simd.Shuffle // by the piece's number before and after it falls
}

type compiler struct {
	compiled
	rules senet.Rules
	table *index.Table
	arena *arena
	known map[motion][]exit
}

func compile(rules senet.Rules, table *index.Table, a *arena) *compiled {
	ending := simd.OneTier
	if rules.Game() == senet.Bell {
		ending = simd.ClosedForm
	} else if rules.Backward() {
		ending = simd.TwoTiers
	}
	c := &compiler{rules: rules, table: table, arena: a, known: map[motion][]exit{}}
	c.program, c.exits = simd.NewProgram(table.Lanes, ending), make([][]exit, 1)
	c.program.SetSteps(table.Pieces(), func(piece, lane int) bool {
		colouring, _ := table.Colouring(lane)
		return colouring>>piece&1 == 1
	}, func(throw int) bool { return !rules.ThrowsAgain(rules.Chances()[throw].Throw) })
	c.forward = c.survey(+1)
	if rules.Backward() {
		c.backward = c.survey(-1)
	}
	if rules.Game() != senet.Bell {
		c.compileWater()
	}
	return &c.compiled
}

// survey compiles every outlook that a row can hold, in one direction.
func (c *compiler) survey(direction int) []outlooks {
	all := make([]outlooks, c.table.Pieces())
	board := c.rules.Squares()
	for piece := range all {
		room := piece // how many pieces can be in sight
		if direction < 0 {
			room = len(all) - 1 - piece
		}
		for square := range board.Squares() {
			if (board>>square>>1).Count() < piece || int(square) < len(all)-piece {
				continue
			}
			for seen := range senet.Bitboard(1 << sight) {
				others := seen << square << 1
				if direction < 0 {
					others = senet.Bitboard(uint64(seen) << square >> sight)
				}
				if others&^board == 0 && others.Count() == seen.Count() && seen.Count() <= room {
					all[piece][int(square)<<sight|int(seen)] = c.look(piece, square, others, direction)
				}
			}
		}
	}
	return all
}

// look compiles the moves of the piece on a square, with other pieces in sight.
func (c *compiler) look(piece int, from senet.Square, others senet.Bitboard, direction int) (o outlook) {
	var exits []exit
	if direction < 0 {
		o.tier = 1 // even with no steps, lest they replace the forward ones
	}
	for t, chance := range c.rules.Chances() {
		to, tier, ok := c.reach(from, direction*int(chance.Throw))
		if !ok {
			continue
		}
		m, ok := c.motion(piece, from, to, others)
		if !ok {
			continue
		}
		m.slot, m.passes = uint8(t+throws*tier), !c.rules.ThrowsAgain(chance.Throw)
		if m.effect == slide && m.other == m.piece && piece < simd.StepPieces {
			o.steps[t], o.stepping, o.tier = int32(c.slideRows(m, from, to, others)), o.stepping.With(piece, t), uint8(tier)
			continue
		}
		for _, e := range c.shuffles(m) {
			switch m.effect {
			case slide:
				o.far[o.farCount] = simd.NewFar(e.shuffle, c.slideRows(m, from, to, others)*e.stride)
				o.farCount++
			case swap:
				o.near[o.nearCount] = e.shuffle
				o.nearCount++
			default:
				exits = append(exits, e)
			}
		}
	}
	if exits != nil {
		o.exits = uint16(len(c.exits))
		c.exits = append(c.exits, exits)
	}
	return o
}

// slideRows returns how far a slide changes the rank of any row.
func (c *compiler) slideRows(m motion, from, to senet.Square, others senet.Bitboard) int {
	passed, ahead := others&senet.Span(min(from, to), max(from, to)), int(min(m.piece, m.other))
	return int(c.table.Rank(passed|to.Bit(), ahead) - c.table.Rank(passed|from.Bit(), ahead))
}

// reach returns where a step leads on an empty board, and the move's tier. The fall
// in the water is left to compileWater.
func (c *compiler) reach(from senet.Square, step int) (to senet.Square, tier int, ok bool) {
	if int(from)+step < 1 {
		return 0, 0, false
	}
	to = senet.Square(int(from) + step)
	switch {
	case from > senet.Happiness:
		return to, 0, to == senet.Off
	case c.rules.Game() == senet.Bell && from == senet.Happiness:
		return to, 0, to <= senet.Last
	case c.rules.Game() == senet.Bell:
		return to, 1, to <= senet.Last
	case step < 0:
		return to, 1, true
	}
	return to, 0, to <= senet.Happiness || from == senet.Happiness && to != senet.Water
}

// motion describes a move among other pieces; ok is false if no colouring allows it.
func (c *compiler) motion(piece int, from, to senet.Square, others senet.Bitboard) (m motion, ok bool) {
	// number gives the number of the piece on a square in sight.
	number := func(s senet.Square) uint8 {
		if s < from {
			return uint8(piece + (others & senet.Span(s, from)).Count())
		}
		return uint8(piece - (others & senet.Span(from, s)).Count())
	}
	m.piece = uint8(piece)
	if c.rules.Game() == senet.Bell {
		if others.Has(to) {
			m.effect, m.other = capture, number(to)
			return m, to < senet.Happiness
		}
	} else {
		between := senet.Span(min(from, to), max(from, to)) &^ to.Bit()
		for wall := range (others & between).Blockades().Squares() {
			m.walls |= 1 << number(wall+2)
		}
	}
	switch {
	case to == senet.Off:
		m.effect = bearOff
	case others.Has(to):
		m.effect, m.other = swap, number(to)
		for guard := range (others & (to.Bit()<<1 | to.Bit()>>1)).Squares() {
			m.guards |= 1 << number(guard)
		}
		return m, !c.rules.Safe().Has(to)
	default:
		m.effect, m.other = slide, number(to)
	}
	return m, true
}

// shuffles compiles a motion, once, for each table that it leads to.
func (c *compiler) shuffles(m motion) []exit {
	list, ok := c.known[m]
	if ok {
		return list
	}
	c.destinations(m, func(to *index.Table, from []int) {
		var e exit
		switch {
		case m.effect == swap:
			e.shuffle = c.program.AddNear(int(m.slot), from, m.passes)
		case to == nil:
			e.shuffle = c.program.AddFar(int(m.slot), from, len(results), false)
		default:
			e = exit{c.program.AddFar(int(m.slot), from, to.Lanes, m.passes), c.arena.first[to], simd.Stride(to.Lanes)}
		}
		list = append(list, e)
	})
	c.known[m] = list
	return list
}

// compileWater compiles the fall, which is a 1 and jumps no blockade.
func (c *compiler) compileWater() {
	pieces := c.table.Pieces()
	c.water = make([][]simd.Shuffle, min(pieces, int(senet.Last-senet.Water)+1))
	for piece := range c.water {
		c.water[piece] = make([]simd.Shuffle, pieces)
		for other := piece; other < pieces; other++ {
			c.water[piece][other] = c.shuffles(motion{effect: slide, piece: uint8(piece), other: uint8(other)})[0].shuffle
		}
	}
}
