package lobby

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"

	"github.com/senet/senet/internal/base/must"
)

// The sample of version 1 is from a server that opened three rooms and was stopped, then played
// on in WEFC, closed JBQT and was killed. Its unused files and most of the log's zeros are left out.
const sampleSorted, sampleLog = "000001.sst", "00001.mem"

func version1Store(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	wantError(t, os.CopyFS(dir, os.DirFS("testdata/store-v1")), nil)
	return dir
}

func version1File(name string) []byte { return must.Get(os.ReadFile("testdata/store-v1/" + name)) }

// adopt reads a version 1 store, and stops short of writing.
func adopt(dir string) (rooms map[string]string, log string) {
	l := &Lobby{store: &store{dir: dir}, rooms: map[string]*room{}}
	if err := l.load(func(err error) { log += err.Error() + "\n" }); err != nil {
		panic(err)
	}
	return roomsOf(l), log
}

func TestAVersion1StoreIsMigrated(t *testing.T) {
	dir := version1Store(t)
	for range 2 {
		l := must.Get(Open(dir, forever, func(err error) { t.Error(err) }))
		for code, want := range map[string]string{"8TDB": "3 1,3,5,7,11/2,4,6,8,10 s", "WEFC": "5 1:4/1:4 lion"} {
			if news := must.Get(must.Get(l.Join(guest, code)).News()); fmt.Sprint(news.At, " ", news.State) != want {
				t.Errorf("%s came back as %+v", code, news)
			}
		}
		_, err := l.Join(guest, "JBQT")
		wantError(t, err, errNoRoom)
		wantError(t, l.Close(), nil)
	}
	for _, name := range []string{sampleSorted, sampleLog, "MANIFEST", "KEYREGISTRY"} {
		wantSetAside(t, dir, name, version1File(name))
	}
}

func TestAMigrationWaitsForTheDisk(t *testing.T) {
	dir := version1Store(t)
	obstacle := filepath.Join(dir, "8TDB"+roomSuffix+draftSuffix)
	wantError(t, os.MkdirAll(filepath.Join(obstacle, "in the way"), 0o700), nil)
	var warned error
	l := must.Get(Open(dir, forever, func(err error) { warned = err }))
	wantError(t, warned, ErrNotSaved)
	wantError(t, must.Get(l.Join(guest, "8TDB")).Say("refused"), ErrNotSaved)
	wantError(t, must.Get(l.Join(guest, "WEFC")).Say("newer than the old store"), nil)
	wantError(t, l.Close(), nil)
	want := roomsOf(l)

	l = must.Get(Open(dir, forever, func(error) {}))
	wantError(t, os.RemoveAll(obstacle), nil)
	wantError(t, l.Expire(), nil)
	wantError(t, l.Close(), nil)
	wantSetAside(t, dir, sampleSorted, version1File(sampleSorted))
	if got, log := reopen(t, dir); !maps.Equal(got, want) || log != "" {
		t.Errorf("got %v and the log %q, want %v", got, log, want)
	}
}

func TestAFlippedBitInAVersion1StoreLosesNothing(t *testing.T) {
	dir, random := version1Store(t), rand.New(rand.NewPCG(2, 2))
	want, _ := adopt(dir)
	for _, name := range []string{sampleSorted, sampleLog, "MANIFEST"} {
		whole := version1File(name)
		for at := 0; at < len(whole); at += 1 + random.IntN(15) {
			wantError(t, os.WriteFile(filepath.Join(dir, name), flipped(whole, 8*at+random.IntN(8)), 0o600), nil)
			if got, log := adopt(dir); !maps.Equal(got, want) || len(got) != 2 {
				t.Fatalf("%s, byte %d: got %v, and the log %q", name, at, got, log)
			}
		}
		wantError(t, os.WriteFile(filepath.Join(dir, name), whole, 0o600), nil)
	}
}

func TestAVersion1FileCutShortGivesWhatItStillHolds(t *testing.T) {
	dir := version1Store(t)
	want, _ := adopt(dir)
	for name, code := range map[string]string{sampleSorted: "8TDB", sampleLog: "WEFC"} {
		whole := version1File(name)
		// Where the room's latest write ends. It is the first in the one file, and the last in the other.
		latest := strings.Replace(want[code], `"version":3`, `"version":1`, 1)
		needed := strings.Index(string(whole), latest) + len(latest)
		for size := 0; size < len(whole)-32; size += 29 {
			wantError(t, os.WriteFile(filepath.Join(dir, name), whole[:size], 0o600), nil)
			got, log := adopt(dir)
			if (got[code] == want[code]) != (size >= needed) || !strings.Contains(log, name+" is damaged") ||
				!strings.Contains(log, fmt.Sprintf(": %d came back", len(got))) {
				t.Fatalf("%s, cut to %d bytes: got %v, and the log %q", name, size, got, log)
			}
		}
		wantError(t, os.WriteFile(filepath.Join(dir, name), whole, 0o600), nil)
	}
}

func TestADamagedVersion1StoreIsCountedAndSetAside(t *testing.T) {
	dir := version1Store(t)
	cut := version1File(sampleSorted)[:100]
	wantError(t, os.WriteFile(filepath.Join(dir, sampleSorted), cut, 0o600), nil)
	if rooms, log := reopen(t, dir); rooms["WEFC"] == "" || !strings.Contains(log, "8TDB is damaged") || !strings.Contains(log, "1 came back, and at least 1 did not") {
		t.Errorf("got %v, and the log %q", rooms, log)
	}
	wantSetAside(t, dir, sampleSorted, cut)

	dir = version1Store(t)
	wantError(t, os.Remove(filepath.Join(dir, sampleSorted)), nil)
	if rooms, log := reopen(t, dir); len(rooms) != 1 || !strings.Contains(log, sampleSorted+" is missing") {
		t.Errorf("got %v, and the log %q", rooms, log)
	}
}

func TestTheScanAgreesWithBadger(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(3, 3))
	settings := badger.DefaultOptions(dir).WithLogger(nil).WithCompression(options.None).WithBlockCacheSize(0).
		WithMemTableSize(256 << 10).WithValueThreshold(16 << 10).WithValueLogFileSize(1 << 20)
	write := func(db *badger.DB, times int) {
		for range times {
			code := []byte{codeLetters[random.IntN(3)], codeLetters[random.IntN(3)], 'Q', codeLetters[random.IntN(20)]}
			wantError(t, db.Update(func(txn *badger.Txn) error {
				if random.IntN(5) == 0 {
					return txn.Delete(code)
				}
				return txn.Set(code, fmt.Appendf(nil, `"é%*d"`, random.IntN(1<<random.IntN(14)), random.Int()))
			}), nil)
		}
	}
	db := must.Get(badger.Open(settings))
	write(db, 2000)
	wantError(t, db.Flatten(1), nil)
	write(db, 100)
	wantError(t, db.Close(), nil)
	// These few writes stay in the log.
	db = must.Get(badger.Open(settings.WithNumCompactors(0)))
	defer db.Close()
	write(db, 50)

	want, got := map[string]string{}, map[string]string{}
	wantError(t, db.View(func(txn *badger.Txn) error {
		items := txn.NewIterator(badger.IteratorOptions{})
		defer items.Close()
		for items.Rewind(); items.Valid(); items.Next() {
			want[string(items.Item().Key())] = string(must.Get(items.Item().ValueCopy(nil)))
		}
		return nil
	}), nil)
	_, names, err := (&store{dir: dir}).list()
	scan := scanBadger(dir, must.Get(names, err))
	for code, writes := range scan.writes {
		if latestSound(writes); !writes[0].deleted && !writes[0].unchecked {
			got[code] = string(writes[0].value)
		}
	}
	if faults := slices.Concat(scan.damage, scan.unread); len(faults) > 0 || len(want) < 100 || !maps.Equal(got, want) {
		t.Errorf("found %d rooms, where Badger finds %d; faults: %v", len(got), len(want), faults)
	}
}

func FuzzScanBadger(f *testing.F) {
	f.Add(version1File(sampleSorted))
	f.Add(version1File(sampleLog))
	f.Fuzz(func(t *testing.T, contents []byte) {
		scan := &badgerScan{writes: map[string][]badgerWrite{}}
		scan.sortedFile(slices.Clone(contents))
		scan.log(slices.Clone(contents))
		for code := range scan.writes {
			if !isCode(code) {
				t.Errorf("%q would name a file", code)
			}
		}
	})
}
