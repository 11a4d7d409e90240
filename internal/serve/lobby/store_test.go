package lobby

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

// forever keeps the samples from expiring.
var forever = Options{Idle: 200 * 365 * 24 * time.Hour, RoomsPerClient: 100}

// reopen returns the rooms of a folder, as they would be stored, and what was logged.
func reopen(t *testing.T, dir string) (rooms map[string]string, log string) {
	t.Helper()
	l := must.Get(Open(dir, forever, func(err error) { log += err.Error() + "\n" }))
	wantError(t, l.Close(), nil)
	return roomsOf(l), log
}

func roomsOf(l *Lobby) map[string]string {
	rooms := map[string]string{}
	for code, r := range l.rooms {
		rooms[code] = string(must.Get(r.sitting.encode()))
	}
	return rooms
}

func wantSetAside(t *testing.T, dir, name string, contents []byte) {
	t.Helper()
	kept := must.Get(filepath.Glob(filepath.Join(dir, asideName, "*", name)))
	if len(kept) != 1 || !bytes.Equal(must.Get(os.ReadFile(kept[0])), contents) {
		t.Fatalf("%s was not set aside as it was: there is %v", name, kept)
	}
}

func flipped(data []byte, bit int) []byte {
	data = slices.Clone(data)
	data[bit/8] ^= 1 << (bit % 8)
	return data
}

func TestEitherHalfOfAFileStandsInForTheOther(t *testing.T) {
	whole, want := sampleFile(), sample()
	random := rand.New(rand.NewPCG(1, 1))
	for at := range whole {
		if value, damaged := (&roomFile{code: "K7QM"}).parse(flipped(whole, 8*at+random.IntN(8))); !damaged || !bytes.Equal(value, want) {
			t.Fatalf("with byte %d changed: damaged %v, and %s", at, damaged, value)
		}
		want := want
		if at < bytes.IndexByte(whole, '\n') {
			want = nil
		}
		if value, damaged := (&roomFile{code: "K7QM"}).parse(whole[:at]); !damaged || !bytes.Equal(value, want) {
			t.Fatalf("cut to %d bytes: damaged %v, and %s", at, damaged, value)
		}
	}
	if value, _ := (&roomFile{code: "K7QN"}).parse(whole); value != nil {
		t.Error("a file was read under another room's code")
	}
}

func TestASaveCutShortKeepsTheLaterHalf(t *testing.T) {
	for later := range 2 {
		f := roomFile{code: "K7QM"}
		var halves [2][]byte
		halves[later], halves[later^1] = padded(f.line(10, []byte("later")), pageSize), padded(f.line(9, []byte("earlier")), pageSize)
		if value, damaged := f.parse(slices.Concat(halves[:]...)); string(value) != "later" || damaged || f.stale == later || f.saves != 10 {
			t.Errorf("with half %d the later: read %s, damaged %v, leaving %+v", later, value, damaged, f)
		}
	}
}

func TestAFileFollowsItsRoomsSize(t *testing.T) {
	s := store{dir: t.TempDir()}
	f := s.file("K7QM")
	for _, size := range []int{1, 2, pageSize - 13, pageSize - 12, 5 * pageSize, 1, 3} {
		want := bytes.Repeat([]byte("x"), size)
		wantError(t, f.save(want), nil)
		contents := must.Get(s.read("K7QM"))
		again := s.file("K7QM")
		if value, damaged := again.parse(contents); damaged || !bytes.Equal(value, want) || !bytes.Equal(contents[:f.half], contents[f.half:]) {
			t.Fatalf("saved %d bytes, and read %d; damaged %v", size, len(value), damaged)
		}
	}
}

func TestDamageIsCountedAndSetAside(t *testing.T) {
	illegal := must.Get(os.ReadFile(filepath.Join(storeWith(t, bytes.Replace(sample(), []byte("3?2"), []byte("9?2"), 1)), "K7QM.table")))
	for name, c := range map[string]struct {
		contents []byte
		rooms    int
		says     string
	}{
		"a flipped bit":   {flipped(sampleFile(), 800), 2, "K7QM is damaged, but came back"},
		"one half left":   {sampleFile()[:pageSize], 2, "K7QM is damaged, but came back"},
		"cut short":       {sampleFile()[:100], 1, "1 came back, and 1 did not"},
		"empty":           {nil, 1, "1 came back, and 1 did not"},
		"an illegal turn": {illegal, 1, "1 came back, and 1 did not"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			l := openLobby(t, dir)
			other := sit(l, "")[0].room.code
			wantError(t, l.Close(), nil)
			wantError(t, os.WriteFile(filepath.Join(dir, "K7QM.table"), c.contents, 0o600), nil)

			if rooms, log := reopen(t, dir); len(rooms) != c.rooms || rooms[other] != roomsOf(l)[other] || !strings.Contains(log, c.says) {
				t.Errorf("got %v, and the log %q", rooms, log)
			}
			if rooms, log := reopen(t, dir); len(rooms) != c.rooms || log != "" {
				t.Errorf("at the next start, got %v and the log %q", rooms, log)
			}
			wantSetAside(t, dir, "K7QM.table", c.contents)
		})
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "K7QM.table")
	wantError(t, os.Mkdir(path, 0o700), nil)
	if _, log := reopen(t, dir); !strings.Contains(log, "cannot be read") || !strings.Contains(log, "1 did not") || strings.Contains(log, "damaged") {
		t.Errorf("the log says %q", log)
	}
	must.Get(os.Stat(path))
}

func TestOneServerAtATimeHasAFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "made", "here")
	openLobby(t, dir)
	_, err := Open(dir, limits, nil)
	wantError(t, err, ErrInUse)
}

func TestAnActionThatCannotBeStoredIsRefusedUntilItCan(t *testing.T) {
	dir := t.TempDir()
	l := openLobby(t, dir)
	seats := sit(l, "")
	path := seats[0].room.file.path
	wantError(t, os.Remove(path), nil)
	wantError(t, os.Mkdir(path, 0o700), nil)
	for range 2 {
		wantError(t, seats[0].Act(0, ThrowSticks), ErrNotSaved)
	}
	if news := must.Get(seats[1].News()); news.At != 0 || news.State.Step() != game.Throw {
		t.Errorf("the room moved on: %+v", news)
	}

	wantError(t, os.Remove(path), nil)
	wantError(t, seats[0].Act(0, ThrowSticks), nil)
	wantError(t, l.Close(), nil)
	code := seats[0].room.code
	if rooms, log := reopen(t, dir); rooms[code] != roomsOf(l)[code] || log != "" {
		t.Errorf("came back to %v, with the log %q", rooms, log)
	}
}

func BenchmarkSave(b *testing.B) {
	s, value := store{dir: b.TempDir()}, sample()
	f := s.file("K7QM")
	for b.Loop() {
		if err := f.save(value); err != nil {
			b.Fatal(err)
		}
	}
}
