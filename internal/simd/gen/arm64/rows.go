package main

import "fmt"

// The row kernels keep the layouts of AVX2, so a vector of rowkernel is a group here.
const (
	stickThrows = 5
	maxThrows   = 6
	maxTiers    = 3
	fetchAhead  = 1024 // bytes
	cacheLine   = 64
)

func rows() {
	printf("#include \"go_asm.h\"\n")
	reversal := constants("reverseLanes", vectorOf(h8, func(lane int) int { return 0x0100 + 0x0202*(7-lane) }))
	extrapolate()
	gatherSteps(reversal)
	solver("settle", func(k *kernel) { k.settle(reversal) })
	solver("solveClosedForm", (*kernel).closedForm)
}

// row is a register that points to the Row.
type row struct{ reg }

// field addresses a field by its offset in go_asm.h; a slice gives its pointer.
func (r row) field(name string) string { return r.at(offsetOf(name)) }

// element addresses what lies some bytes into an array.
func (r row) element(array string, bytes int) string {
	return r.at(fmt.Sprintf("(%s+%d)", offsetOf(array), bytes))
}

func offsetOf(field string) string {
	switch field {
	case "Far", "Near", "Steps":
		return "Moves_" + field
	case "FarCount", "NearCount":
		return "(Moves_Listed+Listed_" + field + ")"
	}
	return "Row_" + field
}

func (r row) load(field string) reg { return load(r.field(field)) }

func (r row) address(field string) reg { return sum("$"+offsetOf(field), r.reg) }

// target returns the address of the row being solved.
func (r row) target() reg {
	cells := r.load("cells")
	scope(func() { op("ADD", argument("at").times(1), cells) })
	return cells
}

// kernel holds the registers that last through a function that solves a row.
type kernel struct {
	row
	slots, throws int // of the shape that the code is being written for
	best, picks   reg
	padded        reg // the bytes of a row
	zero, ones    group
	four, six     vec
}

// solver emits a function that gathers the row's Far moves, and then does the rest.
func solver(name string, rest func(*kernel)) {
	function(name, "r at ret", func() {
		r := row{argument("r")}
		k := &kernel{
			row: r, best: r.load("best"), picks: r.load("picks"), padded: r.load("paddedBytes"),
			zero: twice(everyByte(0)), ones: twice(everyByte(0xFF)), four: splat(4, h8), six: splat(6, h8),
		}
		scope(k.gatherFar)
		rest(k)
	})
}

// shareBytes returns the size of a group's share of Row.best.
func (k *kernel) shareBytes() int { return 2 * k.slots * groupBytes }

// eachGroup repeats body for each group of the row.
func (k *kernel) eachGroup(body func()) { countDown("group", load(k.padded), groupBytes, body) }

// choice loads the value of a throw from a share of Row.best. lost gives the value for where no tier has a move.
func (k *kernel) choice(share reg, t int, lost func(throw int) group) group {
	x := loadGroup(share.at(t * groupBytes))
	for slot := t + k.throws; slot < k.slots/k.throws*k.throws; slot += k.throws {
		scope(func() { k.fill(x, loadGroup(share.at(slot*groupBytes))) })
	}
	scope(func() { k.fill(x, lost(t)) })
	return x
}

// choices loads that of each throw of the sticks.
func (k *kernel) choices(share reg, lost func(throw int) group) (x [stickThrows]group) {
	for t := range x {
		x[t] = k.choice(share, t, lost)
	}
	return x
}

// fill gives the lanes of x that are zero the values in fallback.
func (k *kernel) fill(x, fallback group) {
	none := newGroup()
	each("VCMEQ", k.zero, x, none)
	each("VBIT", none, fallback, x)
}

// weigh sets total to the low 16 bits of the sum of x, weighted by the odds of the sticks.
func (k *kernel) weigh(x [stickThrows]group, total group) {
	scope(func() {
		fours := newGroup()
		each("VADD", x[4], x[3], total)
		each("VADD", x[2], x[0], fours)
		each("VMLA", twice(k.six), x[1], total)
		each("VMLA", twice(k.four), fours, total)
	})
}

// extrapolate adds b − c as a rise and a fall, of which one is zero, so that each can saturate.
func extrapolate() {
	function("extrapolate", "guess a b c count", func() {
		guess, a, b, c := argument("guess"), argument("a"), argument("b"), argument("c")
		least, most := twice(splat(1, h8)), twice(splat(0xFFFE, h8))
		countDown("group", argument("count"), groupCells, func() {
			x, y, z, rise, fall := nextGroup(a), nextGroup(b), nextGroup(c), newGroup(), newGroup()
			each("VUQSUB", z, y, rise)
			each("VUQSUB", y, z, fall)
			each("VUQADD", rise, x, x)
			each("VUQSUB", fall, x, x)
			each("VUMAX", least, x, x)
			each("VUMIN", most, x, x)
			x.put(guess)
		})
	})
}
