package main

// lostBits is the room below a weighted sum for the count of lost throws, 0 to 16.
const lostBits = 5

var odds = [stickThrows]int{4, 6, 4, 1, 1}

// closedForm stores the row whose only move within it is the lost throw. Row.work holds a sum of
// 32 bits for each lane, after a group of zeros that the row's padding takes for its mirror image.
func (k *kernel) closedForm() {
	const sumsBytes = 2 * groupBytes
	k.slots, k.throws = 2*stickThrows, stickThrows
	sums := sum(sumsBytes, k.load("work"))
	scope(func() { k.storeSums(load(sums)) })

	stored, mirror, lostMask, all := k.target(), k.load("lanes"), splat(1<<lostBits-1, s4), splat(256, s4)
	op("ADD", mirror.times(2), sums, mirror)
	k.eachGroup(func() {
		op("SUB", sumsBytes, mirror)
		mine, passed := next(sums, 4), peek(mirror, 4)
		for i, x := range mine {
			scope(func() { pairValue(x, passed[len(passed)-1-i], lostMask, all) })
		}
		values := newGroup()
		for half, v := range values {
			op("VUZP1", mine[2*half+1].as(h8), mine[2*half].as(h8), v)
		}
		values.put(stored)
	})
	op("MOVD", "ZR", arguments["ret"])
}

// storeSums stores each lane's weighted sum, above its count of lost throws.
func (k *kernel) storeSums(to reg) {
	share, weights := load(k.best), map[int]vec{}
	for _, in16 := range odds {
		if _, ok := weights[in16]; !ok {
			weights[in16] = splat(in16<<lostBits, h8)
		}
	}
	k.eachGroup(func() {
		x, count := k.choices(share, func(int) group { return k.ones }), newGroup()
		op("ADD", k.shareBytes(), share)
		scope(func() {
			var lost [stickThrows]group
			for t := range lost {
				lost[t] = newGroup()
				each("VCMEQ", k.ones, x[t], lost[t])
			}
			k.weigh(lost, count)
			each("VSUB", count, k.zero, count)
		})
		totals := newVecs(4, s4)
		for half, lost := range count {
			op("VUXTL", lost.low(), totals[2*half])
			op("VUXTL2", lost, totals[2*half+1])
		}
		for t, in16 := range odds {
			for i, total := range totals {
				op([]string{"VUMLAL", "VUMLAL2"}[i%2], weights[in16], x[t][i/2], total)
			}
		}
		put(totals, to)
	})
}

// pairValue turns mine into (16W - LW') / (256 - LL'), rounded to even. The lanes of passed
// are in the opposite order, and all holds 256.
func pairValue(mine, passed, lostMask, all vec) {
	lost, divisor := newVec(s4), newVec(s4)
	op("VREV64", passed, passed)
	op("VEXT", vectorBytes/2, passed.as(b16), passed.as(b16), passed.as(b16))
	bitwise("VAND", lostMask, mine, lost)
	bitwise("VAND", lostMask, passed, divisor)
	op("VMUL", lost, divisor, divisor)
	op("VSUB", divisor, all, divisor)
	op("VSUB", lost, mine, mine)
	op("VUSHR", lostBits-4, mine, mine)
	op("VUSHR", lostBits, passed, passed)
	op("VMLS", lost, passed, mine)
	op("VSCVTF", mine, mine)
	op("VSCVTF", divisor, divisor)
	op("VFDIV", divisor, mine, mine)
	op("VFCVTNS", mine, mine)
}
