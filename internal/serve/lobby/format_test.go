package lobby

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

// sampleFile is dated far ahead, since its game is over and would else expire as it is opened.
func sampleFile() []byte { return must.Get(os.ReadFile("testdata/store-v3/K7QM.table")) }

// sample returns the JSON in sampleFile.
func sample() []byte {
	line, _, _ := bytes.Cut(sampleFile(), []byte("\n"))
	return line[bytes.IndexByte(line, '{'):]
}

// storeWith returns a folder whose store holds one value, as room K7QM.
func storeWith(t *testing.T, value []byte) string {
	t.Helper()
	s := store{dir: t.TempDir()}
	f := s.file("K7QM")
	wantError(t, f.save(value), nil)
	return s.dir
}

// guestOfSample opens a copy of a stored sample, and returns the guest's seat in it.
func guestOfSample(t *testing.T, folder string) *Seat {
	t.Helper()
	dir := t.TempDir()
	wantError(t, os.CopyFS(dir, os.DirFS(folder)), nil)
	l := must.Get(Open(dir, forever, func(err error) { t.Error(err) }))
	t.Cleanup(func() { wantError(t, l.Close(), nil) })
	return must.Get(l.Join(guest, "K7QM"))
}

func TestVersion2Opens(t *testing.T) {
	news := must.Get(guestOfSample(t, "testdata/store-v2").News())
	if news.You != game.First || news.At != 5 || news.State.String() != "4:5/1:4 lion" || news.Hidden != 2 ||
		news.Players[1].Name != "Host" || !reflect.DeepEqual(news.Chat, []Line{{false, "Good luck"}}) {
		t.Errorf("opened as %+v", news)
	}
}

func TestVersion3IsWrittenAsItIsRead(t *testing.T) {
	seat := guestOfSample(t, "testdata/store-v3")
	if played := must.Get(seat.News()).Record; played.Result() != "lion" || len(played.Turns) != 2 {
		t.Errorf("opened as %s", played)
	}
	if written := must.Get(seat.room.sitting.encode()); !bytes.Equal(written, sample()) {
		t.Errorf("the format has changed, but not its version:\n%s", written)
	}
}

func TestATurnInProgressSurvivesARestart(t *testing.T) {
	dir := t.TempDir()
	l := openLobby(t, dir)
	seats := sit(l, "seven,safe=15")
	news := must.Get(seats[0].News())
	for news.At < 30 || news.State.Step() != game.Move {
		wantError(t, seats[news.State.Actor()].Act(news.At, nextAction(news.State)), nil)
		news = must.Get(seats[0].News())
	}
	wantError(t, l.Close(), nil)
	leftover := filepath.Join(dir, news.Code+roomSuffix+draftSuffix)
	wantError(t, os.WriteFile(leftover, nil, 0o600), nil)
	if got := must.Get(must.Get(openLobby(t, dir).Join(host, news.Code)).News()); got.State != news.State || got.At != news.At {
		t.Errorf("came back to %+v, not %+v", got, news)
	}
	_, err := os.Stat(leftover)
	wantError(t, err, os.ErrNotExist)
}

func TestANewerFormatIsRefusedAndKept(t *testing.T) {
	dir := storeWith(t, []byte(`{"turns":[],"version":4}`))
	for range 2 {
		_, err := Open(dir, limits, func(err error) { t.Error(err) })
		wantError(t, err, errNewerFormat)
	}
}

func FuzzDecodeSitting(f *testing.F) {
	f.Add(sample())
	f.Add([]byte(`{"version":1,"game":1,"rules":"bell","turns":"3:1x4","begun":6}`))
	f.Fuzz(func(t *testing.T, value []byte) {
		restored, err := decodeSitting(value)
		if err != nil {
			return
		}
		news := must.Get((&Seat{room: &room{sitting: restored}}).News())
		again, err := decodeSitting(must.Get(restored.encode()))
		if err != nil || again.state != news.State {
			t.Errorf("%s does not survive being stored again: %v", value, err)
		}
	})
}
