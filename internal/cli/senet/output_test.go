package senet

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/cli"
)

func runQuietly(t *testing.T, args string) (status int, complaint string) {
	t.Helper()
	var stderr strings.Builder
	status = Program().Run(t.Context(), strings.Fields(args), &cli.Console{Out: io.Discard, Err: &stderr})
	return status, stderr.String()
}

func TestAnOutputIsWhatItsNameSays(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SENET_DB", "")
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	for _, test := range []struct{ command, name string }{
		{"solve export --table 1v1", "table.csv"},
		{"solve export --table 1v1", "table.jsonl"},
		{"analyze match random random --games 2 --start 26/30;c", "games.txt"},
		{"analyze review games.txt.GZ", "review.csv"},
		{"analyze opening --throws 1 --games 0 --depth 1", "tree.csv"},
	} {
		for _, name := range []string{test.name, test.name + ".GZ"} {
			if status, complaint := runQuietly(t, test.command+" -o "+name); status != 0 || strings.Contains(complaint, "its name") {
				t.Fatalf("%s: status %d: %s", name, status, complaint)
			}
		}
		unzipped := must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(must.Get(os.ReadFile(test.name + ".GZ")))))))
		if plain := must.Get(os.ReadFile(test.name)); len(plain) == 0 || !bytes.Equal(unzipped, plain) {
			t.Errorf("%s unzips to %.80q, not %.80q", test.name, unzipped, plain)
		}
	}
	for args, want := range map[string]string{
		"solve export --table 1v1 -o t.xlsx":     "t.xlsx will be in csv format, not xlsx",
		"solve export --table 1v1 -o t.xlsx.zst": "in csv format, not xlsx",
		"analyze review games.txt -o r.xlsx":     "r.xlsx will be in html format",
		"print -o board.png":                     "board.png will be in pdf format",
	} {
		if status, complaint := runQuietly(t, args); status != 0 || !strings.Contains(complaint, want) {
			t.Errorf("%s: status %d: %s", args, status, complaint)
		}
	}
	if !bytes.Equal(must.Get(os.ReadFile("t.xlsx")), must.Get(os.ReadFile("table.csv"))) {
		t.Error("t.xlsx is not the CSV that it was")
	}
}

func TestAReadOnlyFileIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("kept", []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"print", "solve export --table 1v1", "train --time 1h"} {
		status, complaint := runQuietly(t, command+" -o kept")
		if status != 2 || !strings.Contains(complaint, "kept is read-only") || string(must.Get(os.ReadFile("kept"))) != "old" {
			t.Errorf("%s: status %d: %s", command, status, complaint)
		}
	}
}
