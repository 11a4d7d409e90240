package senet

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/practice"
)

func typeAt(t *testing.T, args, typed string) (status int, screen string) {
	t.Helper()
	var out strings.Builder
	status = Program().Run(t.Context(), strings.Fields(args), &cli.Console{In: strings.NewReader(typed), Out: &out, Err: &out})
	return status, out.String()
}

func TestPracticeGradesTheAnswersThatItsJSONGives(t *testing.T) {
	t.Setenv("SENET_DB", t.TempDir())
	_, lines := typeAt(t, "practice --seed 3 --count 2 --json", "")
	var first, second practice.Puzzle
	decoder := json.NewDecoder(strings.NewReader(lines))
	if decoder.Decode(&first) != nil || decoder.Decode(&second) != nil || decoder.More() {
		t.Fatalf("got %s", lines)
	}
	best, worst := first.Answers[0], second.Answers[len(second.Answers)-1]
	status, screen := typeAt(t, "practice --seed 3", "99\n"+best.Move+"\n"+worst.Move+"\nshow\nquit\n")
	for _, want := range []string{first.Position, "square 99", "Right: ", "The natural move", worst.Verdict[0], "Position 4", "1 of 2 right"} {
		if status != 0 || !strings.Contains(screen, want) {
			t.Fatalf("status %d, and no %q in:\n%s", status, want, screen)
		}
	}
}

func TestPractisingOnesOwnMistakes(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("SENET_DB", "")
	const games = `[Cones "Ann"] 2:25-27
[Rules "mehen"] [Lion "Ann"] [Lioness "Bo"] [Start "20:5/27:5 lion"] 5?4 5?1
[Spools "Easy AI"] [Start "22/21,23,25,28 s"] 3:28-off
[Spools "Bo"] [Start "22/21,23,25,28 s"] 3:28-off`
	if err := os.WriteFile("club.txt", []byte(games), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct { // in order: a later one practises the game that an earlier one saves
		args, typed string
		status      int
		want        string
	}{
		{"practice club.txt --player ann", "1\n", 2, "Blunder: guessing 1 loses"},
		{"practice club.txt --player ann", "3\n", 2, "1 of 1 right"},
		{"practice club.txt --player Bo", "21\n", 2, "Position 1: club.txt, game 4, move 1"},
		{"practice club.txt", "show\n", 2, "Position 2: club.txt, game 4"},
		{"practice club.txt", "", 2, "club.txt: game 1, line 1"},
		{"practice --mine", "", 2, "there is no saved game"},
		{"play --from 22/21,23,25,28;s --own-sticks --level random", "3\n28\n", 0, "The game is saved"},
		{"practice --mine", "21-24\n", 0, "In the game, 28-off lost"},
		{"practice --mine --player cones", "", 0, "no mistake to practise"},
		{"practice --mine --player Cy", "", 2, `called "Cy"`},
		{"practice --player Ann", "", 2, "name their files"},
		{"practice -", "", 2, "standard input is for your answers"},
		{"practice --rules pieces=1", "", 2, "little to practise"},
	} {
		if status, screen := typeAt(t, step.args, step.typed); status != step.status || !strings.Contains(screen, step.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", step.args, status, step.status, step.want, screen)
		}
	}
}
