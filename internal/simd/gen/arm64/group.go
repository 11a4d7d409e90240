package main

// The kernels of the rows and the codec take sixteen cells at a time, as those for AVX2 do.
const (
	groupCells = 16
	groupBytes = 2 * vectorBytes
)

// group is sixteen cells in two vectors.
type group [2]vec

func newGroup() group { return group(newVecs(2, h8)) }

// twice lets a constant stand for both halves of a group.
func twice(v vec) group { return group{v, v} }

// String returns the operand by which FLDPQ and FSTPQ move the group.
func (g group) String() string { return "(" + g[0].whole() + ", " + g[1].whole() + ")" }

func loadGroup(address string) group {
	g := newGroup()
	op("FLDPQ", address, g)
	return g
}

// nextGroup loads a group, and moves the pointer past it.
func nextGroup(pointer reg) group {
	g := newGroup()
	op("FLDPQ.P", pointer.at(groupBytes), g)
	return g
}

// put stores a group, and moves the pointer past it.
func (g group) put(pointer reg) { op("FSTPQ.P", g, pointer.at(groupBytes)) }

// each emits an instruction for each half of some groups.
func each(mnemonic string, a, b, to group) {
	for i := range to {
		switch mnemonic {
		case "VAND", "VORR", "VEOR", "VBIT", "VBIF":
			bitwise(mnemonic, a[i], b[i], to[i])
		default:
			op(mnemonic, a[i], b[i], to[i])
		}
	}
}

// passed turns g, in place, into what the other side sees: the lanes reversed and complemented.
func (g group) passed(reversal vec, ones group) group {
	for _, v := range g {
		lookUp(reversal, v, v)
	}
	each("VEOR", ones, g, g)
	return group{g[1], g[0]}
}

// greatest returns the greatest lane of g, which it spoils.
func (g group) greatest() reg {
	most := newReg()
	op("VUMAX", g[1], g[0], g[0])
	op("VUMAXV", g[0], g[0])
	op("VMOV", g[0].lane(0), most)
	return most
}

// lookUp gives each byte the byte of from that control names, or 0 if that is past the end.
func lookUp(control, from, to vec) { op("VTBL", control.as(b16), []vec{from.as(b16)}, to.as(b16)) }
