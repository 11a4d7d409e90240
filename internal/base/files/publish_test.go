package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestReplaceIsWholeOrNothing(t *testing.T) {
	dir, full := t.TempDir(), errors.New("the disk is full")
	path, draft := filepath.Join(dir, "state"), filepath.Join(dir, "state.new")
	if err := os.WriteFile(draft, []byte("left by a killed run"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, try := range []struct {
		text    string
		failure error
	}{{"kept", nil}, {"lost", full}} {
		err := Replace(path, draft, 0o600, func(w io.Writer) error {
			_, err := io.WriteString(w, try.text)
			return errors.Join(err, try.failure)
		})
		text, _ := os.ReadFile(path)
		if entries, _ := os.ReadDir(dir); !errors.Is(err, try.failure) || string(text) != "kept" || len(entries) != 1 {
			t.Errorf("%s: got %v; the file holds %q, and its folder %v", try.text, err, text, entries)
		}
	}
}
