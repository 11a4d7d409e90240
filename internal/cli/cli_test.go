package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/base/release"
)

type sample struct {
	RulesFlag
	DBFlag
	ThreadsFlag
	SeedFlag
	Echo echoCommand `cmd:"" default:"withargs" help:"Repeat the arguments."`
	Fail failCommand `cmd:"" help:"Go wrong."`
}

func (sample) Help() string { return "Examples:\n\n  sample start" }

type echoCommand struct {
	Words []string      `arg:"" optional:""`
	Time  time.Duration `min:"1ms" max:"1h"`
	Noise float64       `min:"0" max:"1"`
}

func (c *echoCommand) Run(console *Console, root *sample) error {
	counters.SolveSweeps.Inc()
	_, err := fmt.Fprintln(console.Out, strings.TrimSpace(strings.Join(c.Words, "|")), root.Rules, root.DB, root.SeedOr(7))
	return err
}

type failCommand struct {
	How string `arg:""`
}

func (c *failCommand) Run() error {
	return map[string]error{
		"input":  badinput.Errorf("square 12\nis \x1b[31mtaken"),
		"disk":   errors.New("the disk is full"),
		"signal": context.Canceled,
	}[c.How]
}

func runSample(t *testing.T, args ...string) (status int, out, complaint string) {
	t.Helper()
	var stdout, stderr strings.Builder
	status = Program{"sample", "A sample.", &sample{}}.Run(t.Context(), args, &Console{Out: &stdout, Err: &stderr})
	return status, stdout.String(), stderr.String()
}

func TestCommandLines(t *testing.T) {
	t.Setenv("SENET_DB", "tables")
	for _, test := range []struct {
		args   []string
		status int
		want   string // in standard output, or for a failure in its one line
	}{
		{[]string{"20,24/22", "c"}, 0, "20,24/22|c standard tables 7"},
		{[]string{"-/26 s", "--seed", "0"}, 0, "-/26 s standard tables 0"},
		{[]string{"--db", "d", "-/26,30", "s", "--rules", "Backward, Seven"}, 0, "-/26,30|s seven,backward d 7"},
		{[]string{"26/", "-", "c"}, 0, "26/|-|c"},
		{[]string{"--seed", "010"}, 0, "tables 10\n"},
		{[]string{"--seed", "12,000"}, 0, "tables 12000\n"},
		{[]string{"--seed", "18446744073709551615"}, 0, "tables 18446744073709551615\n"},
		{[]string{"--seed", "1,5"}, 2, `--seed: "1,5" is not a whole number`},
		{[]string{"--threads", "0257"}, 2, "not 257"},
		{[]string{"--help"}, 0, "sample start"},
		{[]string{"--help"}, 0, "--noise"},
		{[]string{"fail", "--help"}, 0, "Go wrong."},
		{[]string{"fail", "--version"}, 0, "sample " + release.Version() + " (go"},
		{[]string{"--completion", "bash"}, 0, "complete -o default -F _sample sample"},
		{[]string{"--completion", "csh"}, 2, "choose bash, zsh or fish"},
		{[]string{"--rules", "chess"}, 2, "unknown rule"},
		{[]string{"--colour"}, 2, "unknown flag --colour"},
		{[]string{"--threads", "0"}, 2, "--threads must be from 1 to 256, not 0"},
		{[]string{"--time", "2h"}, 2, "--time must be from 1ms to 1h, not 2h"},
		{[]string{"--noise", "NaN"}, 2, "--noise must be from 0 to 1"},
		{[]string{"--metrics-addr", "9100"}, 2, "HOST:PORT"},
		{[]string{"--metrics-file", filepath.Join(t.TempDir(), "no", "m.prom")}, 2, "there is no folder"},
		{[]string{"fail", "input"}, 2, "sample: square 12 is \ufffd[31mtaken"},
		{[]string{"fail", "disk"}, 1, "sample: the disk is full"},
		{[]string{"fail", "signal"}, 1, "sample: interrupted"},
	} {
		status, out, complaint := runSample(t, test.args...)
		got, other := out, complaint
		if test.status != 0 {
			got, other = complaint, out
		}
		if status != test.status || !strings.Contains(got, test.want) || other != "" || strings.Count(complaint, "\n") > 1 {
			t.Errorf("%q: status %d, output %q, errors %q; want %d and %q", test.args, status, out, complaint, test.status, test.want)
		}
	}
}

func TestARepeatedFlagIsWarnedOf(t *testing.T) {
	status, out, complaint := runSample(t, "--rules", "seven", "--db", "d", "--rules=bell")
	if status != 0 || out != " bell d 7\n" || complaint != "sample: --rules is given more than once, and only the last counts: bell\n" {
		t.Errorf("status %d, output %q, errors %q", status, out, complaint)
	}
}

func TestCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		"":                "echo fail",
		"--db d f":        "fail",
		"--t":             "--threads --time",
		"fail --t":        "--threads",
		"fail --rules s":  "standard seven",
		"--rules =":       "standard common kendall jequier seven bell mehen",
		"--rules = b":     "bell",
		"--metrics-file ": "",
	} {
		_, out, _ := runSample(t, append([]string{completeWord}, strings.Split(typed, " ")...)...)
		if got := strings.Join(strings.Fields(out), " "); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestMetricsFileIsWrittenAfterTheWork(t *testing.T) {
	path := filepath.Join(t.TempDir(), "m.prom")
	runSample(t, "--metrics-file", path)
	text, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(text), "\nsenet_solve_sweeps_total ") || strings.Contains(string(text), "sweeps_total 0") {
		t.Errorf("the file holds %q (%v)", text, err)
	}
}

func TestMetricsAreServedDuringTheWork(t *testing.T) {
	free, err := Listen(t.Context(), "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	free.Close()
	var page []byte
	err = metricsFlags{MetricsAddr: free.Addr().String()}.around(t.Context(), func() error {
		reply, err := http.Get("http://" + free.Addr().String() + "/metrics")
		if err != nil {
			return err
		}
		defer reply.Body.Close()
		page, err = io.ReadAll(reply.Body)
		return err
	})
	if err != nil || !strings.Contains(string(page), "senet_solve_positions_total") {
		t.Errorf("scraped %q (%v)", page, err)
	}
}

func TestAWaitForInputEndsWithTheContext(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	ctx, cancel := context.WithCancel(t.Context())
	in := interruptible(ctx, reader)
	fmt.Fprintln(writer, "typed")
	var word string
	if _, err := fmt.Fscanln(in, &word); err != nil || word != "typed" {
		t.Errorf("read %q (%v)", word, err)
	}
	time.AfterFunc(10*time.Millisecond, cancel)
	if _, err := io.ReadAll(in); !errors.Is(err, context.Canceled) {
		t.Errorf("the wait ended with %v", err)
	}
}

func TestProgressOfAResumedJob(t *testing.T) {
	var log strings.Builder
	progress := (&Console{Err: &log}).Progress("positions")
	progress.Update(1e6, 8e6, "2v1")
	progress.Update(2e6, 8e6, "2v2")
	if got, want := progress.line(progress.started.Add(20*time.Second)), "25% of 8M positions, 50k/s, 2m1s left, 2v2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	progress.Update(8e6, 8e6, "")
	progress.Close()
	if !strings.HasPrefix(log.String(), "100% of 8M positions") || strings.Count(log.String(), "\n") != 1 {
		t.Errorf("the log is %q", log.String())
	}
}
