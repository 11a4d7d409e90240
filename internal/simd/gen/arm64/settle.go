package main

// settling holds the registers that last while a row settles. See Row.work.
type settling struct {
	*kernel
	work, middle, end reg // where work starts, and where the halves of the row in it end
	lastPassed        reg // the last group of the passed row
	nearEnds          [2]reg
	reversal          vec
}

// settle repeats the moves within the row, then stores it.
func (k *kernel) settle(reversal string) {
	s := settling{
		kernel: k, work: k.load("work"), middle: k.load("upper"), end: newReg(), lastPassed: k.load("lanes"),
		nearEnds: [2]reg{k.load("lowerOps"), k.load("upperOps")},
		reversal: constant(reversal),
	}
	scope(func() {
		first := sum(groupBytes, s.work)
		op("ADD", first, s.middle)
		op("ADD", first, k.padded, s.end)
		op("ADD", s.lastPassed.times(1), s.end, s.lastPassed)
	})
	scope(func() { k.listNearOps(s.nearEnds) })
	for k.throws = stickThrows; k.throws <= maxThrows; k.throws++ {
		k.whenIs("throws", k.throws, func() {
			for tiers := 1; tiers <= maxTiers; tiers++ {
				for _, k.slots = range []int{tiers * k.throws, tiers*k.throws + 1} { // without and with a last resort
					k.whenIs("slots", k.slots, s.settleShape)
				}
			}
		})
	}
}

// whenIs emits body, to be skipped unless a field has some value.
func (r row) whenIs(field string, value int, body func()) {
	other := newLabel("other")
	scope(func() { op("CMP", value, r.load(field)) })
	op("BNE", other)
	scope(body)
	label(other)
}

// settleShape is the rest of the function, for one shape of row.
func (s settling) settleShape() {
	scope(s.begin)
	scope(func() {
		mixed, settled := newLabel("mixed"), newLabel("settled")
		scope(func() { op("CBNZ", s.load("anyLostAgain"), mixed) })
		scope(func() { s.rounds(1, settled) })
		label(mixed)
		scope(func() { s.rounds(s.throws, settled) })
		label(settled)
	})
	s.store()
	op("RET")
}

// set stores a group of the working row and of the passed row, and moves on in both. It spoils value.
func (s settling) set(value group, current, mirror reg) {
	value.put(current)
	op("FSTPQ.P", value.passed(s.reversal, s.ones), mirror.at(-groupBytes))
}

// loadReal returns a group of the stored row, with zeros past the row's end, which so show no change.
func loadReal(stored, realLanes reg) group {
	value := loadGroup(stored.at(""))
	each("VAND", nextGroup(realLanes), value, value)
	return value
}

func (s settling) begin() {
	stored, realLanes, current, mirror := s.target(), s.load("real"), sum(groupBytes, s.work), load(s.lastPassed)
	s.eachGroup(func() {
		op("PRFM", stored.at(fetchAhead), "PLDL1KEEP")
		s.set(loadReal(stored, realLanes), current, mirror)
		op("ADD", groupBytes, stored)
	})
	s.copySlots(0, 1)
}

// copySlots copies one half of every share of Row.best to the other, unless no move can make them differ.
func (s settling) copySlots(fromHalf, toHalf int) {
	half := s.shareBytes() / 2
	unlessZero(s.load("NearCount"), func() {
		from, to := sum(fromHalf*half, s.best), sum(toHalf*half, s.best)
		s.eachGroup(func() {
			for left := half / vectorBytes; left > 0; left -= mostMoved {
				scope(func() { put(next(from, min(left, mostMoved)), to) })
			}
			op("ADD", half, from)
			op("ADD", half, to)
		})
	})
}

// rounds repeats a round until it can jump to settled. A lost throw reads one row, or each reads its own.
func (s settling) rounds(lostRows int, settled string) {
	mean, left, round := s.newMean(), s.load("Rounds"), newLabel("round")
	label(round)
	scope(func() {
		most, cost := s.round(mean, lostRows), s.load("FlickerCost")
		op("CMP", 1, most)
		op("CSINC", "EQ", cost, "ZR", cost)
		op("SUBS", cost, left)
		op("BLE", settled)
		op("CMP", s.load("Tolerance"), most)
		op("BLE", settled)
	})
	s.copySlots(1, 0)
	op("B", round)
}

// round updates each half of the row, and returns the most that a lane changed.
func (s settling) round(mean meaner, lostRows int) reg {
	step := group(zeros(2, h8))
	scope(func() {
		share, current, mirror, lost := load(s.best), sum(groupBytes, s.work), load(s.lastPassed), make([]reg, lostRows)
		for t := range lost {
			if lost[t] = sum(groupBytes, s.end); lostRows > 1 {
				scope(func() { op("SUB", load(s.element("lostBack", 8*t)), lost[t]) })
			}
		}
		for half, end := range []reg{s.middle, s.end} {
			scope(func() { s.gatherNear([]string{"lowerOps", "upperOps"}[half], s.nearEnds[half], s.work) })
			while("mean", current, end, func() {
				value := mean(share, s.unmoved(share, lost))
				op("ADD", s.shareBytes(), share)
				widen(step, value, loadGroup(current.at("")))
				s.set(value, current, mirror)
			})
		}
	})
	return step.greatest()
}

// unmoved gives the value of a throw that no tier has a move for: the last resort's, or else that of losing it.
func (s settling) unmoved(share reg, lost []reg) func(throw int) group {
	value := func(t int) group { return nextGroup(lost[t]) }
	if s.slots%s.throws != 0 {
		resort, none := loadGroup(share.at((s.slots-1)*groupBytes)), newGroup()
		each("VCMEQ", s.zero, resort, none)
		value = func(t int) group {
			x := nextGroup(lost[t])
			each("VBIF", none, resort, x)
			return x
		}
	}
	if len(lost) == s.throws {
		return value
	}
	shared := value(0)
	return func(int) group { return shared }
}

// widen raises each lane of most to the distance between value and old, which it spoils.
func widen(most, value, old group) {
	each("VUABD", value, old, old)
	each("VUMAX", old, most, most)
}

func (s settling) store() {
	stored, change, realLanes, current := s.target(), group(zeros(2, h8)), s.load("real"), sum(groupBytes, s.work)
	s.eachGroup(func() {
		value := nextGroup(current)
		widen(change, value, loadReal(stored, realLanes))
		value.put(stored)
	})
	op("MOVD", change.greatest(), arguments["ret"])
}
