// Command rows generates the kernels behind rowkernel.Row. Their twin, in twin.go,
// is the easier read.
package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	stickThrows = 5
	maxThrows   = 6
	maxTiers    = 3
	opSize      = 8
	bundleOps   = 2
	shuffleBits = 24
)

func main() {
	ConstraintExpr("!noasm")
	descending := GLOBL("descending", RODATA|NOPTR)
	for lane := range 8 {
		DATA(4*lane, U32(7-lane))
	}
	strides = GLOBL("bundleStrides", RODATA|NOPTR)
	for i := range bundlesListed {
		DATA(listedSize*i, U64(0))
		DATA(listedSize*i+8, U64(uint64(i*farBundleSize)))
	}
	extrapolate()
	for _, v := range []vectors{narrow, wide} {
		reversal := v.newReversal()
		gatherSteps(v, reversal)
		begin(v, "settle").settleAnyShape(reversal)
	}
	begin(narrow, "solveClosedForm").closedForm(descending)
	pass.Compile = pass.Concat(pass.Func(includeOffsets), pass.Compile)
	Generate()
}

func includeOffsets(file *ir.File) error {
	file.Includes = append(file.Includes, "go_asm.h")
	return nil
}

// kernel holds the registers that last through a function.
type kernel struct {
	vectors
	slots, throws int      // of the shape that the code is being written for
	row           Register // the *Row
	best          Register
	picks         Register
	padded        Register // the bytes of a row in whole vectors
	zero, ones    VecVirtual
	labels        int
}

// field addresses a field of Row by its offset in go_asm.h; a slice gives its pointer.
func (k *kernel) field(name string) Mem {
	symbol := "Row_" + name
	switch name {
	case "Far", "Near", "Steps":
		symbol = "Moves_" + name
	case "FarCount", "NearCount":
		symbol = "Moves_Listed+Listed_" + name
	}
	return Mem{Symbol: Symbol{Name: symbol}, Base: k.row}
}

func (k *kernel) load(name string) GPVirtual {
	r := GP64()
	MOVQ(k.field(name), r)
	return r
}

// spill moves a value to the stack, to free its register.
func spill(r Register) Mem {
	slot := AllocLocal(8)
	MOVQ(r, slot)
	return slot
}

func (k *kernel) label(name string) LabelRef {
	k.labels++
	return LabelRef(fmt.Sprint(name, k.labels))
}

// target returns the address of the row being solved.
func (k *kernel) target() Register {
	r := k.load("cells")
	LEAQ(Mem{Base: r, Index: Load(Param("at"), GP64()), Scale: 2}, r)
	return r
}

// eachVector runs body with the byte offset of each vector of the row, and with
// that vector's share of Row.best.
func (k *kernel) eachVector(body func(offset Register, best Mem)) {
	k.someVectors(U32(0), k.padded, body)
}

// someVectors is eachVector from one byte offset up to another, which must be greater.
func (k *kernel) someVectors(first, end Op, body func(offset Register, best Mem)) {
	offset, best, loop := GP64(), GP64(), k.label("vector")
	MOVQ(first, offset)
	IMUL3Q(U8(2*k.slots), offset, best)
	ADDQ(k.best, best)
	Label(string(loop))
	body(offset, Mem{Base: best})
	ADDQ(U32(2*k.slots*k.bytes()), best)
	ADDQ(U8(k.bytes()), offset)
	CMPQ(offset, end)
	JB(loop)
}

// eachMove runs body with the address of each move in a list.
func (k *kernel) eachMove(list string, size uint8, body func(move Mem)) {
	move, end, loop, done := GP64(), k.load(list+"Count"), k.label("move"), k.label("done")
	LEAQ(k.field(list), move)
	TESTQ(end, end)
	JZ(done)
	LEAQ(Mem{Base: move, Index: end, Scale: size}, end)
	Label(string(loop))
	body(Mem{Base: move})
	ADDQ(U8(size), move)
	CMPQ(move, end)
	JB(loop)
	Label(string(done))
}

// begin starts a function and gathers the row's Far moves.
func begin(v vectors, name string) *kernel {
	TEXT(v.name(name), NOSPLIT, "func(r *byte, at int) int")
	k := &kernel{vectors: v, row: Load(Param("r"), GP64()), zero: v.newZero(), ones: v.newOnes()}
	k.best, k.picks, k.padded = k.load("best"), k.load("picks"), k.load("paddedBytes")
	k.gatherFar(k.listBundles())
	return k
}

// choices loads the value of each throw. lost gives it for where the throw has no move.
func (k *kernel) choices(best Mem, lost func(throw int) VecVirtual) []VecVirtual {
	x, tiered := make([]VecVirtual, k.throws), k.slots/k.throws*k.throws
	for t := range x {
		x[t] = k.copyOf(best.Offset(t * k.bytes()))
		for slot := t + k.throws; slot < tiered; slot += k.throws {
			k.fill(x[t], best.Offset(slot*k.bytes()), k.zero)
		}
		k.fill(x[t], lost(t), k.zero)
	}
	return x
}

// lastResort returns the value of a throw that no tier has a move for, given its value when lost.
func (k *kernel) lastResort(best, lost Mem) VecVirtual {
	if k.slots%k.throws == 0 {
		return k.copyOf(lost)
	}
	x := k.copyOf(best.Offset((k.slots - 1) * k.bytes()))
	k.fill(x, lost, k.zero)
	return x
}

func finish(result Register) {
	Store(result, ReturnIndex(0))
	VZEROUPPER()
	RET()
}
