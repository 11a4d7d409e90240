package rowkernel

import "math"

// solveInGo is the twin of the kernels that solve a row.
func (r *Row) solveInGo(at int) (change int) {
	for _, far := range r.Far[:r.FarCount] {
		ops := r.ops[far.shuffle():]
		for bundle := range int(ops[0].low) {
			r.gather(ops[bundle*(1+bundleOps)+1:][:bundleOps], r.cells[at+far.distance():], ops[0].high)
		}
	}
	if r.shape.ClosedForm {
		r.closedForm(r.cells[at:][:r.lanes])
		return 0
	}

	row, first := r.work[Width:][:r.lanes], r.cells[at:][:r.lanes]
	copy(row, first)
	share := r.slots * Width
	for v := 0; v < len(r.best); v += 2 * share {
		copy(r.best[v+share:][:share], r.best[v:])
	}
	for rounds := r.Rounds; rounds > 0; rounds-- {
		step := max(r.update(row, false), r.update(row, true))
		if step <= r.Tolerance {
			break
		}
		if step == 1 {
			rounds -= r.FlickerCost - 1
		}
		for v := 0; v < len(r.best); v += 2 * share {
			copy(r.best[v:][:share], r.best[v+share:])
		}
	}
	for l, value := range row {
		change = max(change, distance(value, first[l]))
	}
	copy(r.cells[at:], row)
	return change
}

// update makes half of a round, and returns the most that a lane changed.
func (r *Row) update(row []uint16, upper bool) (step int) {
	passed := r.work[2*Width+r.stride:][:r.lanes]
	for l, value := range row {
		passed[r.lanes-1-l] = ^value
	}
	first, end := 0, min(r.upper/laneBytes, r.lanes)
	if upper {
		first, end = end, r.lanes
	}
	for _, near := range r.Near[:r.NearCount] {
		header, ops := r.ops[near], r.ops[near+1:]
		if upper {
			r.gather(ops[header.low:][:header.high], r.work, 0)
		} else {
			r.gather(ops[:header.low], r.work, 0)
		}
	}
	for l := first; l < end; l++ {
		value := r.mean(r.choices(l, passed[l], row[l]))
		step, row[l] = max(step, distance(value, row[l])), value
	}
	return step
}

func distance(a, b uint16) int { return int(max(a, b) - min(a, b)) }

func (r *Row) gather(ops []op, source []uint16, complement uint16) {
	for _, o := range ops {
		out, control := (*[Width]uint16)(r.best[int(o.out)*unit:]), (*[Width]uint16)(r.picks[int(o.picks)*unit:])
		windows := [2]*[window]uint16{(*[window]uint16)(source[o.low:]), (*[window]uint16)(source[o.high:])}
		for l, pick := range control[:min(Width, r.lanes)] {
			if pick != noPick {
				out[l] = max(out[l], windows[l/window][pick>>1%window]^complement)
			}
		}
	}
}

// choices returns the value of each throw in a lane, given those of a lost throw that passes
// the turn and of one that keeps it.
func (r *Row) choices(lane int, passed, kept uint16) (x [MaxThrows]uint16) {
	best, tiered := r.best[lane/Width*2*r.slots*Width+lane%Width:], r.shape.Tiers*r.throws
	for t := range r.throws {
		for slot := t; slot < tiered && x[t] == 0; slot += r.throws {
			x[t] = best[slot*Width]
		}
		switch {
		case x[t] != 0:
		case r.shape.LastResort && best[tiered*Width] != 0:
			x[t] = best[tiered*Width]
		case r.shape.LostAgain[t]:
			x[t] = kept
		default:
			x[t] = passed
		}
	}
	return x
}

func (r *Row) mean(x [MaxThrows]uint16) uint16 {
	sum := uint32(r.rounding)
	for t, value := range x {
		sum += uint32(r.shape.Odds[t]) * uint32(value)
	}
	return uint16(sum / uint32(r.total))
}

// closedForm solves each lane together with the lane that a lost throw leads to.
// With L the lost throws in 16, and W the weighted sum that counts them as all
// ones, 16V = W - LV' and 16V' = W' - L'V.
func (r *Row) closedForm(row []uint16) {
	sums := func(lane int) (w, l int32) {
		for t, x := range r.choices(lane, ones, ones) {
			if w += int32(sticks[t]) * int32(x); x == ones {
				l += int32(sticks[t])
			}
		}
		return w, l
	}
	for lane := range row {
		w, l := sums(lane)
		wPassed, lPassed := sums(r.lanes - 1 - lane)
		row[lane] = uint16(math.RoundToEven(float64(float32(16*w-l*wPassed) / float32(256-l*lPassed))))
	}
}
