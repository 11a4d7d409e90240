package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

var output bytes.Buffer

func printf(format string, a ...any) { fmt.Fprintf(&output, format, a...) }

// op emits an instruction. An int is an immediate, and a []vec a list of registers.
func op(mnemonic string, operands ...any) {
	if _, ok := lacking[mnemonic]; ok {
		printf("\t%s\n", encode(mnemonic, operands))
		return
	}
	spelled := make([]string, len(operands))
	for i, operand := range operands {
		switch operand := operand.(type) {
		case int:
			spelled[i] = fmt.Sprint("$", operand)
		case []vec:
			spelled[i] = strings.ReplaceAll(fmt.Sprint(operand), " ", ", ")
		default:
			spelled[i] = fmt.Sprint(operand)
		}
	}
	printf("\t%s\n", strings.TrimSpace(mnemonic+" "+strings.Join(spelled, ", ")))
}

// bitwise emits an instruction that knows no lanes but bytes.
func bitwise(mnemonic string, a, b, to vec) { op(mnemonic, a.as(b16), b.as(b16), to.as(b16)) }

const mostMoved = 4 // the vectors that one VLD1 or VST1 can move

// next loads some vectors, and moves the pointer past them.
func next(pointer reg, vectors int) []vec {
	v := newVecs(vectors, s4)
	for some := range slices.Chunk(v, mostMoved) {
		op("VLD1.P", pointer.at(len(some)*vectorBytes), some)
	}
	return v
}

// put stores vectors, and moves the pointer past them.
func put(v []vec, pointer reg) {
	for some := range slices.Chunk(v, mostMoved) {
		op("VST1.P", some, pointer.at(len(some)*vectorBytes))
	}
}

// peek loads some vectors, which put will replace.
func peek(pointer reg, vectors int) []vec {
	v := newVecs(vectors, s4)
	op("VLD1", pointer.at(""), v)
	return v
}

func everyByte(value int) vec {
	v := newVec(h8)
	op("VMOVI", value, v.as(b16))
	return v
}

func zeros(n int, size laneSize) []vec {
	vecs := newVecs(n, size)
	for _, v := range vecs {
		op("VMOVI", 0, v.as(b16))
	}
	return vecs
}

// splat returns a vector with a constant in every lane.
func splat(value int, size laneSize) vec {
	v := newVec(size)
	scope(func() { op("VDUP", load(value), v) })
	return v
}

// load returns a new register that holds 64 bits from a register, from memory, or a constant.
func load(from any) reg {
	r := newReg()
	op("MOVD", from, r)
	return r
}

// sum returns a new register that holds r plus a register or a constant.
func sum(addend any, r reg) reg {
	total := newReg()
	op("ADD", addend, r, total)
	return total
}

// arguments holds the address of each parameter of the function being written, and of "ret".
var arguments map[string]string

// function emits a function that needs no stack. Its parameters, and its result "ret", are
// named in order: each is a word, or a float32 if its name ends in ":32".
func function(name, parameters string, body func()) {
	arguments, labels = map[string]string{}, 0
	size := 0
	for parameter := range strings.FieldsSeq(parameters) {
		parameter, short := strings.CutSuffix(parameter, ":32")
		arguments[parameter] = fmt.Sprintf("%s+%d(FP)", parameter, size)
		if size += 4; !short {
			size += 4
		}
	}
	printf("\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", name, size)
	scope(body)
	op("RET")
}

func argument(name string) reg { return load(arguments[name]) }

var labels int

func newLabel(name string) string {
	labels++
	return fmt.Sprint(name, labels)
}

func label(name string) { printf("%s:\n", name) }

// countDown repeats body, taking step from count each time, until none is left. It runs at least once.
func countDown(name string, count reg, step int, body func()) {
	loop := newLabel(name)
	label(loop)
	scope(body)
	op("SUBS", step, count)
	op("BGT", loop)
}

// until repeats body, which must move pointer on, until that reaches end. It runs at least once.
func until(name string, pointer, end reg, body func()) {
	loop := newLabel(name)
	label(loop)
	scope(body)
	op("CMP", end, pointer)
	op("BLO", loop)
}

// while is until, for a body that may not have to run at all.
func while(name string, pointer, end reg, body func()) {
	skip := newLabel("skip")
	op("CMP", end, pointer)
	op("BHS", skip)
	until(name, pointer, end, body)
	label(skip)
}

// unlessZero emits body, to be skipped if r is 0.
func unlessZero(r reg, body func()) {
	skip := newLabel("skip")
	op("CBZ", r, skip)
	scope(body)
	label(skip)
}

// constants declares read-only data, and returns the operand for its address.
func constants(name string, data []byte) string {
	printf("\n")
	for i, word := range slices.Collect(slices.Chunk(data, 8)) {
		printf("DATA %s<>+%d(SB)/8, $0x%016x\n", name, 8*i, binary.LittleEndian.Uint64(word))
	}
	printf("GLOBL %s<>(SB), RODATA|NOPTR, $%d\n", name, len(data))
	return fmt.Sprintf("$%s<>(SB)", name)
}

// constant loads the first vector of some constants.
func constant(address string) vec {
	v := newVec(b16)
	scope(func() { op("FMOVQ", load(address).at(""), v.whole()) })
	return v
}

// vectorOf returns the bytes of a vector, given the value of each lane.
func vectorOf(size laneSize, value func(lane int) int) (data []byte) {
	for lane := range vectorBytes >> size {
		data = append(data, binary.LittleEndian.AppendUint64(nil, uint64(value(lane)))[:1<<size]...)
	}
	return data
}
