package rowkernel

import "slices"

// Where play nearly always stays in the row, as when one side waits in the water and the other is
// stuck, it can go round hundreds of times, and every mean on the way is rounded. The kernels then
// come to rest far from the true values. This file settles just those lanes again, in finer units.

const (
	fineBits    = 16               // below a cell's unit
	fineOnes    = ones << fineBits // for complements
	fineSettled = 1 << (fineBits - 8)
	fineRounds  = 2000
	// stickyOdds are the odds in 16 of staying in the row from which a lane is settled finely.
	stickyOdds = 10
)

// near is a move within the row, as it was given to AddNear.
type near struct {
	slot   int
	passes bool
	lanes  [][2]uint16 // each in which it is legal, and the lane that it reads
}

func newNear(slot int, from []int, passes bool) near {
	n := near{slot: slot, passes: passes}
	for lane, source := range from {
		if source != NoLane {
			n.lanes = append(n.lanes, [2]uint16{uint16(lane), uint16(source)})
		}
	}
	return n
}

// fine is the working memory of SolveFinely.
type fine struct {
	before    []uint16
	nearSlots []uint16 // by lane: the slots with a Near move
	values    []int64  // the row, and then the row with the turn passed
	sticky    []stickyLane
	place     []int // by lane: where it is in sticky, plus one
}

// stickyLane is the equation of one lane.
type stickyLane struct {
	lane   int
	odds   int64 // of the throws that do not just lead back to this lane
	throws [Throws]struct {
		slot    int     // that decides it, or -1 if it is lost
		far     int64   // the best move out of the row
		sources []int32 // the moves within it, as places in fine.values
	}
}

// SolveFinely is Solve for a row in which play may linger.
func (r *Row) SolveFinely(at int) (change int) {
	f, row := &r.fine, r.cells[at:][:r.lanes]
	f.before = append(f.before[:0], row...)
	change = r.Solve(at)
	if r.findSticky(); len(f.sticky) == 0 {
		return change
	}
	f.values = slices.Grow(f.values[:0], 2*r.lanes)[:2*r.lanes]
	for lane, value := range row {
		f.set(lane, int64(value)<<fineBits)
	}
	for round, step := 0, int64(fineOnes); round < fineRounds && step > fineSettled; round++ {
		step = 0
		for i := range f.sticky {
			lane, value := f.sticky[i].lane, f.mean(&f.sticky[i])
			step = max(step, value-f.values[lane], f.values[lane]-value)
			f.set(lane, value)
		}
	}
	change = 0
	for lane := range row {
		row[lane] = uint16((f.values[lane] + 1<<(fineBits-1)) >> fineBits)
		change = max(change, distance(row[lane], f.before[lane]))
	}
	return change
}

func (f *fine) set(lane int, value int64) {
	f.values[lane], f.values[len(f.values)-1-lane] = value, fineOnes-value
}

func (f *fine) mean(s *stickyLane) (sum int64) {
	for t := range s.throws {
		best := s.throws[t].far
		for _, source := range s.throws[t].sources {
			best = max(best, f.values[source])
		}
		sum += int64(Odds[t]) * best
	}
	return sum / s.odds
}

// findSticky lists the equations of the sticky lanes of the row that has just been solved.
func (r *Row) findSticky() {
	f := &r.fine
	if f.place == nil {
		f.place, f.nearSlots, f.sticky = make([]int, r.lanes), make([]uint16, r.lanes), make([]stickyLane, r.lanes)
	}
	clear(f.nearSlots)
	for _, shuffle := range r.Near[:r.NearCount] {
		n := r.nears[shuffle]
		for _, pair := range n.lanes {
			f.nearSlots[pair[0]] |= 1 << n.slot
		}
	}
	clear(f.place)
	f.sticky = f.sticky[:0]
	for lane := range r.lanes {
		if r.describe(lane, &f.sticky[:len(f.sticky)+1][len(f.sticky)]) {
			f.sticky = f.sticky[:len(f.sticky)+1]
			f.place[lane] = len(f.sticky)
		}
	}
	for _, shuffle := range r.Near[:r.NearCount] {
		n := r.nears[shuffle]
		for _, pair := range n.lanes {
			if place := f.place[pair[0]]; place != 0 {
				f.sticky[place-1].addNear(n, int32(pair[1]), r.lanes)
			}
		}
	}
}

func (s *stickyLane) addNear(n *near, source int32, lanes int) {
	if n.passes {
		source += int32(lanes)
	}
	for t := range s.throws {
		if s.throws[t].slot == n.slot {
			s.throws[t].sources = append(s.throws[t].sources, source)
		}
	}
}

// describe writes a lane's equation but for its Near moves, if the lane is sticky.
func (r *Row) describe(lane int, s *stickyLane) (sticky bool) {
	inVector := lane & (r.width - 1)
	far, nearSlots := r.best[(lane-inVector)*2*r.slots+r.slots*r.width+inVector:], r.fine.nearSlots[lane]
	leaving, tiered := int32(0), r.shape.Tiers*Throws
	s.lane, s.odds = lane, 16
	for t := range s.throws {
		slot := t
		for slot < r.slots && far[slot*r.width] == 0 && nearSlots>>slot&1 == 0 {
			if slot < tiered && slot+Throws >= tiered {
				slot = tiered // the last resort, if there is one
			} else {
				slot += Throws
			}
		}
		throw := &s.throws[t]
		throw.slot, throw.far, throw.sources = -1, 0, throw.sources[:0]
		switch {
		case slot < r.slots:
			throw.slot, throw.far = slot, int64(far[slot*r.width])<<fineBits
			if nearSlots>>slot&1 == 0 {
				leaving += Odds[t]
			}
		case r.shape.LostAgain[t]:
			s.odds -= int64(Odds[t])
		default:
			throw.sources = append(throw.sources, int32(r.lanes+lane))
		}
		if leaving > 16-stickyOdds {
			return false
		}
	}
	return true
}
