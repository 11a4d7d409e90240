package analyze

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryCommandNamesABorrowedNetwork(t *testing.T) {
	const note = "from the general one.\n"
	book := filepath.Join(t.TempDir(), "a.book")
	for command, want := range map[string]int{
		"start --depth 1":                                1,
		"start --level hard":                             1,
		"start --level medium":                           0,
		"28/29 c":                                        0,
		"match hard random --games 1 --depth 1":          1,
		"match hard random --games 1 --start 28/29;c":    1,
		"match perfect random --games 1 --start 28/29;c": 0,
		"match easy random --games 1":                    0,
		"rollout start --throw 6 --games 1":              1,
		"opening --games 0 --depth 1 --length 1":         1,
		"opening --games 1 --depth 1 --length 1":         1,
		"book --throws 0 --depth 1 --output=" + book:     1,
	} {
		got := analyze(t, t.TempDir(), "", append(strings.Fields(command), "--rules", "pieces=3,blank=6")...)
		if got.status != 0 || strings.Count(got.out, note) != want {
			t.Errorf("%s should have the note %d times: %+v", command, want, got)
		}
	}
}
