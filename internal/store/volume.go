package store

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"

	"github.com/dgraph-io/badger/v4/table"
	"github.com/dgraph-io/badger/v4/y"

	"github.com/senet/senet/internal/sealed"
	"github.com/senet/senet/internal/simd"
)

const (
	valueLogExt    = ".vlog"
	sortedTableExt = ".sst"
	// A value in Badger is a checksum followed by a chunk.
	checksumSize = 4
)

// badgerExts are the endings of the files that Badger acts on wherever it finds them.
var badgerExts = []string{valueLogExt, sortedTableExt, ".mem"}

func chunkKey(number int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(number)) }

// owner is the checksum of a part's rules, name and solver version.
type owner uint32

func (m manifest) owner() owner {
	return owner(crc32.Checksum(fmt.Appendf(nil, "%d/%s/%d/", m.Fingerprint, m.Part, m.SolverVersion), sealed.CRC32C))
}

// checksum covers the key and the owner too, so that a sound chunk in the wrong place fails.
func (o owner) checksum(number int, chunk []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(o), sealed.CRC32C, chunkKey(number)), sealed.CRC32C, chunk)
}

// volume is a published Badger directory, open for reading its numbered chunks.
//
// Badger's own reads go through a mapping of the value log. Over a large database the
// page faults are half of a probe's time, and the pages count as the process's memory.
// So Badger only lists where the values are, and each is fetched by one plain read.
type volume struct {
	owner
	logs     map[uint32]*os.File
	pointers []pointer      // by chunk
	inline   map[int][]byte // values so short that Badger keeps them with their keys
}

// pointer is Badger's record of an entry in a value log.
type pointer struct{ log, size, offset uint32 }

// open checks a part of so many chunks against its manifest, and opens it.
func (f folder) open(part string, chunks int) (*volume, error) {
	m, err := f.check(part, false)
	if err != nil {
		return nil, err
	}
	v := &volume{m.owner(), map[uint32]*os.File{}, make([]pointer, chunks), map[int][]byte{}}
	for _, file := range m.Files {
		var number uint32
		_, _ = fmt.Sscanf(file.Name, "%d.", &number) // only logs and sorted tables have one
		switch filepath.Ext(file.Name) {
		case valueLogExt:
			v.logs[number], err = openFile(f.path(part), file.Name)
		case sortedTableExt:
			err = v.list(filepath.Join(f.path(part), file.Name))
		}
		if err != nil {
			v.close()
			return nil, err
		}
	}
	return v, nil
}

// list notes where the keys of a sorted table have their values.
func (v *volume) list(path string) (err error) {
	const inLog = 1 << 1 // Badger's mark on a value that is a pointer
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	// A table that was unsound when its checksum was taken can make Badger panic.
	defer func() {
		if recover() != nil || err != nil {
			err = damagef("%s is not a sorted table", filepath.Base(path))
		}
	}()
	sorted, err := table.OpenInMemoryTable(data, 0, &table.Options{})
	if err != nil {
		return err
	}
	keys := sorted.NewIterator(table.NOCACHE)
	for keys.Rewind(); keys.Valid(); keys.Next() {
		chunk, value := int(binary.BigEndian.Uint32(y.ParseKey(keys.Key()))), keys.Value()
		if value.Meta&inLog == 0 {
			v.inline[chunk] = slices.Clone(value.Value)
		} else if field := binary.LittleEndian.Uint32; chunk < len(v.pointers) {
			v.pointers[chunk] = pointer{field(value.Value), field(value.Value[4:]), field(value.Value[8:])}
		}
	}
	return keys.Close()
}

// get returns a chunk that has passed its checksum, with the spare capacity that
// decoding needs. It lies in *buffer, which grows to fit.
func (v *volume) get(chunk int, buffer *[]byte) ([]byte, error) {
	at, inline := v.pointers[chunk], v.inline[chunk]
	*buffer = slices.Grow((*buffer)[:0], int(at.size)+len(inline)+simd.UnpackSlack)
	value := append(*buffer, inline...)
	if inline == nil {
		entry := value[:at.size]
		if _, err := v.logs[at.log].ReadAt(entry, int64(at.offset)); err != nil {
			return nil, damagef("chunk %d cannot be read: %v", chunk, err)
		}
		value = valueOf(entry)
	}
	if len(value) < checksumSize || binary.LittleEndian.Uint32(value) != v.checksum(chunk, value[checksumSize:]) {
		return nil, damagef("chunk %d fails its checksum", chunk)
	}
	return value[checksumSize:], nil
}

// valueOf returns the value in an entry of a value log, or nil. The entry starts with
// two bytes of flags, the key's length in one byte and the value's as a varint, and
// ends with the value and Badger's checksum.
func valueOf(entry []byte) []byte {
	const lengthAt = 3
	end := len(entry) - crc32.Size
	if end <= lengthAt {
		return nil
	}
	if size, _ := binary.Uvarint(entry[lengthAt:]); size <= uint64(end) {
		return entry[end-int(size) : end]
	}
	return nil
}

func (v *volume) close() {
	for _, log := range v.logs {
		_ = log.Close() // nothing was written
	}
}
