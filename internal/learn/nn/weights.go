package nn

import (
	"encoding/binary"
	"math"

	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/simd/netkernel"
)

// A layerHeader says how a file holds a layer: row by row, as little-endian int16 multiples of Step.
type layerHeader struct {
	Width uint32
	Step  float32
}

// How many steps the largest weight of a layer has. In the first layer of a wide network, more would
// make play no better, and the file harder to compress for a page.
const fineSteps, wideSteps = math.MaxInt16, 2047

var (
	errHeaderCut  = checksummed.Damaged("its header is cut short")
	errOutOfRange = checksummed.Damaged("its weights are out of range")
	errUnfilled   = checksummed.Damaged("its weights do not fill its layers")
)

func headerOf(layer netkernel.Matrix, steps float32) layerHeader {
	var largest float32
	for _, weight := range layer.Data {
		largest = max(largest, weight, -weight)
	}
	return layerHeader{uint32(layer.Width), largest / steps}
}

func (h layerHeader) appendWeights(file []byte, weights []float32) []byte {
	for _, weight := range weights {
		file = binary.LittleEndian.AppendUint16(file, uint16(int16(math.Round(float64(weight/h.Step)))))
	}
	return file
}

// readWeights fills weights from the start of some bytes, and returns the rest.
func (h layerHeader) readWeights(weights []float32, file []byte) (rest []byte, err error) {
	switch {
	case !(h.Step >= 0 && h.Step <= 1):
		return nil, errOutOfRange
	case len(file) < 2*len(weights):
		return nil, errUnfilled
	}
	for i := range weights {
		weights[i] = h.Step * float32(int16(binary.LittleEndian.Uint16(file[2*i:])))
	}
	return file[2*len(weights):], nil
}

// appendFixed appends a value whose type has a fixed size, for which alone the encoding cannot fail.
func appendFixed(file []byte, value any) []byte {
	file, _ = binary.Append(file, binary.LittleEndian, value)
	return file
}
