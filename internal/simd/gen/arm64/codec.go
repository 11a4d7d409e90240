package main

import "slices"

const cellBits = 16

func codec() {
	predict("subtract", func(residuals, cells reg, guess group) {
		value := nextGroup(cells)
		each("VSUB", guess, value, value)
		value.put(residuals)
	})
	predict("restore", func(residuals, cells reg, guess group) {
		value := nextGroup(residuals)
		each("VADD", guess, value, value)
		value.put(cells)
	})
	pack()
	unpack()
}

// predict emits a loop over every group of every row, which hands its prediction to apply.
// That moves both its pointers on.
func predict(name string, apply func(residuals, cells reg, guess group)) {
	function(name, "residuals cells stride lanes predictions rows", func() {
		residuals, row, stride, lanes := argument("residuals"), argument("cells"), argument("stride"), argument("lanes")
		predictions, rows, before, overlap := argument("predictions"), argument("rows"), newReg(), newReg()
		op("LSL", 1, stride)
		op("SUB", groupCells, lanes, before)
		op("NEG", lanes.times(1), overlap)
		op("AND", groupBytes-1, overlap)
		countDown("row", rows, 1, func() {
			cells, sources := load(row), []reg{newReg(), newReg(), newReg()}
			for _, source := range sources {
				op("MOVWU.P", predictions.at(4), source)
				op("MSUB", stride, row, source, source)
			}
			step := func() {
				a, b, c := nextGroup(sources[0]), nextGroup(sources[1]), nextGroup(sources[2])
				each("VADD", b, a, a)
				each("VSUB", c, a, a)
				apply(residuals, cells, a)
			}
			unlessZero(before, func() { countDown("group", load(before), groupCells, step) })
			// The last group overlaps the one before, so as to end where the row does.
			for _, pointer := range append(sources, residuals, cells) {
				op("SUB", overlap, pointer)
			}
			step()
			op("ADD", stride, row)
		})
	})
}

// byWidth declares a table with some vectors for each width of a packed value.
func byWidth(name string, vectors func(width int) [][]byte) string {
	var data []byte
	for width := range cellBits + 1 {
		data = append(data, slices.Concat(vectors(width)...)...)
	}
	return constants(name, data)
}

// alternating returns a vector with one value in its even lanes and another in its odd ones.
func alternating(size laneSize, even, odd int) []byte {
	return vectorOf(size, func(lane int) int { return []int{even, odd}[lane%2] })
}

// pack closes the gaps between a vector's values by shifts alone, which VUSHL makes to the
// left or, if negative, to the right, and by as much as each lane is told. Neighbours are pushed
// against the edge between their lanes: values into pairs, and pairs into fours. The two fours
// are then shifted to where they belong.
func pack() {
	table := byWidth("packShifts", func(w int) [][]byte {
		four := 32 - 2*w // the bit at which four values start, in their half of the vector
		return [][]byte{
			alternating(h8, 16-w, 0),
			alternating(s4, 16-w, w-16),
			alternating(d2, -four, 64),
			alternating(d2, 4*w-four, 4*w-four-64),
		}
	})
	function("pack", "packed widths residuals groups ret", func() {
		packed, widths, residuals, table, wordBits := argument("packed"), argument("widths"), argument("residuals"), load(table), load(32)
		countDown("group", argument("groups"), 1, func() {
			values, t, shifts, width, entry := nextGroup(residuals), newVec(h8), newVecs(4, b16), newReg(), newReg()
			for _, v := range values {
				op("VSSHR", cellBits-1, v, t)
				op("VADD", v, v, v)
				bitwise("VEOR", t, v, v)
			}
			bitwise("VORR", values[0], values[1], t)
			op("VUMAXV", t, t)
			op("VMOV", t.lane(0), width)
			op("CLZW", width, width)
			op("SUB", width, wordBits, width)
			op("MOVB.P", width, widths.at(1))
			op("ADD", width.times(6), table, entry)
			op("VLD1", entry.at(""), shifts)
			for _, v := range values {
				op("VUSHL", shifts[0].as(h8), v, v)
				op("VUSHL", shifts[1].as(s4), v.as(s4), v.as(s4))
				op("VDUP", v.as(d2).lane(1), t.as(d2))
				op("VUSHL", shifts[2].as(d2), v.as(d2), v.as(d2))
				op("VUSHL", shifts[3].as(d2), t.as(d2), t.as(d2))
				bitwise("VORR", t, v, v)
				op("VST1.P", []vec{v.as(b16)}, packed.plus(width))
			}
		})
		op("SUB", argument("packed"), packed)
		op("MOVD", packed, arguments["ret"])
	})
}

// unpack fetches the three bytes that each value can touch: the first alone, to be shifted right,
// and the other two together, to be shifted left.
func unpack() {
	const none, entryBytes = 0xFF, 5 * vectorBytes
	table := byWidth("unpackControls", func(w int) [][]byte {
		return [][]byte{
			vectorOf(h8, func(i int) int { return none<<8 | i*w/8 }),
			vectorOf(h8, func(i int) int { return (i*w/8+2)<<8 | (i*w/8 + 1) }),
			vectorOf(h8, func(i int) int { return -(i * w % 8) }),
			vectorOf(h8, func(i int) int { return 8 - i*w%8 }),
			vectorOf(h8, func(int) int { return 1<<w - 1 }),
		}
	})
	function("unpack", "packed widths residuals groups", func() {
		packed, widths, residuals, table, size := argument("packed"), argument("widths"), argument("residuals"), load(table), load(entryBytes)
		one := splat(1, h8)
		countDown("group", argument("groups"), 1, func() {
			values, t, controls, mask, width, entry := newGroup(), newVec(h8), newVecs(4, h8), newVec(h8), newReg(), newReg()
			op("MOVBU.P", widths.at(1), width)
			op("MADD", size, table, width, entry)
			op("VLD1", entry.at(""), controls)
			op("FMOVQ", entry.at(len(controls)*vectorBytes), mask.whole())
			for _, v := range values {
				op("VLD1.P", packed.plus(width), []vec{v.as(b16)})
				lookUp(controls[1], v, t)
				lookUp(controls[0], v, v)
				op("VUSHL", controls[2], v, v)
				op("VUSHL", controls[3], t, t)
				bitwise("VORR", t, v, v)
				bitwise("VAND", mask, v, v)
				op("VCMTST", one, v, t)
				op("VUSHR", 1, v, v)
				bitwise("VEOR", t, v, v)
			}
			values.put(residuals)
		})
	})
}
