package analyze

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/totals"
)

func savedAs(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestANumberedBatchIsRefused(t *testing.T) {
	const lines = "1,28/30 c\n2,28/29 s\n3,26/30 c\n"
	got := analyze(t, t.TempDir(), "", "--batch", savedAs(t, "rows.csv", lines))
	if got.status != 2 || strings.Contains(got.out, `"win"`) || strings.Count(got.err, "\n") != 1 || !strings.Contains(got.err, "rows.csv line 1: the file is ambiguous") {
		t.Errorf("got %+v", got)
	}
	got = analyze(t, t.TempDir(), "position\n"+lines, "--batch", "-")
	if got.status != 0 || got.err != "" || strings.Count(got.out, `"source":"table","throws"`) != 3 {
		t.Errorf("under a header got %+v", got)
	}
}

func TestAFedBatchAnswersEachLineAndStopsAtACount(t *testing.T) {
	in, feed := io.Pipe()
	replies, out := io.Pipe()
	defer feed.Close()
	status := make(chan int)
	go func() {
		status <- Program().Run(t.Context(), []string{"--db", t.TempDir(), "--batch", "-"}, &cli.Console{In: in, Out: out, Err: io.Discard})
	}()
	reader := bufio.NewReader(replies)
	for i, want := range []string{`"position":"1,28/30 c"`, `{"line":2,"error":"the file is ambiguous`} {
		fmt.Fprintf(feed, "%d,28/30 c\n", i+1)
		if reply := must.Get(reader.ReadString('\n')); !strings.Contains(reply, want) {
			t.Fatalf("line %d got %s", i+1, reply)
		}
	}
	if got := <-status; got != 2 {
		t.Errorf("the status is %d", got)
	}
}

func TestABatchRowIsAnsweredAsUnderItsRulesAlone(t *testing.T) {
	rows := [][2]string{{"kendall", "20/26,28 c"}, {"bell", "20/22 c 4-4"}, {"", "20/26,28 c"}, {"mehen", "10:3/14:4 lioness"}, {"blank=6", "20/28 c"}}
	input, want := "Rules;Position\n", ""
	for _, row := range rows {
		input += row[0] + ";" + row[1] + "\n"
		want += analyze(t, t.TempDir(), "", "--rules", cmp.Or(row[0], "common"), row[1], "--json").out
	}
	if got := analyze(t, t.TempDir(), input, "--batch", "-", "--rules", "common"); got.status != 0 || got.out != want {
		t.Errorf("got %+v, want %s", got, want)
	}

	got := analyze(t, t.TempDir(), input, "--batch", "-", "--throw", "6")
	if got.status != 2 || strings.Count(got.out, "not a throw") != 2 || !strings.Contains(got.out, "no sticks") || strings.Count(got.out, `"move":"20-26"`) != 2 {
		t.Errorf("--throw 6 gives %+v", got)
	}
	for _, flags := range [][]string{{"--throw", "6"}, {"--net", "analyze.go"}} {
		if got := analyze(t, t.TempDir(), "26/30 c\n26/29 c\n", append(flags, "--batch", "-")...); got.status != 2 || got.out != "" {
			t.Errorf("%s with no Rules column gives %+v", flags, got)
		}
	}
}

func TestTotalsTellPlayersApartByName(t *testing.T) {
	games := func(names ...string) (text string) {
		for i, name := range names {
			text += fmt.Sprintf("[Cones \"%s\"] [Spools Bo] [Date \"%d Sept 2026\"] [Start \"24/25 c\"]\n2:24-26\n", name, i+1)
		}
		return text
	}
	for text, want := range map[string][]string{
		games("M\xfcller", "M\xf6ller", "Muller", "M\xdcLLER"):                    {"Bo 4", "Müller 2", "Muller 1", "Möller 1"},
		games("Inés", "INE\u0301S", "Ιάσων Σάς", "ΙΆΣΩΝ ΣΆΣ", "D’Arcy", "d'arcy"): {"Bo 6", "D’Arcy 2", "Inés 2", "Ιάσων Σάς 2"},
	} {
		var got []string
		for line := range strings.Lines(analyze(t, t.TempDir(), text, "review", "-", "--totals", "--json").out) {
			p := decode[totals.Player](t, line)
			if got = append(got, fmt.Sprint(p.Name, " ", p.Games)); p.Games > 1 && p.Periods[0].FirstDate == "" {
				t.Errorf("the games of %s have no dates", p.Name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// packed returns some parts as gzip, and the size at which each has been written whole.
func packed(parts ...string) (file string, sizes []int) {
	var buffer bytes.Buffer
	zipper := gzip.NewWriter(&buffer)
	for _, part := range parts {
		must.Get(io.WriteString(zipper, part))
		_ = zipper.Flush() // a buffer takes anything
		sizes = append(sizes, buffer.Len())
	}
	_ = zipper.Close()
	return buffer.String(), sizes
}

func TestACutFileKeepsWhatWasWhole(t *testing.T) {
	const start = "[Start \"26/30 c\"]\n"
	for command, c := range map[string]struct {
		parts []string
		whole []int // answers, if the file is cut after each part
	}{
		"review":  {[]string{start, "5:26-off", "\n", start + "2:26-28\n", "[Sta", "rt \"26/30 c\"]\n2:26-28\n"}, []int{0, 0, 1, 1, 2, 2}},
		"--batch": {[]string{"26/30 c\n", "26/29 c", "\n26/28 c\n"}, []int{1, 1, 3}},
	} {
		file, sizes := packed(c.parts...)
		for i, size := range sizes {
			got := analyze(t, t.TempDir(), "", command, savedAs(t, "cut.gz", file[:size]), "--json")
			if got.status != 2 || strings.Count(got.out, `"rules"`) != c.whole[i] || !strings.Contains(got.err, "cut.gz") || !strings.Contains(got.err, "cut short") {
				t.Errorf("%s, cut after %q: got %+v", command, c.parts[i], got)
			}
		}
	}
}

func TestEveryKindOfDamageIsNamed(t *testing.T) {
	for command, text := range map[string]string{"review": "[Start \"26/30 c\"]\n5:26-off\n", "--batch": "12/12 c\n26/30 c\n"} {
		file, _ := packed(text)
		changed := func(at int) string { return file[:at] + string([]byte{^file[at]}) + file[at+1:] }
		for kind, content := range map[string]string{
			"empty": "", "one byte": file[:1], "half a header": file[:5], "no trailer": file[:len(file)-3], "zeros": strings.Repeat("\x00", 40),
			"magic": changed(0), "block": changed(10), "data": changed(15), "checksum": changed(len(file) - 6), "tail": file + "some words after it",
		} {
			got := analyze(t, t.TempDir(), "", command, savedAs(t, "bad.gz", content))
			if got.status != 2 || !strings.Contains(got.err, "bad.gz") || !strings.Contains(got.err, "cut short or damaged") {
				t.Errorf("%s, %s: got %+v", command, kind, got)
			}
		}
	}
}
