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
			if status, complaint := runQuietly(t, test.command+" -o "+name); status != 0 {
				t.Fatalf("%s: status %d: %s", name, status, complaint)
			}
		}
		unzipped := must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(must.Get(os.ReadFile(test.name + ".GZ")))))))
		if plain := must.Get(os.ReadFile(test.name)); len(plain) == 0 || !bytes.Equal(unzipped, plain) {
			t.Errorf("%s unzips to %.80q, not %.80q", test.name, unzipped, plain)
		}
	}
}

func TestANameThatPromisesAnotherFormatIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	// Each would fail in another way, or take hours, if it got as far as its work.
	for command, test := range map[string]struct{ choice, names string }{
		"solve export --table 5v5 -o":               {".csv, .jsonl, .parquet or .raw", "x.xlsx.zst x.json x.tsv x.gz.zst"},
		"solve export --table 5v5 --format raw -o":  {".raw", "x.csv x.txt"},
		"solve survey --from missing --chart":       {".svg", "x.png x.html"},
		"analyze review missing -o":                 {".html, .csv, .jsonl or .txt", "x.svg x.pdf x.csv.zst"},
		"analyze review missing --totals -o":        {".html, .csv, .jsonl, .txt or .svg", "x.png x.csv.gz.gz"},
		"analyze opening 9:1-2 -o":                  {".json, .csv or .svg", "x.pdf"},
		"analyze opening 9:1-2 --format svg -o":     {".svg", "x.json"},
		"analyze match nobody hard -o":              {".txt", "x.csv x.json x.txt.zst"},
		"analyze book --throws 5 --games 100000 -o": {".book", "x.book.gz x.txt x.net"},
		"analyze nowhere --metrics-file":            {".prom", "x.json x.prom.gz"},
		"train --time 100h -o":                      {".net", "x.net.gz x.onnx"},
		"print -o":                                  {".pdf", "x.png x.txt x.htm"},
		"play --save":                               {".txt", "x.csv x.txt.gz"},
	} {
		for name := range strings.FieldsSeq("x.xlsx x.XlSx.Gz x.ods " + test.names) {
			if err := os.WriteFile(name, []byte("old"), 0o666); err != nil {
				t.Fatal(err)
			}
			status, complaint := runQuietly(t, command+" "+name)
			if status != 2 || !strings.Contains(complaint, "cannot write "+name) || !strings.Contains(complaint, "end the name in "+test.choice) ||
				strings.Count(complaint, "\n") != 1 || string(must.Get(os.ReadFile(name))) != "old" {
				t.Errorf("%s %s: status %d: %s", command, name, status, complaint)
			}
		}
	}
}

func TestTheNameChoosesAmongACommandsFormats(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SENET_DB", t.TempDir())
	const export, review = "solve export --table 1v1 ", "analyze review games "
	for _, test := range []struct{ command, name, beginning string }{
		{"analyze match random random --games 2 --start 26/30;c ", "games", "["},
		{export, "a.PARQUET", "PAR1"},
		{export, "a.ndjson", `{"position"`},
		{export, "a.txt", "position,"},
		{export, "a.2026", "position,"},
		{export, "a.jsonl.ZST", "\x28\xb5\x2f\xfd"},
		{export, "a.zst", "\x28\xb5\x2f\xfd"},
		{export + "--format Raw ", "a.bin", "SENETRAW"},
		{export + "--format jsonl ", "b.txt", `{"position"`},
		{review, "r.htm", "<!"},
		{review, "r", "<!"},
		{review, "r.jsonl", "{"},
		{review, "r.txt", " No."},
		{review + "--totals ", "t.jsonl", "{"},
		{review + "--totals --json ", "t.txt", "Player"},
		{review + "--totals ", "t.SVG", "<svg"},
		{"analyze opening --throws 1 --games 0 --depth 1 --json ", "tree", "{"},
	} {
		if status, complaint := runQuietly(t, test.command+"-o "+test.name); status != 0 {
			t.Errorf("%+v: status %d: %s", test, status, complaint)
		} else if got := must.Get(os.ReadFile(test.name)); !bytes.HasPrefix(got, []byte(test.beginning)) {
			t.Errorf("%+v: the file is %.40q", test, got)
		}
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
