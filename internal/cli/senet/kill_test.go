package senet

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

var kills = flag.Int("kills", 4, "how often to kill a solve, a training run, and the server during a game")

// TestMain lets the test program stand in for senet, so that it can be killed.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && slices.Contains([]string{"engine", "serve", "solve", "train"}, os.Args[1]) {
		Program().Main()
	}
	os.Exit(m.Run())
}

// program returns senet as a process of its own.
func program(t *testing.T, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), os.Args[0], args...)
}

// killSoon kills a process that has started, at a random moment within a time.
func killSoon(process *exec.Cmd, random *rand.Rand, within time.Duration) *time.Timer {
	return time.AfterFunc(time.Duration(random.Int64N(int64(within))), func() { _ = process.Process.Kill() })
}

// job is a command that works in a folder, and goes on from where it was stopped.
type job struct {
	args      func(dir string) []string
	afterKill func(dir, printed string) // checks what a kill has left
	result    func(dir string) string
}

// outlivesKills runs the job again and again until it has been killed often enough.
// Each time that it ends, its result must be that of a run with no kill.
func (j job) outlivesKills(t *testing.T) {
	if testing.Short() {
		t.Skip("it does the job several times, in processes of its own")
	}
	random := rand.New(rand.NewPCG(1, 1))
	// sit starts the job, and reports whether it was killed. With no time, it is left to end.
	sit := func(dir string, within time.Duration) (killed bool) {
		var printed, complaints strings.Builder
		process := program(t, j.args(dir)...)
		process.Stdout, process.Stderr = &printed, &complaints
		if err := process.Start(); err != nil {
			t.Fatal(err)
		}
		spared := func() bool { return true }
		if within > 0 {
			spared = killSoon(process, random, within).Stop
		}
		err := process.Wait()
		if spared() && err != nil {
			t.Fatalf("%v: %s", err, &complaints)
		} else if err != nil {
			j.afterKill(dir, printed.String())
		}
		return err != nil
	}

	unbroken, started := t.TempDir(), time.Now()
	sit(unbroken, 0)
	within, want := time.Since(started)/2, j.result(unbroken)
	killed, runs := 0, 0
	for ; killed < *kills; runs++ {
		dir := t.TempDir()
		for sit(dir, within) {
			if killed++; killed == *kills {
				within = 0
			}
		}
		if j.result(dir) != want {
			t.Fatalf("after %d kills, the result is not that of an unbroken run", killed)
		}
	}
	t.Logf("%d kills, over %d runs to the end", killed, runs)
}
