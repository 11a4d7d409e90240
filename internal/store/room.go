package store

import (
	"fmt"
	"path/filepath"

	"github.com/dustin/go-humanize"
	"github.com/shirou/gopsutil/v4/disk"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/senet"
)

// workingRoom covers the files that Badger keeps only while it writes.
const workingRoom = 16 << 20

// EstimateBytes returns about how much disk a part takes, erring on the high side.
func EstimateBytes(part index.Part) int64 {
	// Prediction does less well across Bell's captures, and where a chunk has few rows.
	table := part.Table
	if bell := table != index.For(senet.Rules{}, table.Big, table.Small); bell || 1<<ChunkShift(table) < 32 {
		return bytesAt(part, 16)
	}
	return bytesAt(part, 12)
}

// mostBytes returns the disk that a part takes if its values do not compress at all.
func mostBytes(part index.Part) int64 { return bytesAt(part, 17) }

func bytesAt(part index.Part, bitsEach int64) int64 {
	const directory = 24 << 10
	return part.Positions()*bitsEach/8 + directory
}

// CheckRoom returns an error unless the database's disk can take some more bytes.
// Badger writes through a mapping, so a full disk would kill the process.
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
	if need := uint64(bytes + workingRoom); usage.Free < need {
		return fmt.Errorf("the tables need %s of disk, and %s has %s free; make room, or choose another place with --db",
			humanize.Bytes(need), f.root, humanize.Bytes(usage.Free))
	}
	return nil
}
