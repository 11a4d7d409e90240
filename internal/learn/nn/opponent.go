package nn

import (
	"encoding/binary"
	"slices"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/internal/simd/netkernel"
	"github.com/senet/senet/senet"
)

// An opponent file is a portable network and its Press. The readers in bindings/opponent and other
// people's ports of them depend on every byte and feature, as docs/opponents.md gives them.
//
// The body is an opponentHeader, and then for each layer a layerHeader and its weights as in a network file.
var opponentFormat = checksummed.Format{Name: "opponent", Version: 1, MaxBytes: 1 << 20}

// MaxOpponentBytes is the most that an opponent file takes.
const MaxOpponentBytes = 1_000_000

// portableFeatures is how many inputs an opponent file has weights for. Those after them are Bell's.
const portableFeatures = leadFeatures

type opponentHeader struct {
	Share  float32
	ToGo   [senet.Last]uint8 // from each square to off
	Layers uint8
}

// Portable reports whether the network's inputs know no rules, so that it can be an opponent file.
func (n *Network) Portable() bool { return n.Press != nil }

// AsPortable returns a portable network with the weights of those inputs that n has in common with one. It shares them.
func (n *Network) AsPortable(rules senet.Rules) *Network {
	portable := &Network{Rules: rules, Press: race.NewPress(rules, race.Slight), Layers: slices.Clone(n.Layers)}
	portable.Layers[0] = n.Layers[0].Slice(0, Features)
	return portable
}

// CheckPortable returns an error if an opponent file has no room for layers of these widths.
func CheckPortable(widths []int) error {
	size, rows := len(opponentFormat.Seal(nil))+binary.Size(opponentHeader{}), portableFeatures
	for _, width := range widths {
		size, rows = size+binary.Size(layerHeader{})+2*rows*width, width/2
	}
	if size > MaxOpponentBytes {
		return badinput.Errorf("layers of the widths %v take %d bytes, and the limit for an opponent file is %d", widths, size, MaxOpponentBytes)
	}
	return nil
}

// storedLayers returns those of a portable network, without the rows that it never uses.
func (n *Network) storedLayers() []netkernel.Matrix {
	return append([]netkernel.Matrix{n.Layers[0].Slice(0, portableFeatures)}, n.Layers[1:]...)
}

func (n *Network) encodeOpponent() []byte {
	h := opponentHeader{Share: float32(n.Press.Share), Layers: uint8(len(n.Layers))}
	for i := range h.ToGo {
		h.ToGo[i] = n.Press.Track[senet.Off] - n.Press.Track[i+1]
	}
	body := appendFixed(nil, h)
	for _, layer := range n.storedLayers() {
		head := headerOf(layer, fineSteps)
		body = head.appendWeights(appendFixed(body, head), layer.Data)
	}
	return opponentFormat.Seal(body)
}

func decodeOpponent(file []byte) (*Network, error) {
	body, err := opponentFormat.Open(file)
	if err != nil {
		return nil, err
	}
	var h opponentHeader
	size, err := binary.Decode(body, binary.LittleEndian, &h)
	if err != nil {
		return nil, errHeaderCut
	}
	if !(h.Share >= 0 && h.Share < 1) {
		return nil, errOutOfRange
	}
	n := &Network{Press: &race.Press{Share: float64(h.Share)}}
	n.Press.Track[senet.Off] = slices.Max(h.ToGo[:])
	for i, toGo := range h.ToGo {
		n.Press.Track[i+1] = n.Press.Track[senet.Off] - toGo
	}
	body = body[size:]
	var widths []int
	for rows, stored := Features, portableFeatures; len(widths) < max(int(h.Layers), 1); stored = rows {
		var head layerHeader
		if size, err = binary.Decode(body, binary.LittleEndian, &head); err != nil {
			return nil, errHeaderCut
		}
		widths = append(widths, int(head.Width))
		if err := CheckWidths(widths[:min(len(widths), int(h.Layers))]); err != nil {
			return nil, checksummed.Damaged(err.Error())
		}
		layer := netkernel.NewMatrix(rows, int(head.Width))
		if body, err = head.readWeights(layer.Slice(0, stored).Data, body[size:]); err != nil {
			return nil, err
		}
		n.Layers, rows = append(n.Layers, layer), layer.Width/2
	}
	if len(body) > 0 {
		return nil, checksummed.Damaged("it runs on past its end")
	}
	return n, nil
}
