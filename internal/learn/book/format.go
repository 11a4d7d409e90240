package book

import (
	"encoding/binary"
	"maps"
	"slices"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// The body of a book's file follows. Numbers are little-endian, and entries ascend by key.
//
//	header
//	blocks   for every 64 entries, the first key (8 bytes) and an offset into gaps (4)
//	wins     2 bytes an entry, as a table's cell
//	margins  the same, in a book of estimates only
//	gaps     each key less the one before, as a uvarint, but for a block's first
var format = checksummed.Format{Name: "book", Version: 1, MaxBytes: 64 << 20}

type header struct {
	Fingerprint uint64 // of the rules
	Count       uint32 // entries
	Exact       bool
}

const (
	blockEntries = 64
	blockBytes   = 12
)

var order = binary.LittleEndian

// Canonical returns the one position that stands for all those that share p's entry: cones
// are to throw, and of pieces brought off only the lead is kept.
func Canonical(p senet.Position) senet.Position {
	both := min(p.MineOff, p.TheirsOff)
	return senet.Position{Mine: p.Mine, Theirs: p.Theirs, MineOff: p.MineOff - both, TheirsOff: p.TheirsOff - both}
}

// Encode returns the file of a book. Every position must be canonical and unfinished.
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
	head, _ := binary.Append(nil, order, header{rules.Fingerprint(), uint32(len(keys)), exact})
	return format.Seal(slices.Concat(head, blocks, wins, margins, gaps))
}

func appendCell(cells []byte, chance float64) []byte {
	return order.AppendUint16(cells, index.Cell(min(max(chance, 0), 1)))
}

// Decode checks the file of a book for these rules. The book keeps the slice. Errors read
// on from the file's name.
func Decode(file []byte, rules senet.Rules) (*Book, error) {
	body, err := format.Open(file)
	if err != nil {
		return nil, err
	}
	var head header
	start, err := binary.Decode(body, order, &head)
	if err != nil {
		return nil, checksummed.Damaged("it has no header")
	}
	if head.Fingerprint != rules.Fingerprint() {
		return nil, badinput.Errorf("was built for other rules than %s", rules.Short())
	}

	body, count := body[start:], int64(head.Count)
	blocks := (count + blockEntries - 1) / blockEntries * blockBytes
	wins := blocks + 2*count
	margins := wins
	if !head.Exact {
		margins += 2 * count
	}
	if margins > int64(len(body)) {
		return nil, checksummed.Damaged("it is too short for its positions")
	}
	return &Book{rules, head.Exact, int(count), body[:blocks], body[blocks:wins], body[wins:margins], body[margins:]}, nil
}
