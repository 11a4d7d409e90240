package main

import (
	"fmt"
	"strings"
)

// form is where an instruction's operands go, beside the destination in bits 0 to 4 and the
// first source in bits 5 to 9. A second source is in bits 16 to 20.
type form int

const (
	sized    form = iota // the lane size is in bits 22 and 23
	floats               // four lanes of 32 bits
	across               // sized, and the destination is one lane
	shifted              // bits 16 to 22 hold twice a lane's bits, less the shift
	widening             // the sources' lane size is in bits 22 and 23, and the destination's is twice that
)

// lacking holds the instructions that Go's assembler does not know, for whole vectors.
// The bits are those of the Arm Architecture Reference Manual's "Advanced SIMD" classes.
var lacking = map[string]struct {
	bits uint32
	form form
}{
	"VFADD":    {0x4E20D400, floats},
	"VFCMGT":   {0x6EA0E400, floats},
	"VFCVTNS":  {0x4E21A800, floats},
	"VFDIV":    {0x6E20FC00, floats},
	"VFMUL":    {0x6E20DC00, floats},
	"VFSQRT":   {0x6EA1F800, floats},
	"VFSUB":    {0x4EA0D400, floats},
	"VMLA":     {0x4E209400, sized},
	"VMLS":     {0x6E209400, sized},
	"VMUL":     {0x4E209C00, sized},
	"VSCVTF":   {0x4E21D800, floats},
	"VSQDMULH": {0x4E20B400, sized},
	"VSSHR":    {0x4F000400, shifted},
	"VSSRA":    {0x4F001400, shifted},
	"VUABD":    {0x6E207400, sized},
	"VUMAXV":   {0x6E30A800, across},
	"VUMLAL":   {0x2E208000, widening},
	"VUMLAL2":  {0x6E208000, widening},
	"VUQADD":   {0x6E200C00, sized},
	"VUQSUB":   {0x6E202C00, sized},
	"VURHADD":  {0x6E201400, sized},
	"VUSHL":    {0x6E204400, sized},
}

// wholeVector is the bit that is clear if an instruction reads only the lower halves of its sources.
const wholeVector = 1 << 30

// encode returns one of the lacking instructions as a WORD, with Arm's spelling in a comment.
func encode(mnemonic string, operands []any) string {
	instruction, to := lacking[mnemonic], operands[len(operands)-1].(vec)
	bits, size, spelled := instruction.bits|to.number, to.size, []string{to.inArm(vectorBytes)}
	switch instruction.form {
	case sized:
		bits |= uint32(size) << 22
	case across:
		bits |= uint32(size) << 22
		spelled[0] = fmt.Sprintf("%c%d", "bhsd"[size], to.number)
	case widening:
		size--
		bits |= uint32(size) << 22
	case floats:
		if size != s4 {
			panic(mnemonic + " needs lanes of 32 bits")
		}
	case shifted:
		bits |= uint32(16<<size-operands[0].(int)) << 16
	}
	bytesRead := vectorBytes
	if bits&wholeVector == 0 {
		bytesRead /= 2
	}
	for i, place := range []int{5, 16}[:len(operands)-1] {
		switch source := operands[len(operands)-2-i].(type) {
		case int:
			spelled = append(spelled, fmt.Sprint("#", source))
		case vec:
			if source.size != size {
				panic(mnemonic + " has a source with lanes of the wrong size")
			}
			bits |= source.number << place
			spelled = append(spelled, source.inArm(bytesRead))
		}
	}
	return fmt.Sprintf("WORD $0x%08x // %s %s", bits, strings.ToLower(mnemonic[1:]), strings.Join(spelled, ", "))
}

// inArm spells the first bytes of v as Arm does.
func (v vec) inArm(bytes int) string {
	return fmt.Sprintf("v%d.%d%c", v.number, bytes>>v.size, "bhsd"[v.size])
}
