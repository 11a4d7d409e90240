package store

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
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
	// A value in Badger is a checksum followed by a chunk.
	checksumSize = 4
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

// volume is a part's open Badger directory: numbered chunks, each with a checksum.
type volume struct {
	db      *badger.DB
	seed    uint32 // the checksum of the rules, the part and the solver's version
	pages   mappedPages
	faulted atomic.Bool // Badger panicked, perhaps holding a lock that closing needs
}

func openVolume(m manifest, options badger.Options) (*volume, error) {
	db, err := badger.OpenManaged(options)
	if err != nil {
		return nil, err
	}
	owner := fmt.Appendf(nil, "%d/%s/%d/", m.Fingerprint, m.Part, m.SolverVersion)
	return &volume{db: db, seed: crc32.Checksum(owner, castagnoli)}, nil
}

// open checks a published part against its manifest, and opens it for reading.
func (f folder) open(part string) (*volume, error) {
	m, err := f.check(part, false)
	if err != nil {
		return nil, err
	}
	// Without its own checksum, Badger trusts the lengths in a value log. A bad one makes it
	// panic, or keep a lock for which closing then waits for ever.
	return openVolume(m, badgerOptions(f.path(part)).WithReadOnly(true).WithVerifyValueChecksum(true))
}

func chunkKey(number int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(number)) }

// checksum covers the key and the owner too, so that a sound chunk in the wrong place fails.
func (v *volume) checksum(key, chunk []byte) uint32 {
	return crc32.Update(crc32.Update(v.seed, castagnoli, key), castagnoli, chunk)
}

// put stores the chunks numbered from first up to end, which add appends to buffer,
// and returns the buffer for use again. A transaction is quicker than Badger's
// StreamWriter, which copies each value three more times.
func (v *volume) put(first, end int, buffer []byte, add func(buffer []byte, chunk int) []byte) ([]byte, error) {
	txn := v.db.NewTransactionAt(keyVersion, true)
	defer txn.Discard()
	buffer = buffer[:0]
	for chunk := first; chunk < end; chunk++ {
		start, key := len(buffer), chunkKey(chunk)
		buffer = add(append(buffer, make([]byte, checksumSize)...), chunk)
		value := buffer[start:]
		binary.LittleEndian.PutUint32(value, v.checksum(key, value[checksumSize:]))
		if err := txn.Set(key, value); err != nil {
			return buffer, err
		}
	}
	return buffer, txn.CommitAt(keyVersion, nil)
}

// get returns a chunk that has passed its checksum, in buffer if there is room, and
// with the spare capacity that decoding needs.
func (v *volume) get(chunk int, buffer []byte) ([]byte, error) {
	err := v.view(chunk, func(key, value []byte) error {
		if len(value) < checksumSize || binary.LittleEndian.Uint32(value) != v.checksum(key, value[checksumSize:]) {
			return damagef("chunk %d fails its checksum", chunk)
		}
		buffer = append(slices.Grow(buffer[:0], len(value)+simd.UnpackSlack), value[checksumSize:]...)
		v.pages.note(value)
		return nil
	})
	return buffer, err
}

// view lends a chunk's value to use. Badger gives an empty one if it cannot read it.
func (v *volume) view(chunk int, use func(key, value []byte) error) (err error) {
	// A value log's mapping faults if the file has been cut short since it was opened.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			v.faulted.Store(true)
			err = damagef("chunk %d cannot be read", chunk)
		}
	}()
	txn := v.db.NewTransactionAt(keyVersion, false)
	defer txn.Discard()
	key := chunkKey(chunk)
	item, err := txn.Get(key)
	if err != nil {
		return damagef("chunk %d is missing", chunk)
	}
	return item.Value(func(value []byte) error { return use(key, value) })
}

// close is for when nothing written is to be kept.
func (v *volume) close() {
	if !v.faulted.Load() {
		_ = v.db.Close()
	}
}
