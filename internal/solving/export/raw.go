package export

import (
	"encoding/binary"
	"io"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

const rawVersion = 1

// The layouts of a raw file's values.
const (
	rawSenet  = iota // a place for every square but 27
	rawScored        // for every square, and a cell for each score
	rawMehen
	rawWith27      // for every square
	rawWithout30   // for every square but 27 and 30
	rawWith27Not30 // for every square but 30
)

func layoutOf(rules senet.Rules) uint8 {
	switch with27, with30 := rules.Squares().Has(senet.Water), rules.Squares().Has(senet.Last); {
	case rules.Scored():
		return rawScored
	case with27 && with30:
		return rawWith27
	case with27:
		return rawWith27Not30
	case with30:
		return rawSenet
	}
	return rawWithout30
}

// rawHeader starts a raw file, whose numbers are all little-endian. docs/formats.md
// describes the format, with a reader.
type rawHeader struct {
	Magic        [8]byte
	Version      uint32
	Layout       uint8
	Mine, Theirs uint8 // pieces on the board
	From         uint8 // no piece is behind this square
	Fingerprint  uint64
	Positions    int64
}

func (h rawHeader) write(w io.Writer) error {
	h.Magic, h.Version = [8]byte([]byte("SENETRAW")), rawVersion
	return binary.Write(w, binary.LittleEndian, h)
}

func writeCells(w io.Writer, rows []row) error {
	cells := make([]byte, 0, 2*len(rows))
	for _, r := range rows {
		cells = binary.LittleEndian.AppendUint16(cells, index.Cell(r.win))
	}
	_, err := w.Write(cells)
	return err
}
