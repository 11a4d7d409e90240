package senet

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/cli"
)

func TestTrain(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SENET_DB", t.TempDir())
	for _, step := range []struct { // in order: later ones use the files of earlier ones
		args   string
		status int
		want   string
	}{
		{"train --rules bell --games 3 --layers 64 --pieces 2 -o a.net", 0, "for bell on 3 games"},
		{"analyze start --rules bell --depth 1 --no-book --net a.net", 0, "9-15"},
		{"analyze start --net a.net", 2, `"a.net" was made for bell, not standard`},
		{"analyze start --net a.net.svg", 2, `"a.net.svg" is not a network`},
		{"train --from a.net --games 1 --pieces 0 --json -o b.net", 0, `"curve":[{"games":1,"points_lost":`},
		{"train --db typo --from a.net --games 1 --pieces 0 -o b.net", 0, "typo holds no tables"},
		{"train --general --games 1 --layers 64 -o g.net", 0, "for any rules with swaps on 1 games"},
		{"analyze start --rules kendall --depth 1 --net g.net", 0, "14-15"},
		{"train --general --rules kendall -o c.net", 2, "takes no --rules"},
		{"train --from none.net -o c.net", 2, "none.net"},
		{"train --from shipped --layers 64 -o c.net", 2, "can't be used together"},
		{"train --games 1 --time 1s -o c.net", 2, "can't be used together"},
		{"train --games 0 -o c.net", 2, "--games must be from 1"},
		{"train --layers 100 -o c.net", 2, "a multiple of 64"},
		{"train --rules mehen -o c.net", 2, "needs no network"},
		{"train -o none/c.net", 2, "there is no folder"},
		{"train -o .", 2, "not an ordinary file"},
	} {
		var screen strings.Builder
		status := Program().Run(t.Context(), strings.Fields(step.args), &cli.Console{Out: &screen, Err: &screen})
		if status != step.status || !strings.Contains(screen.String(), step.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%.2000s", step.args, status, step.status, step.want, screen.String())
		}
	}
	if left, _ := filepath.Glob("*"); !slices.Equal(left, []string{"a.net", "a.net.svg", "b.net", "b.net.svg", "g.net", "g.net.svg"}) {
		t.Errorf("training left %v", left)
	}
}

func TestAKilledTrainingRunEndsWithTheSameNetwork(t *testing.T) {
	network := func(dir string) string { return filepath.Join(dir, "a.net") }
	job{
		args: func(dir string) []string {
			return append(strings.Fields("train --rules bell --layers 64 --pieces 0 --games 256 --checkpoint-every 0s"), "--db", dir, "-o", network(dir))
		},
		afterKill: func(dir, printed string) {
			if _, err := os.Stat(network(dir)); printed != "" && err != nil {
				t.Errorf("the network was reported, but: %v", err)
			}
		},
		result: func(dir string) string { return string(must.Get(os.ReadFile(network(dir)))) },
	}.outlivesKills(t)
}
