package rowkernel

import "math/bits"

// A mean is the sum of the throws' values, each times its weight, plus Row.rounding, divided by the
// total weight and rounded down. Vectors cannot divide, so the kernels multiply by an inverse. It
// has enough bits to give that very quotient.

// weighing holds the constants for that, each in every lane of a vector. The generators read the fields by name.
type weighing struct {
	weights [MaxThrows]constant
	// For x86, which keeps to 16 bits. The values times their shares of 2¹⁶ add up to less than 12 below the
	// mean. The low bits of the weighted sum say by how many times the total that falls short.
	shares         [MaxThrows]constant
	total          constant
	inverse, scale constant // x/total is x × inverse >> 16 × scale >> 16, for x below 2¹⁵
	// For NEON, which sums in 32 bits: x/total is x × longInverse >> 31 << longShift, for x below 2³⁰.
	longInverse, longShift int32
}

type constant [wide]uint16

func everyLane(value int64) (c constant) {
	for lane := range c {
		c[lane] = uint16(value)
	}
	return c
}

func (o Odds) total() (total int) {
	for _, weight := range o {
		total += int(weight)
	}
	return total
}

func newWeighing(odds Odds) *weighing {
	total := int64(odds.total())
	spare := bits.Len64(uint64(total-1)) - 1 // the most that an inverse can be shifted up by, and stay below one
	inverse := func(bits int) int64 { return (1<<(bits+spare) + total - 1) / total }
	w := &weighing{
		total: everyLane(total), inverse: everyLane(inverse(16)), scale: everyLane(1 << (16 - spare)),
		longInverse: int32(inverse(31)), longShift: int32(-spare),
	}
	for t, weight := range odds {
		w.weights[t], w.shares[t] = everyLane(int64(weight)), everyLane(int64(weight)<<16/total)
	}
	return w
}

// RoundTies says which way a mean goes that lies halfway between two values: down for 0, and up
// for 1. Alternate them, or the ties add up over a game.
func (r *Row) RoundTies(up uint16) { r.rounding = (r.total - 1 + up) / 2 }
