package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"

	"github.com/senet/senet/internal/simd"
)

const (
	valueLogExt = ".vlog"
	// keyVersion is the one version that every key has.
	keyVersion = 1
	// keyBytes is more than a key takes in Badger's memtable.
	keyBytes = 128
)

// badgerExts are the endings of the files that Badger acts on wherever it finds them.
var badgerExts = []string{valueLogExt, ".sst", ".mem"}

// badgerOptions turns off all that data written once has no use for. Claims take the
// place of Badger's own lock, which Windows refuses to a reader.
func badgerOptions(dir string) badger.Options {
	return badger.DefaultOptions(dir).
		WithLogger(nil).WithMetricsEnabled(false).WithBypassLockGuard(true).WithDetectConflicts(false).
		WithCompression(options.None).WithBlockCacheSize(0).WithBloomFalsePositive(0).
		WithNumCompactors(0).WithNumLevelZeroTablesStall(math.MaxInt32).
		WithValueThreshold(32).WithBaseTableSize(64 << 10)
}

// A value in Badger is a checksum followed by a chunk.
const checksumSize = 4

// checksummer makes checksums that cover a chunk's key, its part and its rules too,
// so that a sound chunk in the wrong place fails.
type checksummer uint32

func newChecksummer(m manifest) checksummer {
	return checksummer(crc32.Checksum(fmt.Appendf(nil, "%d/%s/%d/", m.Fingerprint, m.Part, m.SolverVersion), castagnoli))
}

func (c checksummer) sum(key, chunk []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(c), castagnoli, key), castagnoli, chunk)
}

func chunkKey(number int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(number)) }

// draft is a Badger directory that is being written.
type draft struct {
	db *badger.DB
	checksummer
}

// write has fill put some chunks into a new Badger directory, and publishes it as
// the locked part. size is about how many bytes they will take.
func (l *lock) write(meta Meta, chunks int, size int64, fill func(draft) error) error {
	if err := l.folder.CheckRoom(size); err != nil {
		return err
	}
	defer os.RemoveAll(l.draft())
	if err := os.Mkdir(l.draft(), 0o777); err != nil {
		return l.folder.cannotWrite(err)
	}
	// Every key fits in one memtable, and so in one sorted table, up to half a million.
	db, err := badger.OpenManaged(badgerOptions(l.draft()).WithMemTableSize(min(256<<10+int64(chunks)*keyBytes, 64<<20)))
	if err != nil {
		return l.folder.cannotWrite(err)
	}
	m := manifest{Format: FormatVersion, Rules: l.folder.name, Fingerprint: l.folder.fingerprint, Part: l.name, Meta: meta}
	if err := fill(draft{db, newChecksummer(m)}); err != nil {
		_ = db.Close()
		return err
	}
	// DISCARD is a megabyte of bookkeeping for garbage collection, which no reader opens.
	if err := errors.Join(db.Close(), os.Remove(filepath.Join(l.draft(), "DISCARD"))); err != nil {
		return l.folder.cannotWrite(err)
	}
	if err := m.write(l.draft()); err != nil {
		return l.folder.cannotWrite(err)
	}
	return l.publish()
}

// put stores the chunks numbered from first up to end, which add appends to buffer,
// and returns the buffer for use again. A transaction is quicker than Badger's
// StreamWriter, which copies each value three more times.
func (d draft) put(first, end int, buffer []byte, add func(buffer []byte, chunk int) []byte) ([]byte, error) {
	txn := d.db.NewTransactionAt(keyVersion, true)
	defer txn.Discard()
	buffer = buffer[:0]
	for chunk := first; chunk < end; chunk++ {
		start, key := len(buffer), chunkKey(chunk)
		buffer = add(append(buffer, make([]byte, checksumSize)...), chunk)
		value := buffer[start:]
		binary.LittleEndian.PutUint32(value, d.sum(key, value[checksumSize:]))
		if err := txn.Set(key, value); err != nil {
			return buffer, err
		}
	}
	return buffer, txn.CommitAt(keyVersion, nil)
}

// published is a finished Badger directory, open for reading.
type published struct {
	db *badger.DB
	checksummer
	pages   mappedPages
	faulted atomic.Bool // Badger panicked, perhaps holding a lock that closing needs
}

func (f folder) open(part string) (*published, error) {
	m, err := f.check(part, false)
	if err != nil {
		return nil, err
	}
	db, err := badger.OpenManaged(badgerOptions(f.path(part)).WithReadOnly(true))
	if err != nil {
		return nil, err
	}
	return &published{db: db, checksummer: newChecksummer(m)}, nil
}

// get returns a chunk that has passed its checksum, in buffer if there is room.
func (p *published) get(chunk int, buffer []byte) (_ []byte, err error) {
	// Badger trusts the lengths in a value log, and reads it through a mapping that
	// faults if the file has been cut short since it was opened.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			p.faulted.Store(true)
			err = damagef("chunk %d cannot be read", chunk)
		}
	}()
	txn := p.db.NewTransactionAt(keyVersion, false)
	defer txn.Discard()
	key := chunkKey(chunk)
	item, err := txn.Get(key)
	if err != nil {
		return nil, damagef("chunk %d is missing", chunk)
	}
	err = item.Value(func(value []byte) error {
		if len(value) < checksumSize || binary.LittleEndian.Uint32(value) != p.sum(key, value[checksumSize:]) {
			return damagef("chunk %d fails its checksum", chunk)
		}
		buffer = append(slices.Grow(buffer[:0], len(value)+simd.UnpackSlack), value[checksumSize:]...)
		p.pages.note(value)
		return nil
	})
	return buffer, err
}

func (p *published) close() {
	if !p.faulted.Load() {
		_ = p.db.Close() // nothing was written, so nothing can be lost
	}
}
