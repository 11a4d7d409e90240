package analyze

import (
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/study/totals"
)

func TestMatchesAndRollouts(t *testing.T) {
	t.Setenv("SENET_DB", t.TempDir())
	for _, test := range []struct {
		args            string
		status          int
		out, complaints string // the end of standard output, and some of standard error
	}{
		{"match medium medium --games 1 --start 30/29;c", 0, "Falls in the water  0.00\n", ""},
		{"match medium medium --games 1 --start 30/29;c -o - --json", 0, "-off\n\n", `"opener_margin":1,`},
		{"match easy random --games 4 -o -", 0, "-off\n\n", "Share of easy"},
		{"match easy random --start -/26;s", 2, "", "--start: the game is already over"},
		{"match greedy random --noise 0.5", 2, "", "--noise is for a level"},
		{"rollout 26/30 c --throw 5 --games 1", 0, "100.00%    forced  1\n", ""},
	} {
		var out, complaints strings.Builder
		status := Program().Run(t.Context(), strings.Fields(test.args), &cli.Console{Out: &out, Err: &complaints})
		if status != test.status || !strings.HasSuffix(out.String(), test.out) || !strings.Contains(complaints.String(), test.complaints) {
			t.Errorf("%s: status %d, output %q, errors %q", test.args, status, &out, &complaints)
		}
	}
}

// From this start the tables in memory hold every position.
const endgame = "--start=1,3/2,4 c"

func TestAMatchMeasuresThePlayerNamed(t *testing.T) {
	network := knownanswers.Testdata("../internal/learn/nn/shipped/standard.net")
	db := t.TempDir()
	analyze(t, db, "", "1,3/2,4 c", "--solve")
	for _, test := range []struct {
		args  []string
		loses bool
	}{{[]string{"hard"}, false}, {[]string{"hard", "--no-tables"}, true}, {[]string{network}, true}} {
		got := analyze(t, db, "", append([]string{"match", "--json", "--games=100", "--depth=1", endgame}, append(test.args, "perfect")...)...)
		r := decode[match.Result](t, got.out)
		if r.Graded != 1 || r.PointsLost[0] > 0 != test.loses || r.PointsLost[1] != 0 {
			t.Errorf("%v gives %+v", test.args, r)
		}
	}
}

func TestNoTablesLeavesOutTheBookAndTheEndgames(t *testing.T) {
	for _, position := range []string{"start", "1,3/2,4 c"} {
		got := analyze(t, t.TempDir(), "", position, "--no-tables", "--json", "--depth=1")
		if a := decode[engine.Analysis](t, got.out); a.Source != engine.Search || a.Exact || got.err != "" {
			t.Errorf("%s gives %+v", position, got)
		}
	}
	for _, flag := range []string{"--solve", "--level=perfect", "--rules=mehen"} {
		if got := analyze(t, t.TempDir(), "", "start", "--no-tables", flag); got.status != 2 || !strings.Contains(got.err, "table") {
			t.Errorf("%s gives %+v", flag, got)
		}
	}
}

func TestAProgramsLossIsTheSameInItsMatchAndItsTotals(t *testing.T) {
	dir := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", dir, knownanswers.Testdata("../examples/bot")).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	name, saved := `exec:"`+filepath.Join(dir, "bot")+`"`, filepath.Join(dir, "games.txt")
	got := analyze(t, t.TempDir(), "", "match", "easy", name, "--rules=pieces=2", "--games=60", "--timeout=5m", "--threads=4", "--json", "-o", saved)
	r := decode[match.Result](t, got.out)
	summed := analyze(t, t.TempDir(), "", "review", saved, "--totals", "--json")
	for line := range strings.Lines(summed.out) {
		p := decode[totals.Player](t, line)
		kinds := 0.0
		for _, m := range p.Mistakes {
			kinds += m.Loss
		}
		points := r.PointsLost[slices.Index(r.Players[:], p.Name)]
		if p.Games != 60 || points < 1 || math.Abs(100*p.Loss-points) > 1e-6 || math.Abs(kinds-p.Loss) > 1e-9 {
			t.Errorf("the match gives %v, and the totals %+v", points, p)
		}
	}
	if strings.Count(summed.out, "\n") != 2 {
		t.Errorf("the totals are %+v", summed)
	}
}
