package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

const (
	sortedTable = "000001.sst"
	valueLog    = "000001.vlog"
)

// victim is a stored part for a test to damage.
type victim struct {
	*testing.T
	db   *DB
	part index.Part
	want []uint16
}

func newVictim(t *testing.T, rules, id string) victim {
	v := victim{T: t, db: Open(t.TempDir(), must.Get(senet.ParseRules(rules))), part: partNamed(rules, id)}
	v.want = madeUp(v.part)
	writeMadeUp(t, v.db, v.part)
	return v
}

func (v victim) path(name string) string { return filepath.Join(v.db.path(v.part.ID()), name) }

func (v victim) do(err error) {
	v.Helper()
	if err != nil {
		v.Fatal(err)
	}
}

func (v victim) isDamage(err error) bool {
	return errors.Is(err, ErrDamaged) && strings.HasPrefix(err.Error(), fmt.Sprintf("table %s is damaged", v.part.Table))
}

// expectFound checks that verifying finds the fault, and that reading gives the right
// cells or names the table, and deletes nothing.
func (v victim) expectFound(fault string) {
	v.Helper()
	before := names(v.path(""))
	if err := v.db.CheckFiles(v.part); !v.isDamage(err) {
		v.Errorf("%s: checking the files gave %v", fault, err)
	}
	if cells, err := readAll(v.db, v.part); !v.isDamage(err) && (err != nil || !slices.Equal(cells, v.want)) {
		v.Errorf("%s: reading gave wrong cells, or %v", fault, err)
	}
	if after := names(v.path("")); !slices.Equal(before, after) {
		v.Errorf("%s: reading turned %v into %v", fault, before, after)
	}
}

func TestFlippedShortLongAndMissingFilesAreFound(t *testing.T) {
	v := newVictim(t, "standard", "2v1-000")
	files := names(v.path(""))
	if want := []string{sortedTable, valueLog, "KEYREGISTRY", "MANIFEST", manifestName}; !slices.Equal(files, want) {
		t.Fatalf("the files are %v", files)
	}
	for _, name := range files {
		sound := must.Get(os.ReadFile(v.path(name)))
		try := func(fault string, data []byte) {
			v.do(os.WriteFile(v.path(name), data, 0o666))
			v.expectFound(name + " " + fault)
		}
		for at := range sound {
			// Every byte of Badger's headers and last checksum, and a sample of the rest.
			if at < 48 || at >= len(sound)-8 || at%(len(sound)/20) == 0 {
				flipped := bytes.Clone(sound)
				flipped[at] ^= 0x80 >> (at % 3)
				try(fmt.Sprint("flipped at ", at), flipped)
			}
		}
		for _, size := range []int{0, 1, len(sound) / 2, len(sound) - 1} {
			try(fmt.Sprint("cut to ", size), sound[:size])
		}
		try("lengthened", append(bytes.Clone(sound), 0))
		try("zeroed", make([]byte, len(sound)))
		v.do(os.Remove(v.path(name)))
		v.expectFound(name + " missing")
		v.do(os.WriteFile(v.path(name), sound, 0o666))
	}
	v.do(v.db.CheckFiles(v.part))
}

func TestStrayRenamedAndSwappedFilesAreFound(t *testing.T) {
	v := newVictim(t, "standard", "2v1-000")
	for _, name := range []string{"000002.sst", "000002.vlog", "00001.mem", "000001 copy.vlog"} {
		v.do(os.WriteFile(v.path(name), []byte("stray"), 0o666))
		v.expectFound("a stray " + name)
		v.do(os.Remove(v.path(name)))
	}
	v.do(os.WriteFile(v.path(".DS_Store"), []byte("harmless"), 0o666))
	v.do(v.db.CheckFiles(v.part))
	must.Get(readAll(v.db, v.part))

	v.do(os.Rename(v.path(sortedTable), v.path("000007.sst")))
	v.expectFound("a renamed file")
	v.do(os.Rename(v.path(valueLog), v.path(sortedTable)))
	v.do(os.Rename(v.path("000007.sst"), v.path(valueLog)))
	v.expectFound("swapped files")
}

func TestFilesOfOtherPartsAndRulesAreRefused(t *testing.T) {
	for rules, id := range map[string]string{"backward": "2v1-000", "standard": "2v1-001"} {
		v, other := newVictim(t, "standard", "2v1-000"), newVictim(t, rules, id)
		// Under other rules the log has the same size and the same cells, so only the checksums tell.
		v.do(os.WriteFile(v.path(valueLog), must.Get(os.ReadFile(other.path(valueLog))), 0o666))
		if _, err := readAll(v.db, v.part); !v.isDamage(err) {
			t.Errorf("the value log of %s %s gave %v", rules, id, err)
		}
		v.do(os.RemoveAll(v.path("")))
		v.do(os.Rename(other.path(""), v.path("")))
		if _, err := readAll(v.db, v.part); !v.isDamage(err) || !strings.Contains(err.Error(), `part "`+id+`" under the rules "standard`) {
			t.Errorf("the directory of %s %s gave %v", rules, id, err)
		}
	}
}

func TestAFileCutShortWhileOpenIsDamage(t *testing.T) {
	v := newVictim(t, "standard", "2v1-001")
	r := must.Get(v.db.OpenPart(v.part))
	defer r.Close()
	v.do(os.Truncate(v.path(valueLog), 0))
	if err := r.Chunk(1, make([]uint16, ChunkCells)); !v.isDamage(err) {
		t.Errorf("got %v", err)
	}
}

func TestALaterFormatAsksForAnUpgrade(t *testing.T) {
	v := newVictim(t, "standard", "1v1-000")
	v.do(os.WriteFile(v.path(manifestName), seal([]byte(`{"format":2,"files":"laid out anew"}`)), 0o666))
	if _, err := readAll(v.db, v.part); err == nil || errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "table 1v1: it has format version 2") {
		t.Errorf("got %v", err)
	}
}

// reseal changes the manifest, and gives it a good checksum.
func (v victim) reseal(change func(*manifest)) {
	m, _, err := v.db.readManifest(v.part.ID())
	v.do(err)
	change(&m)
	v.do(os.WriteFile(v.path(manifestName), seal(must.Get(json.Marshal(m))), 0o666))
}

func TestAnUnsoundSortedTableUnderAGoodChecksumIsDamage(t *testing.T) {
	v := newVictim(t, "standard", "2v1-000")
	sound := must.Get(os.ReadFile(v.path(sortedTable)))
	for _, data := range [][]byte{nil, sound[:len(sound)/2], sound[1:], make([]byte, len(sound))} {
		v.do(os.WriteFile(v.path(sortedTable), data, 0o666))
		v.reseal(func(m *manifest) { m.Files[0] = must.Get(sumFile(v.path(""), sortedTable)) })
		if _, err := readAll(v.db, v.part); !v.isDamage(err) {
			t.Errorf("%d bytes gave %v", len(data), err)
		}
	}
}

func TestAManifestCannotNameFilesOutsideItsPart(t *testing.T) {
	v := newVictim(t, "standard", "1v1-000")
	v.reseal(func(m *manifest) { m.Files[0].Name = "../1v1-000/" + m.Files[0].Name })
	if _, err := v.db.Info(v.part); !v.isDamage(err) {
		t.Errorf("got %v", err)
	}
}
