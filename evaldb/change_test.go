package evaldb

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// await probes a position until the answer is the one wanted.
func await(t *testing.T, db *DB, p senet.Position, wanted func(win float64, err error) bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if win, err := db.Probe(p); wanted(win, err) {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("%s goes on giving %v, %v", standard.Format(p), win, err)
		}
	}
}

func gives(cell uint16) func(float64, error) bool {
	return func(win float64, err error) bool { return err == nil && win == index.Chance(cell) }
}

// changing is a part of several chunks, and a position in the first and in the last.
var (
	changing = index.For(standard, 2, 1).Parts()[1]
	ends     = [...]senet.Position{
		changing.Table.Position(changing.Table.Occupied(changing.First), 0),
		changing.Table.Position(changing.Table.Occupied(changing.End-1), 0),
	}
)

// fill writes the changing part with one cell throughout, and returns its folder.
func fill(t *testing.T, dir string, cell uint16) string {
	t.Helper()
	writeCells(t, dir, standard, func(int64, int) uint16 { return cell }, changing)
	return filepath.Join(dir, "standard", changing.ID())
}

func succeed(t *testing.T, steps ...error) {
	t.Helper()
	if err := errors.Join(steps...); err != nil {
		t.Fatal(err)
	}
}

func TestAPartThatIsReplacedGivesItsNewValues(t *testing.T) {
	const old, mended = 1000, 2000
	for name, replace := range map[string]func(t *testing.T, dir, folder string){
		"repaired": func(t *testing.T, dir, _ string) { fill(t, dir, mended) },
		"solved again with its database": func(t *testing.T, dir, _ string) {
			succeed(t, os.RemoveAll(dir))
			fill(t, dir, mended)
		},
		"swapped with its database": func(t *testing.T, dir, _ string) {
			fill(t, dir+".new", mended)
			succeed(t, os.Rename(dir, dir+".old"), os.Rename(dir+".new", dir))
		},
		"copied over": func(t *testing.T, _, folder string) {
			source := fill(t, t.TempDir(), mended)
			for _, file := range must.Get(os.ReadDir(source)) {
				succeed(t, os.WriteFile(filepath.Join(folder, file.Name()), must.Get(os.ReadFile(filepath.Join(source, file.Name()))), 0o666))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(t.TempDir(), "db")
			folder := fill(t, dir, old)
			db := Open(dir, standard, Options{})
			defer db.Close()
			await(t, db, ends[0], gives(old))
			replace(t, dir, folder)
			await(t, db, ends[0], gives(mended))
			if win, err := db.Probe(ends[1]); !gives(mended)(win, err) || len(db.opened.parts) != 1 {
				t.Errorf("a chunk that was never cached gave %v, %v, with %d parts open", win, err, len(db.opened.parts))
			}
		})
	}
}

func TestAPartThatIsRemovedIsNotFoundUntilItIsBack(t *testing.T) {
	dir := t.TempDir()
	folder := fill(t, dir, 1000)
	db := Open(dir, standard, Options{})
	defer db.Close()
	await(t, db, ends[0], gives(1000))
	succeed(t, os.RemoveAll(folder))
	await(t, db, ends[0], func(_ float64, err error) bool { return errors.Is(err, ErrNotFound) })
	if _, err := db.Probe(ends[1]); !errors.Is(err, ErrNotFound) || len(db.opened.parts) > 0 {
		t.Errorf("another chunk gave %v, with %d parts open", err, len(db.opened.parts))
	}
	if allocs := testing.AllocsPerRun(10_000, func() { _, _ = db.Probe(ends[0]) }); allocs > 0 {
		t.Errorf("a probe allocates %v times", allocs)
	}
	fill(t, dir, 2000)
	await(t, db, ends[0], gives(2000))
}

func TestAPartThatStaysKeepsItsCachedChunks(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	fill(t, dir, 1000)
	db := Open(dir, standard, Options{})
	defer db.Close()
	await(t, db, ends[0], gives(1000))
	reads, held := db.opened.reads.Load(), db.opened.parts[0]
	write(t, dir, standard, changing.Table.Parts()[0])
	for held.lease.holds() {
		time.Sleep(10 * time.Millisecond)
	}
	if win, err := db.Probe(ends[0]); !gives(1000)(win, err) || db.opened.reads.Load() != reads {
		t.Errorf("got %v, %v, by %d more reads", win, err, db.opened.reads.Load()-reads)
	}
}

func TestProbesDuringRepairsNeverFailNorGoBack(t *testing.T) {
	t.Parallel()
	const repairs = 4
	dir := t.TempDir()
	fill(t, dir, 1)
	db := Open(dir, standard, Options{})
	defer db.Close()
	var readers sync.WaitGroup
	defer readers.Wait()
	done := make(chan struct{})
	defer close(done)
	for _, p := range ends {
		readers.Go(func() {
			for latest := 0.0; ; {
				win, err := db.Probe(p)
				if err != nil || win < latest {
					t.Errorf("after %v came %v, %v", latest, win, err)
					return
				}
				latest = win
				select {
				case <-done:
					return
				case <-time.After(50 * time.Microsecond):
				}
			}
		})
	}
	for cell := uint16(2); cell < 2+repairs; cell++ {
		fill(t, dir, cell)
		await(t, db, ends[cell%2], gives(cell))
	}
}
