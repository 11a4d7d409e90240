package store

import (
	"fmt"
	"path/filepath"

	"github.com/dustin/go-humanize"
	"github.com/shirou/gopsutil/v4/disk"

	"github.com/senet/senet/internal/tables/index"
)

// EstimateBytes returns about how much disk a part takes, erring on the high side.
func EstimateBytes(part index.Part) int64 {
	// Prediction does less well where there is a score, and where a chunk has few rows.
	if part.Table.Scored() || 1<<ChunkShift(part.Table) < 32 {
		return bytesAt(part, 16)
	}
	return bytesAt(part, 12)
}

func bytesAt(part index.Part, bitsEach int64) int64 {
	const directory = 24 << 10
	return part.Positions()*bitsEach/8 + directory
}

// CheckRoom returns an error unless the database's disk can take some more bytes.
func (f folder) CheckRoom(bytes int64) error {
	dir := f.Dir()
	usage, err := disk.Usage(dir)
	for err != nil && dir != filepath.Dir(dir) { // the folder may not exist yet
		dir = filepath.Dir(dir)
		usage, err = disk.Usage(dir)
	}
	if err != nil {
		return f.cannotWrite(err)
	}
	if need := uint64(bytes); usage.Free < need {
		return fmt.Errorf("the tables need %s of disk, and %s has %s free; make room, or choose another place with --db",
			humanize.Bytes(need), f.root, humanize.Bytes(usage.Free))
	}
	return nil
}
