package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// Moves differ in length, so a loop over each one's ops would end in a mispredicted
// branch. Each kind of move is first laid end to end, with stores of a fixed size,
// and then run in a single loop.
const (
	bundlesListed = 6
	opsCopied     = 8

	listedSize    = 16
	farBundleSize = (1 + bundleOps) * opSize
	fetchAhead    = 1024 // bytes
	cacheLine     = 64
)

// strides holds what to add to the first entry in a list of bundles to get the others.
var strides Mem

// header turns a move into the address of its shuffle's header.
func (k *kernel) header(move GPVirtual) {
	ANDL(U32(1<<shuffleBits-1), move.As32())
	SHLQ(U8(3), move)
	ADDQ(k.field("ops"), move)
}

// listBundles lists the addresses of the source row and of the header for each bundle
// of the Far moves, and returns where the list ends.
func (k *kernel) listBundles() Register {
	end, target := k.load("bundles"), k.target()
	var steps [bundlesListed / 2]VecVirtual
	for i := range steps {
		steps[i] = YMM()
		VMOVDQU(strides.Offset(i*narrow.bytes()), steps[i])
	}
	k.eachMove("Far", 8, func(move Mem) {
		header, source, count, to, x, loop := GP64(), GP64(), GP64(), GP64(), YMM(), k.label("list")
		MOVQ(move, source)
		MOVQ(source, header)
		k.header(header)
		SARQ(U8(shuffleBits), source)
		SHLQ(U8(5), source)
		ADDQ(target, source)
		MOVWLZX(Mem{Base: header}, count.As32())
		SHLL(U8(4), count.As32())
		MOVQ(end, to)
		ADDQ(count, end)
		Label(string(loop))
		VMOVQ(source, x.AsX())
		VPINSRQ(U8(1), header, x.AsX(), x.AsX())
		VINSERTI128(U8(1), x.AsX(), x, x)
		for i, step := range steps {
			two := YMM()
			VPADDQ(step, x, two)
			VMOVDQU(two, Mem{Base: to, Disp: i * narrow.bytes()})
		}
		ADDQ(U32(listedSize*bundlesListed), to)
		ADDQ(U32(farBundleSize*bundlesListed), header)
		CMPQ(to, end)
		JB(loop)
	})
	return end
}

// gatherFar runs the listed bundles. It also fetches what follows each source, since
// the next rows mostly make the same move, to the rows after this one's.
func (k *kernel) gatherFar(end Register) {
	listed, loop, done := k.load("bundles"), k.label("far"), k.label("gathered")
	CMPQ(listed, end)
	JEQ(done)
	Label(string(loop))
	source, header, complement := GP64(), GP64(), k.new()
	MOVQ(Mem{Base: listed}, source)
	MOVQ(Mem{Base: listed, Disp: 8}, header)
	VPBROADCASTW(Mem{Base: header, Disp: 2}, complement)
	k.bundle(Mem{Base: header, Disp: opSize}, source, complement)
	ADDQ(U8(listedSize), listed)
	CMPQ(listed, end)
	JB(loop)
	Label(string(done))
}

// listNearOps copies the ops of the Near moves into a list for each half of the row,
// and returns where the lists end.
func (k *kernel) listNearOps() [2]Mem {
	ends := [2]GPVirtual{k.load("lowerOps"), k.load("upperOps")}
	k.eachMove("Near", 4, func(move Mem) {
		header, op, x := GP64(), GP64(), YMM()
		MOVL(move, header.As32())
		k.header(header)
		LEAQ(Mem{Base: header, Disp: opSize}, op)
		for half, end := range ends {
			from, to, count, loop := GP64(), GP64(), GP64(), k.label("copy")
			MOVWLZX(Mem{Base: header, Disp: 2 * half}, count.As32())
			MOVQ(op, from)
			MOVQ(end, to)
			LEAQ(Mem{Base: op, Index: count, Scale: opSize}, op)
			LEAQ(Mem{Base: end, Index: count, Scale: opSize}, end)
			Label(string(loop))
			for at := 0; at < opsCopied*opSize; at += narrow.bytes() {
				VMOVDQU(Mem{Base: from, Disp: at}, x)
				VMOVDQU(x, Mem{Base: to, Disp: at})
			}
			ADDQ(U32(opsCopied*opSize), from)
			ADDQ(U32(opsCopied*opSize), to)
			CMPQ(to, end)
			JB(loop)
		}
	})
	for _, end := range ends {
		VMOVDQU(k.zero.AsY(), Mem{Base: end}) // idle ops, to fill the last bundle
	}
	return [2]Mem{spill(ends[0]), spill(ends[1])}
}

func (k *kernel) gatherNear(list string, end Mem, work Register) {
	op, loop, done := k.load(list), k.label("near"), k.label("gathered")
	CMPQ(op, end)
	JEQ(done)
	Label(string(loop))
	k.bundle(Mem{Base: op}, work, nil)
	ADDQ(U8(bundleOps*opSize), op)
	CMPQ(op, end)
	JB(loop)
	Label(string(done))
}

// bundle runs bundleOps ops, which are those of a Far move if there is a complement. Loads
// are what limits the speed, so an op is read in one and taken apart.
func (k *kernel) bundle(ops Mem, source Register, complement VecVirtual) {
	for i := range bundleOps {
		op, field, x := GP64(), GP64(), k.new()
		next := func(base Register, scale uint8) Mem {
			MOVWLZX(op.As16(), field.As32())
			SHRQ(U8(16), op)
			return Mem{Base: base, Index: field, Scale: scale}
		}
		window := func() Mem {
			lanes := next(source, 2)
			if complement != nil && i*k.bytes()%cacheLine == 0 {
				PREFETCHT0(lanes.Offset(fetchAhead))
			}
			return lanes
		}
		adjust := func() {
			if complement != nil {
				k.xor(complement, x)
			}
		}
		out := Mem{Base: k.best, Index: op, Scale: 8}
		MOVQ(ops.Offset(i*opSize), op)
		if k.vectors == narrow {
			VBROADCASTI128(next(source, 2), x)
			VINSERTI128(U8(1), window(), x, x)
			adjust()
			VPSHUFB(next(k.picks, 8), x, x)
			VPMAXUW(out, x, x)
			VMOVDQU(x, out)
			continue
		}
		low, high, picked := k.copyOf(window()), k.copyOf(window()), K()
		k.move(next(k.picks, 8), x)
		VPMOVW2M(x, picked)
		VPERMI2W(high, low, x)
		adjust()
		best := k.copyOf(out)
		VPMAXUW(x, best, picked, best)
		k.move(best, out)
	}
}
