package lobby

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/must"
)

func sample() []byte { return bytes.TrimSpace(must.Get(os.ReadFile("testdata/table-v1.json"))) }

// storeWith returns a folder whose store holds one value, as table K7QM.
func storeWith(t *testing.T, value []byte) string {
	t.Helper()
	dir := t.TempDir()
	s := must.Get(openStore(dir))
	wantError(t, s.save("K7QM", value), nil)
	wantError(t, s.close(), nil)
	return dir
}

func TestVersion1Opens(t *testing.T) {
	l := must.Get(Open(storeWith(t, sample()), Options{Idle: 200 * 365 * 24 * time.Hour}, func(err error) { t.Error(err) }))
	defer func() { wantError(t, l.Close(), nil) }()
	seat := must.Get(l.Join(guest, "K7QM"))
	news := must.Get(seat.News())
	if news.You != game.First || news.At != 5 || news.State.String() != "4:5/1:4 lion" || news.Hidden != 2 ||
		news.Players[1].Name != "Host" || !reflect.DeepEqual(news.Chat, []Line{{false, "Good luck"}}) {
		t.Errorf("opened as %+v", news)
	}
	if written := must.Get(seat.table.sitting.encode()); !bytes.Equal(written, sample()) {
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
	for _, leftover := range []string{"00099.mem", "000099.vlog"} {
		wantError(t, os.WriteFile(filepath.Join(dir, leftover), nil, 0o600), nil)
	}
	if got := must.Get(must.Get(openLobby(t, dir).Join(host, news.Code)).News()); got.State != news.State || got.At != news.At {
		t.Errorf("came back to %+v, not %+v", got, news)
	}
}

func TestANewerFormatIsRefusedAndKept(t *testing.T) {
	dir := storeWith(t, []byte(`{"turns":[],"version":2}`))
	for range 2 {
		_, err := Open(dir, limits, func(err error) { t.Error(err) })
		wantError(t, err, errNewerFormat)
	}
}

func TestADamagedTableIsDroppedWithAWarning(t *testing.T) {
	var warnings []error
	dir := storeWith(t, bytes.Replace(sample(), []byte("3?2"), []byte("9?2"), 1))
	l := must.Get(Open(dir, limits, func(err error) { warnings = append(warnings, err) }))
	if len(warnings) != 1 || len(l.tables) != 0 {
		t.Errorf("%d tables, with warnings %v", len(l.tables), warnings)
	}
	wantError(t, l.Close(), nil)
}

func FuzzRestoreTable(f *testing.F) {
	f.Add(sample())
	f.Add([]byte(`{"version":1,"game":1,"rules":"bell","turns":"3:1x4","begun":6}`))
	f.Fuzz(func(t *testing.T, value []byte) {
		restored, err := restoreTable(nil, "K7QM", value)
		if err != nil {
			return
		}
		news := must.Get((&Seat{table: restored}).News())
		again, err := restoreTable(nil, "K7QM", must.Get(restored.sitting.encode()))
		if err != nil || again.sitting.state != news.State {
			t.Errorf("%s does not survive being stored again: %v", value, err)
		}
	})
}
