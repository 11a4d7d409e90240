package endgames

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/yield"
	"github.com/senet/senet/senet"
)

func open(t *testing.T, rules string, threads int, position string) (*Tables, senet.Position) {
	t.Helper()
	tables := New(must.Get(senet.ParseRules(rules)), threads)
	t.Cleanup(tables.Close)
	return tables, must.Get(tables.rules.ParsePosition(position))
}

func TestASolveThatIsLeftGoesOnToTheSameBits(t *testing.T) {
	whole, p := open(t, "kendall", 1, "20,26/22 c")
	want := must.Get(whole.Value(t.Context(), p))

	parts, _ := open(t, "kendall", 3, "start")
	for stops := 0; ; stops++ {
		ctx, stop := context.WithCancel(t.Context())
		got, err := parts.Value(yield.With(ctx, stop), p) // which stops it after one stint
		if err == nil {
			if got != want || stops == 0 {
				t.Errorf("after %d stops it is worth %v, not %v", stops, got, want)
			}
			return
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
}

func TestCloseEndsAWait(t *testing.T) {
	tables, p := open(t, "kendall", 1, "20,26/22,24 c")
	if _, err := tables.Value(yield.With(t.Context(), tables.Close), p); !errors.Is(err, ErrClosed) {
		t.Errorf("got %v", err)
	}
	if _, ready := tables.Ready(p); ready {
		t.Error("a table that was cut short is given as solved")
	}
}

type display struct {
	labels []string
	open   int
}

func (d *display) Update(_, _ int64, label string) { d.labels = append(d.labels, label) }
func (d *display) Close()                          { d.open-- }

func TestAWaitShowsItsProgress(t *testing.T) {
	tables, p := open(t, "standard", 1, "20,26/22 c")
	var d display
	must.Get(tables.Value(Watched(t.Context(), Watch{Open: func() Display { d.open++; return &d }}), p))
	if all := strings.Join(d.labels, "\n"); !strings.Contains(all, "1v1") || !strings.Contains(all, "2v1") || d.open != 0 {
		t.Errorf("%d displays are left open, after:\n%s", d.open, all)
	}
}
