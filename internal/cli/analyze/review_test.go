package analyze

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/senet/senet/internal/review"
	"github.com/senet/senet/internal/vectors"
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
	page := filepath.Join(dir, "page.html")
	got := analyze(t, dir, threeGames, "review", "-", "-o", page)
	written, err := os.ReadFile(page)
	if got.status != 2 || err != nil || strings.Count(string(written), "<article>") != 2 {
		t.Fatalf("got %+v, %v", got, err)
	}
	for _, record := range []string{vectors.Testdata("vectors/records/illegal-third-move.txt"), page} {
		got := analyze(t, dir, "", "review", record, "-o", page)
		if kept, _ := os.ReadFile(page); got.status != 2 || strings.Count(got.err, "\n") != 1 || string(kept) != string(written) {
			t.Errorf("%s gives %+v, or the page changed", record, got)
		}
	}
}
