package analyze

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/study/totals"
)

const threeGames = `[Cones "first"] 2:9-11 2:10-12
[Cones "second"] 2:9-11 2:10-13
[Rules "mehen"] 3?2
`

func TestReviewPassesOverABadGame(t *testing.T) {
	got := analyze(t, t.TempDir(), threeGames, "review", "-", "--json")
	lines := strings.Split(strings.TrimSpace(got.out), "\n")
	if got.status != 2 || len(lines) != 2 || strings.Count(got.err, "\n") != 1 || !strings.Contains(got.err, "game 2, line 2: move 2: 10-13 is illegal") {
		t.Fatalf("got %+v", got)
	}
	if last := decode[review.Review](t, lines[1]); last.Number != 3 || last.Rules != "mehen" || last.Moves[0].Move != "3?2" {
		t.Errorf("the last game is %+v", last)
	}
	if got := analyze(t, t.TempDir(), threeGames, "review", "-", "--game", "3"); got.status != 0 || !strings.Contains(got.out, "Game 3: lion against lioness") {
		t.Errorf("--game 3 gives %+v", got)
	}
	if got := analyze(t, t.TempDir(), threeGames, "review", "-", "--game", "4"); got.status != 2 || !strings.Contains(got.err, "no game 4") {
		t.Errorf("--game 4 gives %+v", got)
	}
}

func TestReviewWritesAPageOnlyOfSoundGames(t *testing.T) {
	dir := t.TempDir()
	page := filepath.Join(t.TempDir(), "page.html")
	got := analyze(t, dir, threeGames, "review", "-", "-o", page)
	written, err := os.ReadFile(page)
	if got.status != 2 || err != nil || strings.Count(string(written), "<article>") != 2 {
		t.Fatalf("got %+v, %v", got, err)
	}
	for _, record := range []string{knownanswers.Testdata("vectors/records/illegal-third-move.txt"), page} {
		got := analyze(t, dir, "", "review", record, "-o", page)
		if kept, _ := os.ReadFile(page); got.status != 2 || strings.Count(got.err, "\n") != 1 || string(kept) != string(written) {
			t.Errorf("%s gives %+v, or the page changed", record, got)
		}
	}
}

func TestReviewGoesOnPastABadFile(t *testing.T) {
	dir := t.TempDir()
	path := func(name string) string { return filepath.Join(dir, name) }
	for name, text := range map[string]string{"a,1.txt": "[Cones Ann] 2:9-11", "notes.txt": "", "b.txt": "[Cones ann] 3:9-12"} {
		if err := os.WriteFile(path(name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	args := []string{"review", "--json", "--depth=1", path("a,1.txt"), path("missing.txt"), path("notes.txt"), path("b.txt"), "-o", path("page.html")}
	got := analyze(t, t.TempDir(), "", args...)
	lines := strings.Split(strings.TrimSpace(got.out), "\n")
	if got.status != 2 || len(lines) != 2 || strings.Count(got.err, "\n") != 2 || decode[review.Review](t, lines[1]).File != path("b.txt") {
		t.Fatalf("got %+v", got)
	}
	if page, err := os.ReadFile(path("page.html")); strings.Count(string(page), `id="game1-move1"`) != 1 || !strings.Contains(string(page), "b.txt, game 1") {
		t.Errorf("the page is %s (%v)", page, err)
	}

	got = analyze(t, t.TempDir(), "", append(args, "--totals")...)
	lines = strings.Split(strings.TrimSpace(got.out), "\n")
	if got.status != 2 || len(lines) != 2 || strings.Count(got.err, "\n") != 2 {
		t.Fatalf("--totals gives %+v", got)
	}
	if ann := decode[totals.Player](t, lines[1]); ann.Name != "Ann" || ann.Games != 2 || ann.Mistakes[0].Kind != "missing a swap" || ann.Mistakes[0].Times != 0.5 {
		t.Errorf("got %+v", ann)
	}
}

func TestTotalsOfMixedRulesDoNotDependOnThreads(t *testing.T) {
	var games strings.Builder
	for _, rules := range []string{"pieces=1", "mehen", "pieces=1"} {
		games.WriteString(analyze(t, t.TempDir(), "", "match", "random", "easy", "--games=20", "--rules", rules, "-o", "-").out)
	}
	one := analyze(t, t.TempDir(), games.String(), "review", "-", "--totals", "--threads=1")
	if many := analyze(t, t.TempDir(), games.String(), "review", "-", "--totals", "--threads=5"); one != many || one.status != 0 {
		t.Errorf("one thread gives %+v, and five %+v", one, many)
	}
	for _, want := range []string{"random  60 ", "several rule sets", "guessing too", "games 1 to 8"} {
		if !strings.Contains(one.out, want) {
			t.Errorf("no %q in %s", want, one.out)
		}
	}
}
