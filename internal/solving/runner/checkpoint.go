package runner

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

	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

// checkpoint is the file that holds a table between two sweeps: a checkpointHeader,
// the rows as they lie in memory, and the CRC-32C of them both.
type checkpoint struct {
	path   string
	header checkpointHeader
	due    time.Time
}

type checkpointHeader struct {
	Signature      [8]byte
	Format, Solver uint32
	Fingerprint    uint64
	Progress       solver.Progress
}

const checkpointFormat = 4

// A sweep is saved unless it ends within checkpointGap of the last save, or within
// checkpointShare times as long as that took.
const (
	checkpointGap   = 2 * time.Second
	checkpointShare = 15
)

func newCheckpoint(db *store.DB, rules senet.Rules, table *index.Table) *checkpoint {
	return &checkpoint{
		path:   filepath.Join(db.Dir(), table.String()+".checkpoint"),
		header: checkpointHeader{[8]byte([]byte("SENETSWP")), checkpointFormat, solver.Version, rules.Fingerprint(), solver.Progress{}},
		due:    time.Now().Add(checkpointGap),
	}
}

func bytesIn(cells []uint16) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&cells[0])), len(cells)*arena.CellBytes)
}

// Load fills cells and at from the file. If there is none, or it is damaged or another
// solver's, it returns false and the table must start afresh.
func (c *checkpoint) Load(cells []uint16, at *solver.Progress) bool {
	file, err := os.Open(c.path)
	if err != nil {
		return false
	}
	defer file.Close()
	sum := crc32.New(checksummed.CRC32C)
	summed := io.TeeReader(file, sum)
	var header checkpointHeader
	if binary.Read(summed, binary.LittleEndian, &header) != nil {
		return false
	}
	*at, header.Progress = header.Progress, solver.Progress{}
	if header != c.header {
		return false
	}
	var stored uint32
	_, err = io.ReadFull(summed, bytesIn(cells))
	return cmp.Or(err, binary.Read(file, binary.LittleEndian, &stored)) == nil && stored == sum.Sum32()
}

// Offer replaces the file in one step, if a save is due.
func (c *checkpoint) Offer(cells []uint16, at *solver.Progress) error {
	start := time.Now()
	if start.Before(c.due) {
		return nil
	}
	header := c.header
	header.Progress = *at
	err := files.Replace(c.path, c.path+".new", 0o666, func(file io.Writer) error {
		sum := crc32.New(checksummed.CRC32C)
		summed := io.MultiWriter(file, sum)
		headerErr := binary.Write(summed, binary.LittleEndian, header)
		_, err := summed.Write(bytesIn(cells))
		return cmp.Or(headerErr, err, binary.Write(file, binary.LittleEndian, sum.Sum32()))
	})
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
