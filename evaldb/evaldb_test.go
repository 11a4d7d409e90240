package evaldb

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/senet"
)

var standard senet.Rules

func parse(t *testing.T, text string) senet.Position {
	t.Helper()
	p, err := standard.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// madeUp is a cell that tells its row and lane from those nearby.
func madeUp(row int64, lane int) uint16 { return uint16((row*61+int64(lane)*7919)%65000 + 1) }

func write(t *testing.T, dir string, rules senet.Rules, parts ...index.Part) {
	t.Helper()
	writeCells(t, dir, rules, madeUp, parts...)
}

func writeCells(t *testing.T, dir string, rules senet.Rules, cell func(row int64, lane int) uint16, parts ...index.Part) {
	t.Helper()
	for _, part := range parts {
		var cells []uint16
		for row := part.First; row < part.End; row++ {
			for lane := range part.Table.Lanes {
				cells = append(cells, cell(row, lane))
			}
		}
		claim, err := store.Open(dir, rules).TryClaim(part)
		if err != nil {
			t.Fatal(err)
		}
		if err := claim.Write(t.Context(), cells, part.Table.Lanes, 1, store.Meta{}); err != nil {
			t.Fatal(err)
		}
		claim.Release()
	}
}

func TestTheSampleOfFormat1GivesTheKnownValues(t *testing.T) {
	db := Open(knownanswers.Testdata("tables-1"), standard, Options{})
	defer db.Close()
	found := 0
	for _, line := range knownanswers.Read(t, "standard/values.tsv") {
		p := parse(t, line["position"])
		want, _ := strconv.ParseFloat(line["win"], 64)
		got, err := db.Probe(p)
		if p.Occupied().Count() > 3 {
			if !errors.Is(err, ErrNotFound) {
				t.Fatalf("%s gave %v", line["position"], err)
			}
			continue
		}
		if found++; err != nil || math.Abs(got-want) > 1e-4 {
			t.Errorf("%s gave %v, not %v (%v)", line["position"], got, want, err)
		}
	}
	if found < 50 {
		t.Errorf("only %d positions were compared", found)
	}
}

func TestEveryCellIsFoundThroughASmallCacheAndFewFiles(t *testing.T) {
	defer func(usual int) { maxOpen = usual }(maxOpen)
	maxOpen = 1
	bell, _ := senet.ParseRules("bell")
	for _, rules := range []senet.Rules{standard, bell} {
		dir, table := t.TempDir(), index.For(rules, 2, 1)
		write(t, dir, rules, table.Parts()...)
		db := Open(dir, rules, Options{CacheBytes: 1})
		var readers sync.WaitGroup
		for start := range int64(3) {
			readers.Go(func() {
				for i := range table.Rows {
					row := (i + start*table.Rows/3) % table.Rows
					for lane := range table.Lanes {
						got, err := db.Probe(table.Position(table.Occupied(row), lane))
						if err != nil || got != index.Chance(madeUp(row, lane)) {
							t.Errorf("%s: row %d, lane %d gave %v, %v", rules, row, lane, got, err)
							return
						}
					}
				}
			})
		}
		readers.Wait()
		if len(db.opened.parts) != 1 {
			t.Errorf("%d parts are open", len(db.opened.parts))
		}
		db.Close()
	}
}

func TestProbesDoNotAllocate(t *testing.T) {
	db := Open(knownanswers.Testdata("tables-1"), standard, Options{})
	defer db.Close()
	for _, p := range []senet.Position{parse(t, "20,26/30 s"), standard.Start()} {
		if allocs := testing.AllocsPerRun(10_000, func() { _, _ = db.Probe(p) }); allocs > 0 {
			t.Errorf("%s allocates %v times", standard.Format(p), allocs)
		}
	}
}

func TestPartsFinishedSinceOpeningAreSeen(t *testing.T) {
	dir, parts := filepath.Join(t.TempDir(), "db"), index.For(standard, 1, 1).Parts()
	near, far := parse(t, "26/30 c"), parse(t, "1/30 c")
	db := Open(dir, standard, Options{})
	defer db.Close()
	if _, err := db.Probe(near); !errors.Is(err, ErrNotFound) {
		t.Fatalf("an empty database gave %v", err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("probing created the database")
	}
	for i, p := range []senet.Position{near, far} {
		write(t, dir, standard, parts[i])
		await(t, db, p, func(_ float64, err error) bool { return err == nil })
	}
}

func TestADatabaseThatIsNotOpenSaysSo(t *testing.T) {
	closed, p := Open(knownanswers.Testdata("tables-1"), standard, Options{}), parse(t, "26/30 c")
	if _, found, err := closed.Lookup(p); !found || err != nil {
		t.Fatalf("while open: %v, %v", found, err)
	}
	for _, db := range []*DB{closed, closed, new(DB)} {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
		if _, found, err := db.Lookup(p); found || !errors.Is(err, errNotOpen) || len(db.opened.parts) > 0 {
			t.Errorf("got %v, %v, with %d parts open", found, err, len(db.opened.parts))
		}
	}
}

func TestDamageIsAnErrorUntilItIsRepaired(t *testing.T) {
	dir, part, p := t.TempDir(), index.For(standard, 1, 1).Parts()[0], parse(t, "26/30 c")
	write(t, dir, standard, part)
	log := filepath.Join(dir, "standard", part.ID(), "000001.vlog")
	data, _ := os.ReadFile(log)
	data[len(data)/2]++
	if err := os.WriteFile(log, data, 0o666); err != nil {
		t.Fatal(err)
	}
	db := Open(dir, standard, Options{})
	defer db.Close()
	if _, err := db.Probe(p); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "table 1v1") {
		t.Fatalf("got %v", err)
	}
	write(t, dir, standard, part)
	if _, err := db.Probe(p); err != nil {
		t.Errorf("after the repair: %v", err)
	}
}

func TestAPartThatIsRepairedWhileOpenGivesNoError(t *testing.T) {
	dir, part := t.TempDir(), index.For(standard, 2, 1).Parts()[1]
	write(t, dir, standard, part)
	db := Open(dir, standard, Options{})
	defer db.Close()
	probe := func(row int64) {
		t.Helper()
		if got, err := db.Probe(part.Table.Position(part.Table.Occupied(row), 0)); err != nil || got != index.Chance(madeUp(row, 0)) {
			t.Fatalf("row %d gave %v, %v", row, got, err)
		}
	}
	probe(part.First)
	if err := os.Truncate(filepath.Join(dir, "standard", part.ID(), "000001.vlog"), 0); err != nil {
		t.Fatal(err)
	}
	write(t, dir, standard, part)
	probe(part.End - 1)
}

func TestPositionsOutsideTheTables(t *testing.T) {
	db := Open(knownanswers.Testdata("tables-1"), standard, Options{})
	defer db.Close()
	if win, err := db.Probe(parse(t, "-/26 s")); win != 0 || err != nil {
		t.Errorf("a lost game gave %v, %v", win, err)
	}
	for _, p := range []senet.Position{{Mine: 0xFFFE, Theirs: 1 << 30}, {Mine: 2, Theirs: 2}, {Mine: senet.Water.Bit(), Theirs: 2}} {
		if _, err := db.Probe(p); err == nil || errors.Is(err, ErrNotFound) {
			t.Errorf("the impossible %+v gave %v", p, err)
		}
	}
}
