package nn

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/simd/netkernel"
	"github.com/senet/senet/senet"
)

// The body of a network file is its kind, its groups of inputs, a header, every layer's weights, and the text
// of the rules that the header has no room for.
// Before version 5 the kind implies the groups. Versions 1 and 2 are narrow, and do not say so.
var format = checksummed.Format{Name: "network", Version: 5, Oldest: 1, MaxBytes: 16 << 20}

// The kinds of network.
const (
	wideKind byte = iota
	generalKind
	narrowKind
)

// The limits of a network's shape.
const (
	MaxLayers = 6
	MaxWidth  = 1024
)

type header struct {
	Fingerprint uint64
	Rules       [128]byte              // as text, padded with zeros
	Layers      [MaxLayers]layerHeader // of width 0 past the last
}

// Encode returns the network as a file, which is an opponent file if it is Portable. It rounds the weights.
func (n *Network) Encode() []byte {
	if n.Portable() {
		return n.encodeOpponent()
	}
	return format.Seal(append(appendGroups([]byte{n.kind()}, n.Inputs()), n.contents()...))
}

func (n *Network) kind() byte {
	switch {
	case n.General:
		return generalKind
	case n.Wide():
		return wideKind
	}
	return narrowKind
}

// contents returns what follows the groups.
func (n *Network) contents() []byte {
	h := header{Fingerprint: n.Rules.Fingerprint()}
	text := n.Rules.String()
	overflow := text[copy(h.Rules[:], text):]
	var weights []byte
	for l, layer := range n.Layers {
		if h.Layers[l] = headerOf(layer, fineSteps); l == 0 && n.Wide() {
			h.Layers[l] = headerOf(layer, wideSteps)
		}
		weights = h.Layers[l].appendWeights(weights, layer.Data)
	}
	return slices.Concat(appendFixed(nil, h), weights, []byte(overflow))
}

// Decode is the inverse of Encode. Its errors read on from the file's name.
func Decode(file []byte) (*Network, error) {
	if opponentFormat.Signs(file) {
		return decodeOpponent(file)
	}
	body, err := format.Open(file)
	if err != nil {
		return nil, err
	}
	kind, runs, body, err := readInputs(format.VersionOf(file), body)
	if err != nil {
		return nil, err
	}
	var h header
	size, err := binary.Decode(body, binary.LittleEndian, &h)
	if err != nil {
		return nil, errHeaderCut
	}
	var widths []int
	for _, layer := range h.Layers {
		if layer.Width == 0 {
			break
		}
		widths = append(widths, int(layer.Width))
	}
	if err := CheckWidths(widths); err != nil {
		return nil, checksummed.Damaged(err.Error())
	}
	inputs, absent := layoutOf(kind, runs)
	n, weights := Blank(senet.Rules{}, inputs, widths), body[size:]
	n.General = kind == generalKind
	end := 2 * (n.Weights() - absent*widths[0])
	if len(weights) < end {
		return nil, errUnfilled
	}
	n.Rules, err = senet.ParseRules(string(bytes.TrimRight(h.Rules[:], "\x00")) + string(weights[end:]))
	if err != nil || n.Rules.Fingerprint() != h.Fingerprint {
		return nil, checksummed.Damaged("its rules do not match their fingerprint")
	}
	for l, layer := range n.Layers {
		if l > 0 {
			runs = []run{{0, layer.Rows}}
		}
		for _, rows := range runs {
			if weights, err = h.Layers[l].readWeights(layer.Slice(rows.first, rows.end).Data, weights); err != nil {
				return nil, err
			}
		}
	}
	return n, nil
}

// readInputs reads what comes before the header: the kind, and the inputs that the first layer has weights for.
func readInputs(version uint32, body []byte) (kind byte, runs []run, rest []byte, err error) {
	if kind = narrowKind; version >= 3 && len(body) > 0 {
		kind, body = body[0], body[1:]
	}
	switch {
	case kind > narrowKind:
		return 0, nil, nil, checksummed.Damaged("it is of no known kind")
	case version >= 5:
		runs, body, err = readGroups(body)
		return kind, runs, body, err
	case kind == narrowKind:
		return kind, []run{{0, Features}}, body, nil
	}
	return kind, []run{{0, firstWideFeatures}}, body, nil
}

// layoutOf returns how many inputs a network needs to hold those of a file, and how many of them the file has no weights for.
func layoutOf(kind byte, runs []run) (inputs, absent int) {
	inputs, stored := Features, 0
	for _, r := range runs {
		inputs, stored = max(inputs, r.end), stored+r.end-r.first
	}
	if kind != narrowKind || inputs > Features {
		inputs = max(inputs, firstWideFeatures)
	}
	return inputs, inputs - stored
}

// CheckWidths returns an error unless a network can have layers of these widths.
func CheckWidths(widths []int) error {
	if len(widths) == 0 || len(widths) > MaxLayers {
		return badinput.Errorf("a network has 1 to %d layers, not %d", MaxLayers, len(widths))
	}
	for _, width := range widths {
		if width <= 0 || width > MaxWidth || width%netkernel.SumWidth != 0 {
			return badinput.Errorf("a layer's width is a multiple of %d up to %d, not %d", netkernel.SumWidth, MaxWidth, width)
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

// Read reads a network file or an opponent file, whatever rules it was made for.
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
	if !n.Covers(rules) {
		remedy := "adapt it with `senet train --from`"
		if !n.General && !n.Portable() {
			remedy = fmt.Sprintf("give --rules %s, or %s", n.Rules.Short(), remedy)
		}
		return nil, badinput.Errorf("network %q was made for %s, not %s; %s", path, n.Purpose(), rules.Short(), remedy)
	}
	return n, nil
}

// DecodeFor is Load for a file's bytes. It also takes the ShippedFile, since a build without the
// shipped networks is handed that.
func DecodeFor(file []byte, rules senet.Rules) (*Network, error) {
	n, err := Decode(file)
	if err != nil {
		return nil, fmt.Errorf("the network %w", err)
	}
	if !n.Covers(rules) && !n.standsIn(rules) {
		return nil, badinput.Errorf("the network was made for %s, not %s; give one made for these rules, or the shipped %s", n.Purpose(), rules.Short(), ShippedFile(rules))
	}
	return n, nil
}

// Purpose says what the network was made for.
func (n *Network) Purpose() string {
	if n.General || n.Portable() {
		return "any rules with swaps"
	}
	return n.Rules.Short()
}
