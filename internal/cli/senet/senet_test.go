package senet

import (
	"strings"
	"testing"

	"github.com/senet/senet/internal/cli"
)

func TestPlayEngineAndPrint(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("SENET_DB", "")
	for _, step := range []struct { // in order: later ones use the files of earlier ones
		args, typed string
		status      int
		want        string
	}{
		{"play --rules bell --two-players --own-sticks --save a.txt", "6\n9\n", 0, "Cones threw 6: 9-15"},
		{"play --resume a.txt", "", 0, "Two players"},
		{"play --resume a.txt --level Easy --side cones", "1\n", 0, "Spools threw 1: "},
		{"play --resume a.txt", "", 0, "You play the cones against level easy"},
		{"play --resume a.txt --rules seven", "", 2, "under the rules bell"},
		{"play --save a.txt", "", 2, "already exists"},
		{"play --save none/b.txt", "", 2, "there is no folder"},
		{"play --resume b.txt", "", 2, "there is no file"},
		{"play --from -/26;s", "", 0, "The cones won. You lose."},
		{"play --from 27/26;s", "", 2, "--from: no piece can rest"},
		{"play --side lion", "", 2, "cones and spools"},
		{"play --two-players --level easy", "", 2, "can't be used together"},
		{"play --rules mehen --own-sticks", "", 2, "no sticks"},
		{"play --level perfect --no-book", "", 1, "needs the tables"},
		{"engine --rules seven --level medium", "best start 2\n", 0, "13-15\n"},
		{"print -o - --rules mehen --paper Letter", "", 0, "%PDF-"},
		{"print -o board.pdf --paper a3", "", 2, "a4 or letter"},
		{"__complete play --level p", "", 0, "positional\nperfect\n"},
	} {
		var screen strings.Builder
		status := Program().Run(t.Context(), strings.Fields(step.args), &cli.Console{In: strings.NewReader(step.typed), Out: &screen, Err: &screen})
		if status != step.status || !strings.Contains(screen.String(), step.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%.2000s", step.args, status, step.status, step.want, screen.String())
		}
	}
}
