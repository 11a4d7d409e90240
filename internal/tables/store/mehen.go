package store

import (
	"context"
	"encoding/binary"
	"unsafe"

	"github.com/senet/senet/mehen"
)

// MehenPart is the name of Mehen's one table and part, and of its folder.
const MehenPart = "mehen"

// mehenRunners counts the states of one side that do not end the game.
const mehenRunners = (mehen.Head - 1) * mehen.MaxReserve

// MehenPositions is the number of unfinished positions with one side to hide.
const MehenPositions = mehenRunners * mehenRunners

// MehenEntry is best play in one position.
type MehenEntry struct {
	Win         float64                   // the hider's chance
	Hide, Guess [mehen.MaxReserve]float64 // the odds of 1, 2, …; 0 past the reserve
}

// MehenTable is ordered by the hider's space and reserve, then the guesser's.
type MehenTable [MehenPositions]MehenEntry

// At returns the entry of a position that is not over.
func (t *MehenTable) At(p mehen.Position) *MehenEntry {
	rank := func(r mehen.Runner) int { return int(r.Space-1)*mehen.MaxReserve + int(r.Reserve-1) }
	return &t[rank(p.Hider)*mehenRunners+rank(p.Guesser)]
}

// Position returns the position of entry i, with the lion to hide.
func (*MehenTable) Position(i int) mehen.Position {
	runner := func(rank int) mehen.Runner {
		return mehen.Runner{Space: uint8(rank/mehen.MaxReserve + 1), Reserve: uint8(rank%mehen.MaxReserve + 1)}
	}
	return mehen.Position{Hider: runner(i / mehenRunners), Guesser: runner(i % mehenRunners)}
}

// MehenBytes is the size of the table before compression, and so a bound on its disk.
const MehenBytes = int64(unsafe.Sizeof(MehenTable{}))

// Bytes returns the table as little-endian float64 numbers.
func (t *MehenTable) Bytes() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, t[:]) // only a type with no fixed size fails
	return data
}

// Mehen is the place of Mehen's table in a database. Its one chunk is a zstd frame
// of the table's Bytes.
type Mehen struct{ folder }

// OpenMehen is Open for Mehen, which has no options and so needs no fingerprint.
func OpenMehen(dir string) Mehen {
	return Mehen{folder{root: dir, name: MehenPart, spelling: MehenPart}}
}

// Has reports whether the table has been published. It may be damaged.
func (m Mehen) Has() bool { return m.Find() == nil }

// Find is DB.Find for the table.
func (m Mehen) Find() error { return m.find(MehenPart) }

// Info reads the table's manifest.
func (m Mehen) Info() (Info, error) { return m.info(MehenPart) }

// CheckFiles compares every byte of the table's files with the manifest's checksums.
func (m Mehen) CheckFiles() error { return m.checkFiles(MehenPart) }

// Write stores the table, in place of any that is there.
func (m Mehen) Write(ctx context.Context, table *MehenTable, meta Meta) error {
	l, err := m.waitLock(ctx, MehenPart)
	if err != nil {
		return err
	}
	defer l.Release()
	return l.write(meta, 1, func(w writer) error {
		c := new(codec)
		return w.put(c, 0, 1, func(out []byte, _ int) []byte { return c.compress(out, table.Bytes()) })
	})
}

// Read returns the table. Its errors are like those of DB.OpenPart.
func (m Mehen) Read() (*MehenTable, error) {
	v, err := m.open(MehenPart, 1)
	if err != nil {
		return nil, err
	}
	defer v.close()
	frame, err := v.get(0, new([]byte))
	if err != nil {
		return nil, m.explain(MehenPart, err)
	}
	data, table := make([]byte, MehenBytes), new(MehenTable)
	if !new(codec).expand(data, frame) {
		return nil, m.explain(MehenPart, damagef("chunk 0 does not decode"))
	}
	_, err = binary.Decode(data, binary.LittleEndian, table[:])
	return table, err
}
