package store

import (
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"
	"unsafe"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

// keyVersion is the one version that every key has.
const keyVersion = 1

// writer puts numbered chunks into a new Badger directory.
type writer struct {
	owner
	db *badger.DB
}

// badgerOptions turns off all that data written once has no use for. Claims take the
// place of Badger's own lock.
func badgerOptions(dir string) badger.Options {
	return badger.DefaultOptions(dir).
		WithLogger(nil).WithMetricsEnabled(false).WithBypassLockGuard(true).WithDetectConflicts(false).
		WithCompression(options.None).WithBlockCacheSize(0).WithBloomFalsePositive(0).
		WithNumCompactors(0).WithNumLevelZeroTablesStall(math.MaxInt32).
		WithValueThreshold(32).WithBaseTableSize(64 << 10)
}

// newWriter makes room for some chunks of at most size bytes in all. Up to half a million
// keys fit in one memtable, and so in one sorted table. Files are mapped at no more than
// the size needed, since the system zeroes ahead in them.
func newWriter(dir string, o owner, chunks int, size int64) (writer, error) {
	const keyBytes = 128
	db, err := badger.OpenManaged(badgerOptions(dir).
		WithMemTableSize(min(128<<10+int64(chunks)*keyBytes, 64<<20)).
		WithValueLogFileSize(min(max(size, 1<<20), 1<<30)))
	return writer{o, db}, err
}

// put stores the chunks numbered from first up to end, which add appends to buffer,
// and returns the buffer for use again. A transaction is quicker than Badger's
// StreamWriter, which copies each value three more times.
func (w writer) put(first, end int, buffer []byte, add func(buffer []byte, chunk int) []byte) ([]byte, error) {
	txn := w.db.NewTransactionAt(keyVersion, true)
	defer txn.Discard()
	buffer = buffer[:0]
	for chunk := first; chunk < end; chunk++ {
		start := len(buffer)
		buffer = add(append(buffer, make([]byte, checksumSize)...), chunk)
		value := buffer[start:]
		binary.LittleEndian.PutUint32(value, w.checksum(chunk, value[checksumSize:]))
		if err := txn.Set(chunkKey(chunk), value); err != nil {
			return buffer, err
		}
	}
	if first%dropInterval == 0 && first > 0 {
		w.dropFrom(first - dropInterval)
	}
	return buffer, txn.CommitAt(keyVersion, nil)
}

// finish closes the directory, with all of it on disk.
func (w writer) finish() error {
	dir := w.db.Opts().Dir
	w.dropFrom(0) // syncing a page that is still mapped interrupts every other core
	// DISCARD is a megabyte of bookkeeping for garbage collection, which no reader opens.
	if err := errors.Join(w.db.Close(), os.Remove(filepath.Join(dir, "DISCARD"))); err != nil {
		return err
	}
	// Badger syncs a value log and then cuts it to length, so the length is not yet on disk.
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == valueLogExt {
			err = errors.Join(err, syncFile(filepath.Join(dir, entry.Name()), os.O_RDWR))
		}
	}
	return err
}

// dropInterval is how many chunks pass between calls of dropFrom: some ten megabytes.
const dropInterval = 1024

// dropFrom leaves the value log's pages, from a chunk on, to the system's file cache.
// Badger writes through a mapping, so they would otherwise all count as the process's memory.
func (w writer) dropFrom(chunk int) {
	txn := w.db.NewTransactionAt(keyVersion, false)
	defer txn.Discard()
	item, err := txn.Get(chunkKey(chunk))
	if err != nil {
		return // another thread has yet to put it
	}
	// While Badger lends a value its log stays mapped, and the value's capacity runs to the
	// mapping's end. The shortest values are copies instead, and hold no whole page.
	_ = item.Value(func(value []byte) error {
		if tail, page := value[:cap(value)], os.Getpagesize(); len(tail) > page {
			dropPages(tail[-int(uintptr(unsafe.Pointer(&tail[0])))&(page-1):])
		}
		return nil
	})
}
