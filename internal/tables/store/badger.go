package store

// This file holds all that the package knows of Badger's files, and badger_test.go holds it
// to Badger's own reads and writes.
//
// Badger reaches its files through mappings. In reading, their page faults are half of a
// probe's time, and the pages count as the process's memory. In writing, a disk that fills
// is a SIGBUS on one of Badger's goroutines, where nothing can catch it. So Badger builds
// and lists the sorted tables in memory, and the bytes move by plain reads and writes.
//
//	value log     header: key ID (8 bytes, 0 for no encryption), nonce (12); then entries
//	entry         flags (2), varints for the key's length, the value's and the expiry;
//	              the key and its version; the value; a big-endian CRC-32C of all that
//	sorted table  for each key a pointer to its entry, or a value that is too short for a log

import (
	"crypto/aes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/dgraph-io/badger/v4/pb"
	"github.com/dgraph-io/badger/v4/table"
	"github.com/dgraph-io/badger/v4/y"
	"google.golang.org/protobuf/proto"
)

// values is the numbered values of a Badger directory. It is safe for concurrent use until close.
type values interface {
	// get returns a value, or nil if there is none that can be made out. It lies in
	// *buffer, which grows to fit, and has at least slack bytes of spare capacity.
	get(number int, buffer *[]byte, slack int) ([]byte, error)
	close()
}

const (
	valueLogExt    = ".vlog"
	sortedTableExt = ".sst"
	memtableExt    = ".mem"

	keyIDSize     = 8
	logHeaderSize = keyIDSize + 12
	keyVersion    = 1      // the one version that every key has
	inLog         = 1 << 1 // the flag of a value that is a pointer
)

// maxLogSize keeps a pointer's offset well within its 32 bits. Tests lower it.
var maxLogSize int64 = 1 << 30

func chunkKey(number int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(number)) }

func versionedKey(number int) []byte { return y.KeyWithTs(chunkKey(number), keyVersion) }

func numberedFile(number int, ext string) string { return fmt.Sprintf("%06d%s", number, ext) }

// pointer is Badger's record of an entry in a value log.
type pointer struct{ log, size, offset uint32 }

// isValueLog reports whether a file is one of those that hold nearly all of a directory's bytes.
func isValueLog(name string) bool { return filepath.Ext(name) == valueLogExt }

// altersValues reports whether a file that was added to a directory could change what Badger
// reads there. Whenever it opens one for writing it starts new logs, and an empty one could not.
func altersValues(dir, name string) (bool, error) {
	if ext := filepath.Ext(name); ext != valueLogExt && ext != memtableExt {
		return ext == sortedTableExt, nil
	}
	file, err := openFile(dir, name)
	if err != nil {
		return false, err
	}
	defer file.Close()
	var start [logHeaderSize + 3]byte // as far as the length of the first key
	if _, err := file.ReadAt(start[:], 0); err != nil && !errors.Is(err, io.EOF) {
		return false, err
	}
	clear(start[keyIDSize:logHeaderSize])
	return start != [len(start)]byte{}, nil
}

// fileValues fetches each value by one plain read.
type fileValues struct {
	logs     map[uint32]*os.File
	pointers []pointer      // by number
	inline   map[int][]byte // the values that are kept with their keys
}

// openValues opens the values numbered below count, in some files of dir.
func openValues(dir string, files []fileSum, count int) (_ values, err error) {
	v := &fileValues{map[uint32]*os.File{}, make([]pointer, count), map[int][]byte{}}
	for _, file := range files {
		var number uint32
		_, _ = fmt.Sscanf(file.Name, "%d.", &number) // only logs and sorted tables have one
		switch filepath.Ext(file.Name) {
		case valueLogExt:
			v.logs[number], err = openFile(dir, file.Name)
		case sortedTableExt:
			err = v.list(filepath.Join(dir, file.Name))
		}
		if err != nil {
			v.close()
			return nil, err
		}
	}
	return v, nil
}

// list notes where the keys of a sorted table have their values.
func (v *fileValues) list(path string) (err error) {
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
		number, value := int(binary.BigEndian.Uint32(y.ParseKey(keys.Key()))), keys.Value()
		if value.Meta&inLog == 0 {
			v.inline[number] = slices.Clone(value.Value)
		} else if field := binary.LittleEndian.Uint32; number < len(v.pointers) {
			v.pointers[number] = pointer{field(value.Value), field(value.Value[4:]), field(value.Value[8:])}
		}
	}
	return keys.Close()
}

func (v *fileValues) get(number int, buffer *[]byte, slack int) ([]byte, error) {
	at, inline := v.pointers[number], v.inline[number]
	*buffer = slices.Grow((*buffer)[:0], int(at.size)+len(inline)+slack)
	log := v.logs[at.log]
	if log == nil {
		return append(*buffer, inline...), nil
	}
	entry := (*buffer)[:at.size]
	if _, err := log.ReadAt(entry, int64(at.offset)); errors.Is(err, io.EOF) {
		return nil, damagef("%s is cut short", filepath.Base(log.Name()))
	} else if err != nil {
		return nil, err
	}
	return valueOf(entry), nil
}

// valueOf returns the value in an entry of a value log, or nil.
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

func (v *fileValues) close() {
	for _, log := range v.logs {
		_ = log.Close() // nothing was written
	}
}

// batch is values with consecutive numbers, as entries of a value log.
type batch struct {
	first   int
	entries []byte
	sizes   []uint32
}

func (b *batch) reset(first int) { *b = batch{first, b.entries[:0], b.sizes[:0]} }

// add gives a value the next number.
func (b *batch) add(value []byte) {
	start, key := len(b.entries), versionedKey(b.first+len(b.sizes))
	b.entries = binary.AppendUvarint(append(b.entries, 0, 0, byte(len(key))), uint64(len(value)))
	b.entries = append(append(append(b.entries, 0), key...), value...)
	b.entries = binary.BigEndian.AppendUint32(b.entries, crc32.Checksum(b.entries[start:], y.CastagnoliCrcTable))
	b.sizes = append(b.sizes, uint32(len(b.entries)-start))
}

// valueWriter makes a Badger directory out of batches, which may come from several
// threads and in any order.
type valueWriter struct {
	mutex    sync.Mutex
	files    *newFiles
	logs     []*newFile
	pointers []pointer // by number
}

// newValueWriter expects each value numbered below count.
func newValueWriter(files *newFiles, count int) *valueWriter {
	return &valueWriter{files: files, pointers: make([]pointer, count)}
}

func (w *valueWriter) put(b *batch) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.logs) == 0 || w.logs[len(w.logs)-1].Size > maxLogSize {
		log, err := w.files.create(numberedFile(len(w.logs)+1, valueLogExt), make([]byte, logHeaderSize))
		if err != nil {
			return err
		}
		w.logs = append(w.logs, log)
	}
	log := w.logs[len(w.logs)-1]
	offset := uint32(log.Size)
	for i, size := range b.sizes {
		w.pointers[b.first+i] = pointer{uint32(len(w.logs)), size, offset}
		offset += size
	}
	return log.append(b.entries)
}

// finish adds the sorted table, the MANIFEST that lists it, and a registry with no keys of encryption.
func (w *valueWriter) finish() error {
	const tableID, manifestMagic = 1, "Bdgr\x00\x00\x00\x08"
	changes, err := proto.Marshal(&pb.ManifestChangeSet{Changes: []*pb.ManifestChange{{Id: tableID, Op: pb.ManifestChange_CREATE}}})
	if err != nil {
		return err
	}
	manifest := binary.BigEndian.AppendUint32([]byte(manifestMagic), uint32(len(changes)))
	manifest = binary.BigEndian.AppendUint32(manifest, crc32.Checksum(changes, y.CastagnoliCrcTable))
	for name, data := range map[string][]byte{
		numberedFile(tableID, sortedTableExt): w.sortedTable(),
		"MANIFEST":                            append(manifest, changes...),
		"KEYREGISTRY":                         append(make([]byte, aes.BlockSize), "Hello Badger"...),
	} {
		if _, err := w.files.create(name, data); err != nil {
			return err
		}
	}
	return nil
}

func (w *valueWriter) sortedTable() []byte {
	const keyBytes, blockSize = 32, 4 << 10
	builder := table.NewTableBuilder(table.Options{TableSize: uint64(len(w.pointers)*keyBytes + blockSize), BlockSize: blockSize})
	defer builder.Close()
	field := binary.LittleEndian.AppendUint32
	for number, at := range w.pointers {
		builder.Add(versionedKey(number), y.ValueStruct{Meta: inLog, Value: field(field(field(nil, at.log), at.size), at.offset)}, at.size)
	}
	return builder.Finish()
}
