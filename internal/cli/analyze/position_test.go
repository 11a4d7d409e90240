package analyze

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/cli"
)

type outputs struct {
	out, err string
	status   int
}

// analyze runs the program on a database, with some standard input.
func analyze(t *testing.T, db, input string, args ...string) outputs {
	t.Helper()
	var out, err bytes.Buffer
	status := Program().Run(t.Context(), append([]string{"--db", db}, args...), &cli.Console{In: strings.NewReader(input), Out: &out, Err: &err})
	return outputs{out.String(), err.String(), status}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return value
}

func TestSolveMakesTheAnswerExactAndNothingElseWrites(t *testing.T) {
	const position = "20,24,26/22,25,28 c"
	db := filepath.Join(t.TempDir(), "db")
	before := analyze(t, db, "", position, "--depth", "1")
	if !strings.Contains(before.out, "before their throw: ~") || !strings.Contains(before.out, "`solve --pieces 6 --from-square 20 --db ") {
		t.Errorf("with no tables got %+v", before)
	}
	if _, err := os.Stat(db); err == nil {
		t.Error("a database was made without --solve")
	}

	solved := analyze(t, db, "", "--solve", position)
	if solved.status != 0 || !strings.Contains(solved.err, "solving") || !strings.Contains(solved.out, "50.01%, exact") ||
		!strings.Contains(solved.out, "bears a piece off") || strings.Contains(solved.out, "estimate") {
		t.Errorf("with --solve got %+v", solved)
	}
	again := analyze(t, db, "", "--solve", "--json", "--throw", "5", position)
	a := decode[engine.Analysis](t, again.out)
	if again.err != "" || a.Source != engine.Table || math.Abs(a.Win-0.5001) > 1e-4 || len(a.Throws) != 1 || a.Throws[0].Moves[0].Move != "26-off" {
		t.Errorf("the second time got %+v", again)
	}
}

func TestEveryTypedForm(t *testing.T) {
	for _, line := range knownanswers.Read(t, "input.tsv") {
		for _, words := range [][]string{{line["typed"]}, strings.Fields(line["typed"])} {
			got := analyze(t, t.TempDir(), "", append(words, "--json", "--level", "medium")...)
			if cause, bad := strings.CutPrefix(line["means"], "error: "); bad {
				if got.status != 2 || got.out != "" || !strings.Contains(got.err, cause) || strings.Count(got.err, "\n") != 1 {
					t.Errorf("%q gives %+v, want one line that names %s", words, got, cause)
				}
			} else if decode[engine.Analysis](t, got.out).Position != line["means"] {
				t.Errorf("%q gives %+v, want %s", words, got, line["means"])
			}
		}
	}
}

func TestBadCommandLinesNameTheirCause(t *testing.T) {
	for line, cause := range map[string]string{
		"":                              "no position",
		"start --depth 21":              "from 1 to 20",
		"start --depth 0":               "from 1 to 20",
		"start --time 0s":               "--time",
		"start --depth 2 --time 1s":     "together",
		"start --threads 1000":          "256",
		"start --throw 6":               "not a throw",
		"start --throw 0":               "not a throw",
		"start --throw 1 --rules mehen": "no sticks",
		"start --level expert":          "not a level",
		"start --batch -":               "not both",
		"start --net analyze.go":        "analyze.go",
		"start --solve --rules seven":   "--yes",
		"--batch missing.csv":           "no file",
		"match hard nobody":             "neither a network file nor a level",
		"match hard analyze.go":         "analyze.go",
		"match hard hard --games 0":     "--games",
		"match hard hard --noise 2":     "--noise",
		"rollout -/26 s":                "over",
		"rollout start --rules mehen":   "no sticks",
	} {
		if got := analyze(t, t.TempDir(), "", strings.Fields(line)...); got.status != 2 || got.out != "" || !strings.Contains(got.err, cause) {
			t.Errorf("analyze %s gives %+v, want status 2 and %q", line, got, cause)
		}
	}
}

func TestEveryCommandSpeaksOfEveryGame(t *testing.T) {
	for line, want := range map[string]string{
		"--rules mehen start":                        "The lioness guesses",
		"--rules mehen 30:1/2:3 lioness":             "a win for the lion.",
		"--rules bell 29/28 c 4-4":                   "with a draw as half: 50.00%, exact",
		"--rules bell -/28 c 4-3":                    "a draw.",
		"--rules seven start --depth 1 --no-book":    "~ marks an estimate",
		"26/30 s --json --reasons":                   `"reason":"bears`,
		"match greedy random --rules bell --games 4": "Captures",
		"match easy random --games 2 -o -":           `[Cones "random"]`,
		"match hard random --rules mehen --json":     `"games":1000,"win":0.`,
		"rollout 26/30 c --throw 5":                  "26-off  100.00%",
	} {
		if got := analyze(t, t.TempDir(), "", strings.Fields(line)...); got.status != 0 || !strings.Contains(got.out, want) {
			t.Errorf("analyze %s gives %+v, want %q", line, got, want)
		}
	}
}

func TestBatchAnswersInOrderAroundABadLine(t *testing.T) {
	positions := []string{"7,18,19,21,26/9,10,14,15,28 c", "26/30 s", "12/12 c", "-/26 s"}
	input := "\ufeffid;Position\r\n1;" + strings.Join(positions, "\r\n1;")
	got := analyze(t, t.TempDir(), input, "--batch", "-", "--depth", "3", "--threads", "3")
	var answers []string
	for _, position := range positions {
		single := analyze(t, t.TempDir(), "", position, "--json", "--depth", "3")
		if answers = append(answers, single.out); single.status != 0 {
			answers = append(answers, `{"line":4,"error":"square 12 holds both a cone and a spool"}`+"\n")
		}
	}
	want := strings.Join(answers, "")
	if got.out != want || got.status != 2 || got.err != "analyze: standard input line 4: square 12 holds both a cone and a spool\n" {
		t.Errorf("got %+v, want %s", got, want)
	}
}

func TestBatchAtALevel(t *testing.T) {
	input := strings.Repeat("start\n", 50)
	random := func(args ...string) string {
		return analyze(t, t.TempDir(), input, append(args, "--batch", "-", "--level", "random")...).out
	}
	if one := random("--threads", "1"); one != random("--threads", "4") || one == random("--seed", "2") {
		t.Error("random choices should depend on the seed, and not on the threads")
	}
	got := analyze(t, t.TempDir(), "nonsense\nstart\n26/30 c\n", "--batch", "-", "--level", "perfect")
	if got.status != 1 || !strings.Contains(got.err, "line 2") || strings.Count(got.out, "\n") != 3 {
		t.Errorf("a missing table is graver than a bad line, but got %+v", got)
	}
}

func TestTheHintKeepsAFolderAsText(t *testing.T) {
	got := analyze(t, "Jo's $HOME", "", "start", "--json", "--depth", "1", "--no-book")
	if want := `solve --full --db 'Jo'\''s $HOME'`; !strings.Contains(got.err, want) {
		t.Errorf("got %q, want %s", got.err, want)
	}
}
