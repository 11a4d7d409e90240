package export

import (
	"encoding/binary"
	"io"
	"math"

	"github.com/senet/senet/internal/index"
)

const rawVersion = 1

// The layouts of a raw file's values.
const (
	rawSenet = iota
	rawBell
	rawMehen
)

// rawHeader starts a raw file, whose numbers are all little-endian. docs/tables.md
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
		cells = binary.LittleEndian.AppendUint16(cells, index.Lost+uint16(math.Round(r.win*(index.Won-index.Lost))))
	}
	_, err := w.Write(cells)
	return err
}
