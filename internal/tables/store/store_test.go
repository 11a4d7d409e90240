package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

func partNamed(rules, id string) index.Part {
	return must.Get(index.ParsePart(must.Get(senet.ParseRules(rules)), id))
}

// madeUp returns cells for a part, with no padding, whose residuals have every width.
func madeUp(part index.Part) []uint16 {
	random := rand.New(rand.NewPCG(uint64(part.End), 1))
	cells := make([]uint16, part.Positions())
	for i := range cells {
		cells[i] = 30000 + uint16(random.Uint32())>>(i/500%17)
	}
	return cells
}

func writeMadeUp(t testing.TB, db *DB, part index.Part) {
	t.Helper()
	claim := must.Get(db.TryClaim(part))
	defer claim.Release()
	if err := claim.Write(t.Context(), madeUp(part), part.Table.Lanes, 2, Meta{SolverVersion: 1, Sweeps: 5}); err != nil {
		t.Fatal(err)
	}
}

func readAll(db *DB, part index.Part) ([]uint16, error) {
	cells := make([]uint16, part.Positions())
	return cells, db.Read(context.Background(), part, cells, part.Table.Lanes, 2)
}

func names(dir string) (all []string) {
	for _, entry := range must.Get(os.ReadDir(dir)) {
		all = append(all, entry.Name())
	}
	return all
}

func TestPartsComeBackAsWritten(t *testing.T) {
	for rules, id := range map[string]string{"standard": "1v1-000", "backward": "3v2-000", "bell": "2v1-001", "seven": "6v1-001"} {
		db, part := Open(t.TempDir(), must.Get(senet.ParseRules(rules))), partNamed(rules, id)
		if _, err := readAll(db, part); db.Has(part) || !errors.Is(err, ErrMissing) {
			t.Fatalf("%s is there before it is written: %v", id, err)
		}
		writeMadeUp(t, db, part)
		want, lanes := madeUp(part), part.Table.Lanes

		stride := lanes + 3
		padded := make([]uint16, int(part.Rows())*stride)
		if err := db.Read(t.Context(), part, padded, stride, 3); err != nil {
			t.Fatal(err)
		}
		for row := range int(part.Rows()) {
			if !slices.Equal(padded[row*stride:][:stride], slices.Concat(want[row*lanes:][:lanes], []uint16{0, 0, 0})) {
				t.Fatalf("%s: row %d differs", id, row)
			}
		}

		var scanned []uint16
		err := db.Scan(t.Context(), part, func(cells []uint16) { scanned = append(scanned, cells...) })
		if err != nil || !slices.Equal(scanned, want) {
			t.Errorf("%s scans differently (%v)", id, err)
		}
		if info := must.Get(db.Info(part)); info.Meta != (Meta{SolverVersion: 1, Sweeps: 5}) || !slices.Equal(must.Get(db.Parts()), []index.Part{part}) {
			t.Errorf("%s is listed as %v", id, info)
		}
		if left := names(db.Dir()); !slices.Equal(left, []string{id}) {
			t.Errorf("writing %s left %v", id, left)
		}
	}
}

func TestRuleSetsShareTablesOnlyIfPiecesMoveAlike(t *testing.T) {
	dir, part := t.TempDir(), partNamed("standard", "1v1-000")
	writeMadeUp(t, Open(dir, senet.Rules{}), part)
	for rules, want := range map[string]bool{"seven": true, "backward": false, "safe=26": false} {
		if Open(dir, must.Get(senet.ParseRules(rules))).Has(part) != want {
			t.Errorf("sharing with %s should be %v", rules, want)
		}
	}
}

func TestAPartHasOneClaimAtATime(t *testing.T) {
	db, part := Open(t.TempDir(), senet.Rules{}), partNamed("standard", "1v1-000")
	first := must.Get(db.TryClaim(part))
	if _, err := db.TryClaim(part); !errors.Is(err, ErrBusy) {
		t.Fatalf("a second claim gave %v", err)
	}
	must.Get(db.TryClaim(partNamed("standard", "1v1-001"))).Release()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := db.Claim(cancelled, part); !errors.Is(err, context.Canceled) {
		t.Fatalf("a cancelled wait gave %v", err)
	}
	go first.Release()
	must.Get(db.Claim(t.Context(), part)).Release()

	var holders atomic.Int32
	var racers sync.WaitGroup
	for range 4 {
		racers.Go(func() {
			for range 300 {
				if claim, err := db.TryClaim(part); err == nil {
					if holders.Add(1) > 1 {
						t.Error("two claims at once")
					}
					db.Has(part)
					holders.Add(-1)
					claim.Release()
				}
			}
		})
	}
	racers.Wait()
}

func TestAnInterruptedWriteLeavesNothing(t *testing.T) {
	db, part := Open(t.TempDir(), senet.Rules{}), partNamed("standard", "2v1-000")
	// What a killed writer leaves.
	if err := errors.Join(os.MkdirAll(db.path(part.ID())+draftSuffix+"/x", 0o777), os.WriteFile(db.path(part.ID())+lockSuffix, nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	if db.Has(part) || len(must.Get(db.Parts())) > 0 {
		t.Error("a draft counts as a part")
	}
	claim := must.Get(db.TryClaim(part))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := claim.Write(cancelled, madeUp(part), part.Table.Lanes, 1, Meta{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled write gave %v", err)
	}
	claim.Release()
	if left := names(db.Dir()); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestFilesFollowTheUmaskAndReadingChangesNone(t *testing.T) {
	db, part := Open(t.TempDir(), senet.Rules{}), partNamed("standard", "2v1-000")
	writeMadeUp(t, db, part)
	dir := db.path(part.ID())
	plain := must.Get(os.Create(filepath.Join(t.TempDir(), "plain")))
	defer plain.Close()
	for _, name := range names(dir) {
		path := filepath.Join(dir, name)
		if got, want := must.Get(os.Stat(path)).Mode(), must.Get(plain.Stat()).Mode(); got != want {
			t.Errorf("%s has mode %v, not %v", name, got, want)
		}
		_ = os.Chmod(path, 0o444)
	}
	_ = os.Chmod(dir, 0o555)
	defer func() { _ = os.Chmod(dir, 0o777) }()
	before := must.Get(os.Stat(dir)).ModTime()
	must.Get(readAll(db, part))
	if err := db.CheckFiles(part); err != nil || !must.Get(os.Stat(dir)).ModTime().Equal(before) {
		t.Errorf("reading wrote to the directory (%v)", err)
	}
}

func TestTooLittleDiskIsSaid(t *testing.T) {
	db := Open(filepath.Join(t.TempDir(), "not", "yet"), senet.Rules{})
	if err := db.CheckRoom(1); err != nil {
		t.Error(err)
	}
	if err := db.CheckRoom(1 << 60); err == nil || !strings.Contains(err.Error(), "need 1.2 EB of disk") {
		t.Errorf("got %v", err)
	}
}

func TestMehenComesBackAsWritten(t *testing.T) {
	place, table := OpenMehen(t.TempDir()), new(MehenTable)
	for i := range table {
		*table.At(table.Position(i)) = MehenEntry{Win: float64(i), Guess: [5]float64{4: 0.5}}
	}
	if err := place.Write(t.Context(), table, Meta{}); err != nil {
		t.Fatal(err)
	}
	if got := must.Get(place.Read()); *got != *table || got[123].Win != 123 {
		t.Error("the table differs")
	}
}
