package senet

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/simd"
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

// run returns what a command prints on both streams.
func run(t *testing.T, status int, args ...string) string {
	t.Helper()
	var screen strings.Builder
	if got := Program().Run(t.Context(), args, &cli.Console{Out: &screen, Err: &screen}); got != status {
		t.Fatalf("%q: status %d, want %d:\n%.2000s", args, got, status, screen.String())
	}
	return screen.String()
}

func TestAFitIsKeptOnlyIfItIsBetterAndIsThenUsed(t *testing.T) {
	if !simd.Kernels {
		t.Skip("it plays too many games for pure Go")
	}
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("SENET_DB", t.TempDir())
	const rules = "standard,pieces=2,again=none,safe=2+3+4+5+6+7+8+9+10+11+12+13+14+16+17+18+19+20+21+22+23+24+25,pass26"
	analysis := func() string { return run(t, 0, "analyze", "start", "--level", "hard", "--rules", rules) }
	kept := func() []string { return must.Get(filepath.Glob(filepath.Join(files.FittedDir(), "*"))) }

	if report := run(t, 0, "train", "--rules", rules, "--games", "1", "--layers", "64"); !strings.Contains(report, "not kept") || len(kept()) > 0 {
		t.Errorf("an untrained network left %v:\n%s", kept(), report)
	}
	if !strings.Contains(analysis(), "senet train --rules "+rules) {
		t.Errorf("the note does not give the command:\n%s", analysis())
	}
	report := run(t, 0, "train", "--rules", rules, "--games", "3000")
	if len(kept()) != 2 || !strings.Contains(report, "delete this network") || !strings.Contains(report, kept()[0]) {
		t.Fatalf("a fit left %v:\n%s", kept(), report)
	}
	if strings.Contains(analysis(), "general") {
		t.Errorf("the fit is not used:\n%s", analysis())
	}
}

func TestAProgramsGameIsNamedAndLearnt(t *testing.T) {
	t.Chdir(t.TempDir())
	const rules = "standard,pieces=2,die=6,water=stay"
	program := `exec:"` + must.Get(os.Executable()) + `" engine --rules ` + rules
	if got := run(t, 0, "rules", "--like", program, "--json"); !strings.Contains(got, `"agreement":1,"examples":[],`) || !strings.Contains(got, `"rules":"`+rules+`"`) {
		t.Errorf("got %s", got)
	}
	for _, threads := range []string{"1", "3"} {
		report := run(t, 0, "train", "--game", program, "--games", "70", "--threads", threads, "-o", threads+".opponent")
		if !strings.Contains(report, "Against random it wins") || !strings.Contains(report, "Against positional it wins") || !strings.Contains(report, rules) {
			t.Errorf("got %s", report)
		}
	}
	if !bytes.Equal(must.Get(os.ReadFile("1.opponent")), must.Get(os.ReadFile("3.opponent"))) {
		t.Error("the file depends on the threads")
	}
	run(t, 0, "analyze", "match", "1.opponent", "random", "--rules", rules, "--games", "2")
	run(t, 0, "train", "--portable", "--from", "1.opponent", "--games", "1", "--pieces", "0", "-o", "2.opponent")

	for want, args := range map[string][]string{
		"does not begin with exec:": {"train", "--game", "python3 game.py", "-o", "a"},
		"with -o FILE":              {"train", "--game", program},
		"takes no --rules":          {"train", "--game", program, "--rules", "kendall", "-o", "a"},
		"bell has no opponent file": {"train", "--portable", "--rules", "bell", "-o", "a"},
		"cannot go with --general":  {"train", "--portable", "--general", "-o", "a"},
		"the limit for an opponent": {"train", "--portable", "--layers", "512", "-o", "a"},
		"not both":                  {"rules", "kendall", "--like", program},
		"needs a command":           {"rules", "--like", "exec:"},
	} {
		if got := run(t, 2, args...); !strings.Contains(got, want) {
			t.Errorf("%q: got %s", args, got)
		}
	}
}
