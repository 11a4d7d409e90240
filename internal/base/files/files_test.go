package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
)

const tooLong = "(too long)"

func readLines(t *testing.T, r io.Reader, limit int) (lines []string) {
	t.Helper()
	for line, err := range Lines(r, limit) {
		if errors.Is(err, badinput.Err) {
			line = tooLong
		} else if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

func FuzzLines(f *testing.F) {
	f.Add("four\r\nfive!\rsix sixty\n\nend of it")
	f.Fuzz(func(t *testing.T, text string) {
		const limit = 4
		var want []string
		for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
			if line = strings.TrimSuffix(line, "\n"); len(line) > limit {
				line = tooLong
			}
			want = append(want, line)
		}
		if got := readLines(t, strings.NewReader(text), limit); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func write(path, text string, failure error) error {
	return Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	})
}

func TestBadPathsAreBadInput(t *testing.T) {
	dir := t.TempDir()
	missing := filepath.Join(dir, "no", "file")
	for _, path := range []string{dir, missing} {
		_, err := Open(path, nil)
		for _, err := range []error{err, write(path, "", nil)} {
			if !errors.Is(err, badinput.Err) || !strings.Contains(err.Error(), path) {
				t.Errorf("%s: got %v", path, err)
			}
		}
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	dir, full := t.TempDir(), errors.New("the disk is full")
	path := filepath.Join(dir, "game.txt")
	if err := write(path, "old", nil); err != nil {
		t.Fatal(err)
	}
	if err := write(path, strings.Repeat("new", 1e5), full); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	text, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(dir); string(text) != "old" || len(entries) != 1 {
		t.Errorf("the file holds %.9q, and its folder %v", text, entries)
	}
}

func TestAFailedWriteNamesTheUsersFile(t *testing.T) {
	closed, err := os.Create(filepath.Join(t.TempDir(), "draft"))
	if err := errors.Join(err, closed.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := (draftOf{"game.txt", closed}).Write([]byte("2:9-11")); err == nil || err.Error() != "cannot write game.txt: "+os.ErrClosed.Error() {
		t.Errorf("got %v", err)
	}
}

func TestWriteKeepsLinksAndModes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and modes")
	}
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link), write(link, "new", nil)); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(target); err != nil || info.Size() != 3 || info.Mode().Perm() != 0o600 {
		t.Errorf("the target is %v (%v)", info, err)
	}
}

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"Nefertari":        "Nefertari",
		"Anne-Marie =1":    "Anne-Marie =1",
		"9-11":             "'9-11",
		"007":              "'007",
		"1e5":              "'1e5",
		"$5":               "'$5",
		"3:30 pm":          "'3:30 pm",
		"March 3":          "'March 3",
		"True":             "'True",
		"May":              "May",
		"Mark 2":           "Mark 2",
		"2026-03-04.txt":   "2026-03-04.txt",
		"=1+1":             "'=1+1",
		"\t@SUM(A1)":       "' @SUM(A1)",
		"a\r\nb\x1b[2J":    "a  b\ufffd[2J",
		"\u202eleft\u009b": "\ufffdleft\ufffd",
	} {
		if got := Cell(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestDefaultDB(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", "")
	usual, data := DataDir(), t.TempDir()
	if t.Setenv("XDG_DATA_HOME", "relative"); DataDir() != usual {
		t.Errorf("a relative XDG_DATA_HOME gives %s", DataDir())
	}
	t.Setenv("XDG_DATA_HOME", data)
	for variable, want := range map[string]string{"": filepath.Join(data, "senet", "db"), "tables": "tables"} {
		t.Setenv("SENET_DB", variable)
		if got := DefaultDB(); got != want {
			t.Errorf("SENET_DB=%s: got %s, want %s", variable, got, want)
		}
	}
}

func TestWriteFollowsALinkToAFileThatIsYetToBe(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links")
	}
	dir := t.TempDir()
	link, loop := filepath.Join(dir, "link"), filepath.Join(dir, "loop")
	if err := errors.Join(os.Symlink("target", link), os.Symlink("loop", loop), write(link, "new", nil)); err != nil {
		t.Fatal(err)
	}
	if text, err := os.ReadFile(filepath.Join(dir, "target")); string(text) != "new" {
		t.Errorf("the target holds %q (%v)", text, err)
	}
	if write(loop, "new", nil) == nil {
		t.Error("a link to itself was written over")
	}
}

func TestPlainTextUnderAGzipNameStillOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.txt.gz")
	if err := write(path, "2:9-11", nil); err != nil {
		t.Fatal(err)
	}
	file, err := Open(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if got := readLines(t, file, 80); !slices.Equal(got, []string{"2:9-11"}) {
		t.Errorf("got %q", got)
	}
}
