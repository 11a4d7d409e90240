package main

// Moves differ in length, so a loop over each one's ops would end in a mispredicted branch. As
// under AVX2, each kind of move is first laid end to end, and then run in a single loop.
const (
	opSize        = 8
	bundleOps     = 2
	shuffleBits   = 24
	bundlesListed = 6
	opsCopied     = 8
	listedSize    = 16
)

// eachMove repeats body for each move in a list. It is given the register that load has filled.
func (k *kernel) eachMove(list, load string, size int, body func(move reg)) {
	count := k.load(list + "Count")
	unlessZero(count, func() {
		from := k.address(list)
		countDown("move", count, 1, func() {
			move := newReg()
			op(load, from.at(size), move)
			body(move)
		})
	})
}

// listBundles lists, for each bundle of the Far moves, the addresses of the source row and of
// the complement in the header.
func (k *kernel) listBundles(end reg) {
	stored, complements := k.target(), k.load("ops")
	op("ADD", 2, complements)
	k.eachMove("Far", "MOVD.P", 8, func(source reg) {
		complement, count, to := newReg(), newReg(), load(end)
		op("AND", 1<<shuffleBits-1, source, complement)
		op("ADD", complement.times(3), complements, complement)
		op("ASR", shuffleBits, source)
		op("ADD", source.times(5), stored, source)
		op("MOVHU", complement.at(-2), count)
		op("ADD", count.times(4), end)
		until("list", to, end, func() {
			for i := range bundlesListed {
				op("STP", both(source, complement), to.at(i*listedSize))
				op("ADD", (1+bundleOps)*opSize, complement)
			}
			op("ADD", bundlesListed*listedSize, to)
		})
	})
}

func (k *kernel) gatherFar() {
	listed := k.load("bundles")
	end := load(listed)
	scope(func() { k.listBundles(end) })
	while("far", listed, end, func() {
		source, header, complement := newReg(), newReg(), newVec(h8)
		op("LDP.P", listed.at(listedSize), both(source, header))
		op("VLD1R.P", header.at(2), []vec{complement})
		for i := range bundleOps {
			scope(func() { k.runOp("LDPW", header.at(opSize/2+i*opSize), source, &complement, i == 0) })
		}
	})
}

// listNearOps copies the ops of the Near moves to the ends of a list for each half of the row.
func (k *kernel) listNearOps(ends [2]reg) {
	ops := k.load("ops")
	k.eachMove("Near", "MOVWU.P", 4, func(header reg) {
		op("ADD", header.times(3), ops, header)
		first, count, from, to := sum(opSize, header), newReg(), newReg(), newReg()
		for half, end := range ends {
			op("MOVHU", header.at(2*half), count)
			op("MOVD", first, from)
			op("MOVD", end, to)
			op("ADD", count.times(3), first)
			op("ADD", count.times(3), end)
			until("copy", to, end, func() { put(next(from, opsCopied*opSize/vectorBytes), to) })
		}
	})
	for _, end := range ends {
		op("MOVD", "ZR", end.at("")) // an idle op, to fill the last bundle
	}
}

func (k *kernel) gatherNear(list string, end, work reg) {
	ops := k.load(list)
	while("near", ops, end, func() {
		for range bundleOps {
			scope(func() { k.runOp("LDPW.P", ops.at(opSize), work, nil, false) })
		}
	})
}

// runOp loads an op and runs it. It can also fetch what follows the source, since the next
// rows mostly make the same move, to the rows after this one's.
func (k *kernel) runOp(load, address string, source reg, complement *vec, fetch bool) {
	low, high, picks, out := newReg(), newReg(), newReg(), newReg()
	op(load, address, both(high, out))
	op("ADD", high.lowTimes(1), source, low)
	op("ADD", high.over(15), source, high) // the top bit of low is 0, as no row is that long
	op("ADD", out.lowTimes(3), k.picks, picks)
	op("LSR", 16, out)
	op("ADD", out.times(3), k.best, out)
	x := newGroup()
	op("FMOVQ", low.at(""), x[0].whole())
	op("FMOVQ", high.at(""), x[1].whole())
	control, best := loadGroup(picks.at("")), loadGroup(out.at(""))
	if fetch {
		op("PRFM", high.at(fetchAhead), "PLDL1KEEP")
	}
	if complement != nil {
		each("VEOR", twice(*complement), x, x)
	}
	for half, window := range x {
		lookUp(control[half], window, window)
	}
	each("VUMAX", x, best, best)
	op("FSTPQ", best, out.at(""))
}
