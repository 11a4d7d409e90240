package main

import "fmt"

// constantBytes is the size of each vector in rowkernel's weighing.
const constantBytes = 64

// A meaner returns the weighted mean of a share of Row.best, rounded to nearest. See kernel.choice.
type meaner func(share reg, lost func(throw int) group) group

// newMean loads the constants that the shape's mean needs.
func (k *kernel) newMean() meaner {
	if k.throws == stickThrows {
		return k.meanOfSticks()
	}
	return k.meanOfAnyOdds()
}

// rounding returns Row.rounding in every lane.
func (k *kernel) rounding(size laneSize) vec {
	v := newVec(size)
	scope(func() {
		r := newReg()
		op("MOVHU", k.field("rounding"), r)
		op("VDUP", r, v)
	})
	return v
}

// meanOfSticks has their odds built in. Halving five times comes within two of
// the mean, and the low bits of the weighted sum say by how much that is off.
func (k *kernel) meanOfSticks() meaner {
	rounding, sixteen := twice(k.rounding(h8)), twice(splat(16, h8))
	return func(share reg, lost func(int) group) group {
		x := k.choices(share, lost)
		scope(func() {
			off := newGroup()
			k.weigh(x, off)
			each("VADD", rounding, off, off)
			each("VURHADD", x[2], x[0], x[0])
			for _, t := range []int{4, 1, 1, 0} {
				each("VURHADD", x[t], x[3], x[3])
			}
			each("VMLS", sixteen, x[3], off)
			for half, near := range x[3] {
				op("VSSRA", 4, off[half], near)
			}
		})
		return x[3]
	}
}

// meanOfAnyOdds sums in 32 bits, and multiplies by the inverse of the total weight.
func (k *kernel) meanOfAnyOdds() meaner {
	rounding, inverse, shift, weights := k.rounding(s4), newVec(s4), newVec(s4), newVecs(maxThrows, h8)
	scope(func() {
		weighing := k.load("weighing")
		op("VLD1R", sum("$weighing_longInverse", weighing).at(""), []vec{inverse})
		op("VLD1R", sum("$weighing_longShift", weighing).at(""), []vec{shift})
		for t, weight := range weights {
			op("FMOVQ", weighing.at(fmt.Sprintf("(weighing_weights+%d)", t*constantBytes)), weight.whole())
		}
	})
	return func(share reg, lost func(int) group) group {
		totals := newVecs(4, s4)
		for _, total := range totals {
			bitwise("VORR", rounding, rounding, total)
		}
		for t, weight := range weights {
			scope(func() {
				x := k.choice(share, t, lost)
				for i, total := range totals {
					op([]string{"VUMLAL", "VUMLAL2"}[i%2], weight, x[i/2], total)
				}
			})
		}
		for _, total := range totals {
			op("VSQDMULH", inverse, total, total)
			op("VUSHL", shift, total, total)
		}
		mean := group{totals[0].as(h8), totals[2].as(h8)}
		for half, v := range mean {
			op("VUZP1", totals[2*half+1].as(h8), v, v)
		}
		return mean
	}
}
