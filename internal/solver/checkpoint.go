package solver

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
	"unsafe"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/sealed"
	"github.com/senet/senet/internal/store"
	"github.com/senet/senet/senet"
)

// checkpoint is the file that holds a table between two sweeps: a checkpointHeader,
// the rows as they lie in memory, and the CRC-32C of both.
type checkpoint struct {
	path   string
	header checkpointHeader
	due    time.Time
}

type checkpointHeader struct {
	Signature      [8]byte
	Format, Solver uint32
	Fingerprint    uint64
	Progress       progress
}

const checkpointFormat = 1

// A sweep is saved unless it ends within checkpointGap of the last save, or within
// checkpointShare times as long as that took.
const (
	checkpointGap   = 2 * time.Second
	checkpointShare = 15
)

func newCheckpoint(db *store.DB, rules senet.Rules, table *index.Table) *checkpoint {
	return &checkpoint{
		path:   filepath.Join(db.Dir(), table.String()+".checkpoint"),
		header: checkpointHeader{[8]byte([]byte("SENETSWP")), checkpointFormat, Version, rules.Fingerprint(), progress{}},
		due:    time.Now().Add(checkpointGap),
	}
}

func bytesIn(cells []uint16) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&cells[0])), len(cells)*cellBytes)
}

// load fills cells from the file. If there is none, or it is damaged or another
// solver's, ok is false and the table must start afresh.
func (c *checkpoint) load(cells []uint16) (at progress, ok bool) {
	file, err := os.Open(c.path)
	if err != nil {
		return progress{}, false
	}
	defer file.Close()
	sum := crc32.New(sealed.CRC32C)
	summed := io.TeeReader(file, sum)
	var header checkpointHeader
	if binary.Read(summed, binary.LittleEndian, &header) != nil {
		return progress{}, false
	}
	at, header.Progress = header.Progress, progress{}
	var stored uint32
	_, err = io.ReadFull(summed, bytesIn(cells))
	if cmp.Or(err, binary.Read(file, binary.LittleEndian, &stored)) != nil || header != c.header || stored != sum.Sum32() {
		return progress{}, false
	}
	return at, true
}

// saveIfDue replaces the file in one step.
func (c *checkpoint) saveIfDue(cells []uint16, at progress) error {
	start := time.Now()
	if start.Before(c.due) {
		return nil
	}
	// The name is fixed, so that the next save reuses what a killed one left.
	file, err := os.Create(c.path + ".new")
	if err != nil {
		return fmt.Errorf("saving a checkpoint: %w", err)
	}
	header, sum := c.header, crc32.New(sealed.CRC32C)
	header.Progress = at
	summed := io.MultiWriter(file, sum)
	headerErr := binary.Write(summed, binary.LittleEndian, header)
	_, err = summed.Write(bytesIn(cells))
	if err = cmp.Or(headerErr, err, binary.Write(file, binary.LittleEndian, sum.Sum32()), file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), c.path)
	}
	if err != nil {
		return fmt.Errorf("saving a checkpoint: %w", err)
	}
	c.due = time.Now().Add(max(checkpointGap, checkpointShare*time.Since(start)))
	return nil
}

func (c *checkpoint) remove() error {
	for _, path := range []string{c.path, c.path + ".new"} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
