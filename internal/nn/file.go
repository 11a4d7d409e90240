package nn

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/sealed"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

// The body of a network file is a header and then every layer's weights, row by row,
// as little-endian int16 multiples of the layer's step.
var format = sealed.Format{Name: "network", Version: 1, MaxBytes: 16 << 20}

// The limits of a network's shape.
const (
	MaxLayers = 6
	MaxWidth  = 1024
)

type header struct {
	Fingerprint uint64
	Rules       [128]byte // as text, padded with zeros
	Layers      [MaxLayers]struct {
		Width uint32 // 0 past the last layer
		Step  float32
	}
}

// Encode returns the network as a file. It rounds the weights to 16 bits.
func (n *Network) Encode() []byte {
	h := header{Fingerprint: n.Rules.Fingerprint()}
	copy(h.Rules[:], n.Rules.String())
	var weights []byte
	for l, layer := range n.Layers {
		var largest float32
		for _, weight := range layer.Data {
			largest = max(largest, weight, -weight)
		}
		step := largest / math.MaxInt16
		h.Layers[l].Width, h.Layers[l].Step = uint32(layer.Width), step
		for _, weight := range layer.Data {
			weights = binary.LittleEndian.AppendUint16(weights, uint16(int16(math.Round(float64(weight/step)))))
		}
	}
	body, _ := binary.Append(nil, binary.LittleEndian, h) // fails only for a type of no fixed size
	return format.Seal(append(body, weights...))
}

// Decode is the inverse of Encode. Its errors read on from the file's name.
func Decode(file []byte) (*Network, error) {
	body, err := format.Open(file)
	if err != nil {
		return nil, err
	}
	var h header
	size, err := binary.Decode(body, binary.LittleEndian, &h)
	if err != nil {
		return nil, sealed.Damaged("its header is cut short")
	}
	rules, err := senet.ParseRules(string(bytes.TrimRight(h.Rules[:], "\x00")))
	if err != nil || rules.Fingerprint() != h.Fingerprint {
		return nil, sealed.Damaged("its rules do not match their fingerprint")
	}
	var widths []int
	for _, layer := range h.Layers {
		if layer.Width == 0 {
			break
		}
		widths = append(widths, int(layer.Width))
	}
	if err := CheckWidths(widths); err != nil {
		return nil, sealed.Damaged(err.Error())
	}
	n, weights := blank(rules, widths), body[size:]
	if len(weights) != 2*n.Weights() {
		return nil, sealed.Damaged("its weights do not fill its layers")
	}
	for l, layer := range n.Layers {
		step := h.Layers[l].Step
		if !(step >= 0 && step <= 1) {
			return nil, sealed.Damaged("its weights are out of range")
		}
		for i := range layer.Data {
			layer.Data[i] = step * float32(int16(binary.LittleEndian.Uint16(weights[2*i:])))
		}
		weights = weights[2*len(layer.Data):]
	}
	return n, nil
}

// CheckWidths returns an error unless a network can have layers of these widths.
func CheckWidths(widths []int) error {
	if len(widths) == 0 || len(widths) > MaxLayers {
		return notation.Errorf("a network has 1 to %d layers, not %d", MaxLayers, len(widths))
	}
	for _, width := range widths {
		if width <= 0 || width > MaxWidth || width%simd.SumWidth != 0 {
			return notation.Errorf("a layer's width is a multiple of %d up to %d, not %d", simd.SumWidth, MaxWidth, width)
		}
	}
	return nil
}

// Weights returns the number of weights.
func (n *Network) Weights() (count int) {
	for _, layer := range n.Layers {
		count += len(layer.Data)
	}
	return count
}

// Read reads a network file, whatever rules it was made for.
func Read(path string) (n *Network, err error) {
	err = format.Read(path, func(file []byte) (err error) {
		n, err = Decode(file)
		return err
	})
	return n, err
}

// Load reads a network file for play under rules, and refuses one that learnt others.
func Load(path string, rules senet.Rules) (*Network, error) {
	n, err := Read(path)
	if err != nil {
		return nil, err
	}
	if n.Rules.Game() != rules.Game() || n.Rules.Fingerprint() != rules.Fingerprint() {
		return nil, notation.Errorf("network %q was made for %s, not %s; give --rules %[2]s, or adapt it with `senet train --from`",
			path, n.Rules, rules)
	}
	return n, nil
}
