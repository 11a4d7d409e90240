package main

const maxGroups = 8 // that are kept in registers at once

// stepping holds the registers of gatherSteps.
type stepping struct {
	row
	slot, passing         reg
	forward, backward     reg // the call's first group in the row being solved, and its mirror image
	masks, best           reg
	rowBytes, pieceBytes  reg // from one row to the next, and from one piece's masks to the next's
	shareBytes, stepPlace reg
	zero, ones            group
	reversal              vec
}

// gatherSteps starts every slot of Row.best from the row's steps, for Row.group groups
// from some lane on. It has a body for each number of groups.
func gatherSteps(reversal string) {
	function("gatherSteps", "r at lane", func() {
		r := row{argument("r")}
		s := stepping{
			row: r, slot: load(0), passing: r.load("passing"), forward: r.target(), backward: r.load("lanes"),
			masks: r.load("stepMasks"), best: r.load("best"), rowBytes: r.load("rowBytes"), pieceBytes: r.load("paddedBytes"),
			shareBytes: r.load("vectorBytes"), stepPlace: r.address("stepPlace"),
			zero: twice(everyByte(0)), ones: twice(everyByte(0xFF)), reversal: constant(reversal),
		}
		scope(func() {
			lane := argument("lane")
			op("SUB", lane, s.backward)
			op("SUB", groupCells, s.backward)
			op("ADD", s.backward.times(1), s.forward, s.backward)
			op("ADD", lane.times(1), s.forward)
			op("ADD", lane.times(1), s.masks)
			op("LSR", 4, lane)
			op("MADD", s.shareBytes, s.best, lane, s.best)
			op("LSL", 1, s.pieceBytes)
		})
		wanted := r.load("group")
		for groups := maxGroups; groups > 0; groups-- {
			other := newLabel("other")
			op("CMP", groups, wanted)
			op("BNE", other)
			scope(func() { s.eachSlot(groups) })
			op("RET")
			label(other)
		}
	})
}

func (s stepping) eachSlot(groups int) {
	sets := s.address("stepping")
	until("slot", s.slot, s.load("slots"), func() {
		pieces, none, passes, done := newReg(), newLabel("none"), newLabel("passes"), newLabel("done")
		op("MOVHU.P", sets.at(2), pieces)
		op("CBZ", pieces, none)
		op("TBNZ", 0, s.passing, passes)
		scope(func() { s.takeBest(pieces, groups, false) })
		op("B", done)
		label(passes)
		scope(func() { s.takeBest(pieces, groups, true) })
		op("B", done)
		label(none)
		s.store(groups, func(int) group { return s.zero })
		label(done)
		op("ADD", groupBytes, s.best)
		op("LSR", 1, s.passing)
		op("ADD", 1, s.slot)
	})
}

// takeBest stores the best of one slot's steps. Where the turn passes it takes the least value,
// from the other end of each source, and turns it round once at the end.
func (s stepping) takeBest(pieces reg, groups int, passes bool) {
	values, steps := make([]group, groups), s.address("Steps")
	for i := range values {
		values[i] = newGroup()
	}
	scope(func() {
		place := newReg()
		op("MOVBU", s.stepPlace.plus(s.slot), place)
		op("ADD", place.times(2), steps)
	})
	masks, origin, direction, mask, keep := s.masks, s.forward, 1, "VAND", "VUMAX"
	if passes {
		masks, origin, direction, mask, keep = sum(s.pieceBytes.over(1), s.masks), s.backward, -1, "VORR", "VUMIN"
	}
	step := func(first bool) {
		source, mine := newReg(), newReg()
		op("SUB", 1, pieces, source)
		op("RBIT", pieces, mine)
		op("AND", source, pieces)
		op("CLZ", mine, mine)
		op("ADD", mine.times(1), mine, source) // a piece has six throws
		op("ADD", source.times(3), steps, source)
		op("MOVW", source.at(""), source)
		op("MADD", s.rowBytes, origin, source, source)
		op("MADD", s.pieceBytes, masks, mine, mine)
		for i, value := range values {
			scope(func() {
				x, lanes := loadGroup(source.at(direction*i*groupBytes)), loadGroup(mine.at(i*groupBytes))
				if i*groupBytes%cacheLine == 0 {
					op("PRFM", source.at(fetchAhead+direction*i*groupBytes), "PLDL1KEEP")
				}
				if first {
					each(mask, lanes, x, value)
					return
				}
				each(mask, lanes, x, x)
				each(keep, x, value, value)
			})
		}
	}
	scope(func() { step(true) })
	unlessZero(pieces, func() {
		loop := newLabel("step")
		label(loop)
		step(false)
		op("CBNZ", pieces, loop)
	})
	s.store(groups, func(i int) group {
		if passes {
			return values[i].passed(s.reversal, s.ones)
		}
		return values[i]
	})
}

// store puts a value in the slot of each group's share of Row.best.
func (s stepping) store(groups int, value func(i int) group) {
	to, later := s.best, newReg()
	for i := range groups {
		if i > 0 {
			op("ADD", s.shareBytes, to, later)
			to = later
		}
		op("FSTPQ", value(i), to.at(""))
	}
}
