// Command rows generates the kernels behind simd.Row. Their twin, in rows_twin.go,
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
	vector      = 32 // bytes
	throws      = 5
	opSize      = 8
	bundleOps   = 2
	shuffleBits = 24
)

func main() {
	ConstraintExpr("!noasm")
	reversal := GLOBL("reverseLanes", RODATA|NOPTR)
	for lane := range 16 {
		DATA(2*lane, U16(0x0100+0x0202*(7-lane%8)))
	}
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
	gatherSteps(reversal)
	begin("solveOneTier", throws).settle(reversal)
	begin("solveTwoTiers", 2*throws).settle(reversal)
	begin("solveClosedForm", 2*throws).closedForm(descending)
	pass.Compile = pass.Concat(pass.Func(includeOffsets), pass.Compile)
	Generate()
}

func includeOffsets(file *ir.File) error {
	file.Includes = append(file.Includes, "go_asm.h")
	return nil
}

// kernel holds the registers that last through a function.
type kernel struct {
	slots      int
	row        Register // the *Row
	best       Register
	picks      Register
	rowBytes   Register
	zero, ones VecVirtual
	labels     int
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

// cellsAt returns the address of the cell that a parameter numbers.
func (k *kernel) cellsAt(param string) Register {
	r := k.load("cells")
	LEAQ(Mem{Base: r, Index: Load(Param(param), GP64()), Scale: 2}, r)
	return r
}

// eachVector runs body with the byte offset of each vector of the row, and with
// that vector's share of Row.best.
func (k *kernel) eachVector(body func(offset Register, best Mem)) {
	k.vectors(U32(0), k.rowBytes, body)
}

// vectors is eachVector from one byte offset up to another, which must be greater.
func (k *kernel) vectors(first, end Op, body func(offset Register, best Mem)) {
	offset, best, loop := GP64(), GP64(), k.label("vector")
	MOVQ(first, offset)
	IMUL3Q(U8(2*k.slots), offset, best)
	ADDQ(k.best, best)
	Label(string(loop))
	body(offset, Mem{Base: best})
	ADDQ(U32(2*k.slots*vector), best)
	ADDQ(U8(vector), offset)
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
func begin(name string, slots int) *kernel {
	TEXT(name, NOSPLIT, "func(r *byte, at int) int")
	k := &kernel{slots: slots, row: Load(Param("r"), GP64()), zero: YMM(), ones: YMM()}
	k.best, k.picks, k.rowBytes = k.load("best"), k.load("picks"), k.load("rowBytes")
	VPXOR(k.zero, k.zero, k.zero)
	VPCMPEQW(k.zero, k.zero, k.ones)
	k.gatherFar(k.listBundles())
	return k
}

// choices loads the best value of each throw, or lost where it has no move.
func (k *kernel) choices(best Mem, lost VecVirtual) (x [throws]VecVirtual) {
	for t := range x {
		x[t] = YMM()
		VMOVDQU(best.Offset(t*vector), x[t])
		fallbacks := []Op{lost}
		if k.slots > throws {
			fallbacks = []Op{best.Offset((t + throws) * vector), lost}
		}
		for _, fallback := range fallbacks {
			none := YMM()
			VPCMPEQW(k.zero, x[t], none)
			VPAND(fallback, none, none)
			VPOR(none, x[t], x[t])
		}
	}
	return x
}

func finish(result Register) {
	Store(result, ReturnIndex(0))
	VZEROUPPER()
	RET()
}
