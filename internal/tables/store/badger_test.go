package store

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"

	"github.com/senet/senet/internal/base/must"
)

// badgerValues is values by Badger's own reads.
type badgerValues struct{ db *badger.DB }

func badgerOptions(dir string) badger.Options {
	return badger.DefaultOptions(dir).WithLogger(nil).WithMemTableSize(128 << 10).WithValueThreshold(32).WithValueLogFileSize(1 << 20).
		WithVerifyValueChecksum(true).WithChecksumVerificationMode(options.OnTableAndBlockRead)
}

func (b badgerValues) get(number int, buffer *[]byte, _ int) (value []byte, err error) {
	err = b.db.View(func(txn *badger.Txn) error {
		item, err := txn.Get(chunkKey(number))
		if err == nil {
			value, err = item.ValueCopy(*buffer)
		}
		return err
	})
	return value, err
}

func (b badgerValues) close() { _ = b.db.Close() }

const sampleValues = 4000

// sampleValue has lengths on both sides of Badger's threshold, and of each size of varint.
func sampleValue(number int) []byte {
	sizes := []int{1, 31, 32, 127, 128, 20_000, 900_000, 200}
	return bytes.Repeat([]byte{byte(number)}, sizes[min(number, len(sizes)-1)])
}

// requireSamples reads the sample values from dir, by plain reads and by Badger's.
func requireSamples(t *testing.T, dir string, expected ...string) {
	t.Helper()
	var files []fileSum
	for _, name := range names(dir) {
		files = append(files, fileSum{Name: name})
	}
	for _, name := range expected {
		if !slices.Contains(names(dir), name) {
			t.Fatalf("%s is not among %v", name, names(dir))
		}
	}
	for reader, v := range map[string]values{
		"a plain read": must.Get(openValues(dir, files, sampleValues)),
		"Badger":       badgerValues{must.Get(badger.Open(badgerOptions(dir)))},
	} {
		defer v.close()
		for number := range sampleValues {
			if got, err := v.get(number, new([]byte), 0); err != nil || !bytes.Equal(got, sampleValue(number)) {
				t.Fatalf("by %s, value %d differs (%v)", reader, number, err)
			}
		}
	}
}

func TestWhatBadgerWritesIsReadAlike(t *testing.T) {
	dir := t.TempDir()
	db := must.Get(badger.OpenManaged(badgerOptions(dir).WithCompression(options.None).WithNumCompactors(0).WithNumLevelZeroTablesStall(1000)))
	for number := range sampleValues {
		txn := db.NewTransactionAt(keyVersion, true)
		if txn.Set(chunkKey(number), sampleValue(number)) != nil || txn.CommitAt(keyVersion, nil) != nil {
			t.Fatalf("Badger refused value %d", number)
		}
	}
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	requireSamples(t, dir, "000002.sst", "000002.vlog")
}

func TestWhatIsWrittenHereIsReadAlike(t *testing.T) {
	defer func(usual int64) { maxLogSize = usual }(maxLogSize)
	maxLogSize = 300_000
	draft := &newFiles{dir: t.TempDir()}
	w := newValueWriter(draft, sampleValues)
	var b batch
	for first := sampleValues - 8; first >= 0; first -= 8 {
		b.reset(first)
		for i := range 8 {
			b.add(sampleValue(first + i))
		}
		if err := w.put(&b); err != nil {
			t.Fatal(err)
		}
	}
	if w.finish() != nil || draft.close() != nil {
		t.Fatal("cannot finish")
	}
	requireSamples(t, draft.dir, "000003.vlog")
}

func TestAPartIsSoundWhileAndAfterBadgerHasItOpen(t *testing.T) {
	v := newVictim(t, "standard", "2v1-001")
	requireSound := func() {
		t.Helper()
		v.do(v.db.CheckFiles(v.part))
		if !slices.Equal(must.Get(readAll(v.db, v.part)), v.want) {
			t.Fatal("the cells differ")
		}
	}
	for _, readOnly := range []bool{true, false, false} {
		db := must.Get(badger.Open(badgerOptions(v.path("")).WithReadOnly(readOnly)))
		v.do(db.VerifyChecksum())
		requireSound()
		v.do(db.Close())
		requireSound()
	}
	must.Get(os.Stat(v.path("000003.vlog")))

	db := must.Get(badger.Open(badgerOptions(v.path(""))))
	v.do(db.Update(func(txn *badger.Txn) error { return txn.Set(chunkKey(0), sampleValue(5)) }))
	v.expectFound("a value that Badger has yet to sort")
	v.do(db.Close())
	v.expectFound("a value that Badger has changed")
}
