package analyze

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/study/opening"
)

func TestOpeningInEachForm(t *testing.T) {
	for args, want := range map[string]string{
		"3:1x4 10–12":        "3,4,5,7,9/1,2,6,8,12 c",
		"--rules mehen 3?2":  "Main lines",
		"--json 3:1x4":       `{"played":["3:1x4"],`,
		"--format CSV 3:1x4": "3:1x4 2:10-12,",
		"--format svg":       "<svg",
		"3:1x4 2:1-2":        "move 2: 1-2 is illegal",
		"-o tree.txt":        "cannot tell what to export",
	} {
		got := analyze(t, t.TempDir(), "", strings.Fields("opening --games 0 --depth 1 "+args)...)
		if !strings.Contains(got.out+got.err, want) || (got.status == 2) != (got.out == "") {
			t.Errorf("%s gives %+v, want %q", args, got, want)
		}
	}
}

func TestABookOfRolloutsKeepsItsMarginsAndItsRules(t *testing.T) {
	dir := t.TempDir()
	book := filepath.Join(dir, "bell.book")
	if got := analyze(t, dir, "", "book", "--rules", "bell", "--throws", "0", "--games", "3", "-o", book); !strings.Contains(got.out, "estimates") {
		t.Fatalf("got %+v", got)
	}
	page := decode[opening.Page](t, analyze(t, dir, "", "opening", "--rules", "bell", "--book", book, "--json", "--throws", "1", "--length", "1").out)
	if move := page.Throws[0].Moves[0]; move.Source != engine.Book || move.Exact || move.Margin == 0 {
		t.Errorf("the first move is %+v", move)
	}
	if got := analyze(t, dir, "", "start", "--book", book); got.status != 2 || !strings.Contains(got.err, "other rules") {
		t.Errorf("under standard got %+v", got)
	}
}

func TestAFirstLookComesBeforeTheGamesThatWereAskedFor(t *testing.T) {
	got := analyze(t, t.TempDir(), "", "opening", "--rules", "jequier,pieces=3", "--games", "3")
	if !strings.HasPrefix(got.err, "A first look") || !strings.Contains(got.err, " best") || strings.Contains(got.err, "±") ||
		!strings.Contains(got.out, " c under jequier,pieces=3\n") || !strings.Contains(got.out, "played out in 3 games") {
		t.Errorf("got %+v", got)
	}
	if got := analyze(t, t.TempDir(), "", "opening", "--rules", "jequier"); got.err != "" || !strings.Contains(got.out, "±") || !strings.Contains(got.out, "the general one") {
		t.Errorf("from the book got %+v", got)
	}
}
