//go:build unix

package analyze

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/study/match"
)

func TestAFailedMatchKeepsItsFinishedGames(t *testing.T) {
	dir := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", dir, knownanswers.Testdata("../examples/bot")).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	t.Chdir(dir)
	// The bot is given so many requests, and then the fault takes over.
	const player = `exec:while [ $((n += 1)) -le "$REQUESTS" ] && read -r line; do echo "$line"; done | ./bot; eval "$FAULT"`
	play := func(requests int, fault string, args ...string) (outputs, string) {
		t.Setenv("REQUESTS", fmt.Sprint(requests))
		t.Setenv("FAULT", fault)
		saved := filepath.Join(dir, "games.txt")
		if err := os.WriteFile(saved, []byte("old"), 0o666); err != nil {
			t.Fatal(err)
		}
		got := analyze(t, dir, "", append([]string{"match", player, "easy", "--rules=pieces=2", "--timeout=5m", "-o", saved}, args...)...)
		return got, string(must.Get(os.ReadFile(saved)))
	}

	parities := map[int]bool{}
	for i, fault := range []string{"exit 3", "echo 1-30", "echo error tired", "exit 3"} {
		got, games := play(600+25*i, fault, "--json")
		partial := decode[match.Result](t, got.out)
		if got.status != 1 || strings.Count(got.err, "was asked") != 1 || !partial.Partial || partial.PlannedGames != 1000 {
			t.Fatalf("%s gives %+v", fault, got)
		}
		got, wantGames := play(1e6, "", "--json", fmt.Sprint("--games=", partial.Games))
		partial.Partial, partial.PlannedGames, parities[partial.Games%2] = false, 0, true
		if whole := decode[match.Result](t, got.out); !reflect.DeepEqual(partial, whole) || games != wantGames {
			t.Errorf("%s: the result or the records of %+v are not those of %+v", fault, partial, whole)
		}
	}
	if len(parities) != 2 {
		t.Error("no fault fell within a pair of games, or none between two pairs")
	}
	if got, games := play(600, "exit 3"); !strings.Contains(got.out, fmt.Sprintf("a partial result, from %d of 1,000 games", strings.Count(games, "[Result"))) {
		t.Errorf("the text is %s", got.out)
	}
	for requests, fault := range []string{"echo error unknown rules", "exit 3"} {
		if got, games := play(requests, fault); got.status != 1 || got.out != "" || games != "old" {
			t.Errorf("with no finished game, %s gives %+v and the file %q", fault, got, games)
		}
	}
}
