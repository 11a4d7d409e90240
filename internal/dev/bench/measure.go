package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// usage is what one run of a program took.
type usage struct {
	Time    time.Duration
	PeakMiB float64 // 0 where the system does not tell
}

// launcherVariable makes this program run its arguments and print their usage. Linux
// counts a parent's peak memory toward its child's, so the parent must be a fresh process.
const launcherVariable = "SENET_BENCH_LAUNCH"

func launch(args []string) (status int) {
	command := exec.Command(args[0], args[1:]...)
	command.Stderr = os.Stderr
	start := time.Now()
	err := command.Run()
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(usage{time.Since(start), peakMiB(command.ProcessState)})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

// measure runs a command, with some more environment, and discards its output.
func measure(ctx context.Context, environment []string, args ...string) (used usage, err error) {
	self, err := os.Executable()
	if err != nil {
		return used, err
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, self, args...)
	command.Env = append(append(os.Environ(), environment...), launcherVariable+"=1")
	command.Stderr, command.WaitDelay = &complaints, time.Second
	output, err := command.Output()
	if err != nil {
		return used, fmt.Errorf("%s: %w: %s", strings.Join(args, " "), err, complaints.Bytes())
	}
	return used, json.Unmarshal(output, &used)
}

// program returns the command line of a freshly built program, under the rules.
func (b *bench) program(name, db string, args ...string) []string {
	return append([]string{filepath.Join(b.dir, name), "--rules", b.Rules.String(), "--db", db}, args...)
}

// memory prints a run's peak, if the system told it.
func (b *bench) memory(what string, used usage, limitMiB float64) {
	if used.PeakMiB > 0 {
		b.atMost(what, "%.0f MiB", used.PeakMiB, limitMiB)
	}
}
