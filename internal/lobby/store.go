package lobby

import (
	"os"
	"path/filepath"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

// store keeps each table under its code in Badger. A write returns once it is in
// Badger's log, a mapped file that outlives the process however that ends.
type store struct{ db *badger.DB }

func openStore(dir string) (*store, error) {
	if err := removeEmptyLogs(dir); err != nil {
		return nil, err
	}
	// No table is as large as the threshold, so the value log, which would need
	// collecting, stays empty.
	db, err := badger.Open(badger.DefaultOptions(dir).
		WithLogger(nil).WithMetricsEnabled(false).WithDetectConflicts(false).
		WithCompression(options.None).WithBlockCacheSize(0).
		WithChecksumVerificationMode(options.OnBlockRead).
		WithMemTableSize(8 << 20).WithNumCompactors(2).
		WithValueThreshold(256 << 10).WithValueLogFileSize(1 << 20))
	if err != nil {
		return nil, err
	}
	return &store{db}, nil
}

// removeEmptyLogs clears what a kill can leave while Badger makes or deletes a log:
// a file of no bytes, which holds nothing but makes Open fail.
func removeEmptyLogs(dir string) error {
	entries, _ := os.ReadDir(dir) // Open makes a missing folder, and reports a bad one
	for _, entry := range entries {
		if ext := filepath.Ext(entry.Name()); ext != ".mem" && ext != ".vlog" {
			continue
		}
		if info, err := entry.Info(); err == nil && info.Size() == 0 {
			if err := os.Remove(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *store) save(code string, value []byte) error {
	return s.db.Update(func(txn *badger.Txn) error { return txn.Set([]byte(code), value) })
}

func (s *store) remove(code string) error {
	return s.db.Update(func(txn *badger.Txn) error { return txn.Delete([]byte(code)) })
}

// load visits every table. A value is good only during its visit.
func (s *store) load(visit func(code string, value []byte) error) error {
	return s.db.View(func(txn *badger.Txn) error {
		items := txn.NewIterator(badger.IteratorOptions{})
		defer items.Close()
		for items.Rewind(); items.Valid(); items.Next() {
			item := items.Item()
			if err := item.Value(func(value []byte) error { return visit(string(item.Key()), value) }); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *store) close() error { return s.db.Close() }
