package main

import (
	"os"
	"strings"
	"testing"

	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/cli/senet"
)

// TestMain lets the test program stand in for `senet serve`.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		senet.Program().Main()
	}
	os.Exit(m.Run())
}

func TestEachLoadReports(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"tables --tables 20", 0, "20 tables: 2 moves"},
		{"analyze --positions 1 --callers 1", 0, "1 positions of 4 pieces"},
		{"analyze --pieces 9 --callers 1", 1, "no exact answer"},
		{"search --tables 1 --callers 1", 0, "1 answered, 0 refused"},
	} {
		var screen strings.Builder
		args := append([]string{os.Args[0], "--time", "100ms", "--db", t.TempDir()}, strings.Fields(c.args)...)
		status := program().Run(t.Context(), args, &cli.Console{Out: &screen, Err: &screen})
		if status != c.status || !strings.Contains(screen.String(), c.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", c.args, status, c.status, c.want, screen.String())
		}
	}
}
