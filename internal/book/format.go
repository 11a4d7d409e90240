package book

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"maps"
	"math"
	"slices"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/senet"
)

// Version is the format that this package writes and reads. Numbers are little-endian,
// and entries ascend by key.
//
//	header
//	blocks   for every 64 entries, the first key (8 bytes) and an offset into gaps (4)
//	wins     2 bytes an entry, as a table's cell
//	margins  the same, in a book of estimates only
//	gaps     each key less the one before, as a uvarint, but for a block's first
//	CRC-32C of all the above (4)
const Version = 1

type header struct {
	Magic       [8]byte
	Version     uint16
	Exact       bool
	Fingerprint uint64 // of the rules
	Count       uint32 // entries
}

const (
	magic        = "SENETBK\n"
	blockEntries = 64
	blockBytes   = 12
)

var order = binary.LittleEndian

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

// Encode returns the file of a book. No position's game may be over, and a board must
// not be given once for each colour.
func Encode(rules senet.Rules, exact bool, entries map[senet.Position]Entry) []byte {
	byKey := make(map[uint64]Entry, len(entries))
	for p, entry := range entries {
		byKey[key(rules, p)] = entry
	}
	var blocks, wins, margins, gaps []byte
	keys := slices.Sorted(maps.Keys(byKey))
	for i, key := range keys {
		if i%blockEntries == 0 {
			blocks = order.AppendUint32(order.AppendUint64(blocks, key), uint32(len(gaps)))
		} else {
			gaps = binary.AppendUvarint(gaps, key-keys[i-1])
		}
		wins = appendCell(wins, byKey[key].Win)
		if !exact {
			margins = appendCell(margins, byKey[key].Margin)
		}
	}
	// Append fails only for a type of no fixed size.
	head, _ := binary.Append(nil, order, header{[8]byte([]byte(magic)), Version, exact, rules.Fingerprint(), uint32(len(keys))})
	file := slices.Concat(head, blocks, wins, margins, gaps)
	return order.AppendUint32(file, checksum(file))
}

func appendCell(cells []byte, chance float64) []byte {
	return order.AppendUint16(cells, index.Lost+uint16(math.Round(min(max(chance, 0), 1)*(index.Won-index.Lost))))
}

// Decode checks the file of a book for these rules. The book keeps the slice.
func Decode(file []byte, rules senet.Rules) (*Book, error) {
	if !bytes.HasPrefix(file, []byte(magic)) {
		return nil, notation.Errorf("it is not an opening book")
	}
	var head header
	end := len(file) - crc32.Size
	start, err := binary.Decode(file[:end], order, &head)
	switch {
	case err == nil && head.Version != Version:
		return nil, notation.Errorf("it is in format %d, and this version reads format %d", head.Version, Version)
	case err != nil || checksum(file[:end]) != order.Uint32(file[end:]):
		return nil, notation.Errorf("it is damaged: its checksum fails")
	case head.Fingerprint != rules.Fingerprint():
		return nil, notation.Errorf("it was built for other rules than %s", rules)
	}

	body, count := file[start:end], int64(head.Count)
	blocks := (count + blockEntries - 1) / blockEntries * blockBytes
	wins := blocks + 2*count
	margins := wins
	if !head.Exact {
		margins += 2 * count
	}
	if margins > int64(len(body)) {
		return nil, notation.Errorf("it is damaged: it is too short for its %d positions", count)
	}
	return &Book{rules, head.Exact, int(count), body[:blocks], body[blocks:wins], body[wins:margins], body[margins:]}, nil
}
