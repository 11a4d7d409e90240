package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
)

func start(t *testing.T, rulesText, position string) *Game {
	t.Helper()
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	rules, err := game.ParseRules(rulesText)
	if err != nil {
		t.Fatal(err)
	}
	state, err := rules.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	return NewGame(state, 1)
}

// atRealBoard returns a game in which every throw and move is typed.
func atRealBoard(t *testing.T, position string) *Game {
	t.Helper()
	g := start(t, "standard", position)
	g.TwoPlayers, g.OwnSticks = true, true
	return g
}

func sit(t *testing.T, g *Game, in io.Reader, screen *strings.Builder) error {
	t.Helper()
	e, err := engine.Open(engine.Options{Rules: g.Rules()})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	return Play(t.Context(), &cli.Console{In: in, Out: screen, Err: screen}, e, g, Options{Limits: engine.Limits{Depth: 1}, Warn: true})
}

// typing plays lines, given with | between them, and returns the screen.
func typing(t *testing.T, g *Game, lines string) string {
	t.Helper()
	var screen strings.Builder
	if err := sit(t, g, strings.NewReader(strings.ReplaceAll(lines, "|", "\n")), &screen); err != nil {
		t.Fatal(err)
	}
	return screen.String()
}

func expect(t *testing.T, screen string, inOrder ...string) {
	t.Helper()
	rest := screen
	for _, want := range inOrder {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("no %q in its place in:\n%s", want, screen)
		}
	}
}

func resume(t *testing.T, path string) *Game {
	t.Helper()
	g, err := Resume(path, game.Rules{}, 99)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// eager is a person who gives the last choice that each prompt offers, for so many lines.
type eager struct {
	screen *strings.Builder
	lines  int
}

func (p *eager) Read(line []byte) (int, error) {
	if p.lines--; p.lines < 0 {
		return 0, io.EOF
	}
	prompt := strings.TrimRight(strings.Replace(p.screen.String()[p.screen.Len()-40:], " (Enter)", "", 1), "? ")
	answer := prompt[strings.LastIndexByte(prompt, ' ')+1:]
	if answer == "[y/N]" {
		answer = "y"
	}
	return copy(line, answer+"\n"), nil
}

func playEagerly(t *testing.T, g *Game, lines int) string {
	t.Helper()
	var screen strings.Builder
	if err := sit(t, g, &eager{&screen, lines}, &screen); err != nil {
		t.Fatal(err)
	}
	return screen.String()
}

func TestWholeGames(t *testing.T) {
	for rules, position := range map[string]string{"standard": "20,24/22,25 c", "seven,backward": "26/23,29 s", "bell": "start", "mehen": "start"} {
		g := start(t, rules, position)
		screen := playEagerly(t, g, 1000)
		if g.record.Result() == "" || !slices.Equal(resume(t, "last").record.Turns, g.record.Turns) {
			t.Fatalf("%s did not end, or was not saved:\n%s", rules, screen)
		}
		expect(t, screen, "against level hard", "Rating", "analyze review")
	}
}

func TestAResumedGameGoesOnAsIfUnbroken(t *testing.T) {
	setup := Setup{Person: game.Second, Computer: engine.Player{Level: engine.Easy, Noise: 0.25}, Seed: 7}
	whole := start(t, "bell", "start")
	broken := NewGame(whole.record.Start, 0)
	whole.Setup, broken.Setup = setup, setup
	playEagerly(t, whole, 1000)
	playEagerly(t, broken, 5)
	resumed := resume(t, broken.path)
	if resumed.Setup != setup || resumed.path != broken.path || resumed.record.Result() != "" {
		t.Fatalf("resumed as %+v from\n%s", resumed, broken.saved)
	}
	if playEagerly(t, resumed, 1000); !slices.Equal(resumed.record.Turns, whole.record.Turns) {
		t.Errorf("got\n%swant\n%s", resumed.saved, whole.saved)
	}
}

func TestCommandsAndMistakes(t *testing.T) {
	g := atRealBoard(t, "20,26/22,28 c")
	screen := typing(t, g, "undo|6|1||9|20-22|"+strings.Repeat("x", 2000)+"|HELP|rules|hint|26|n|20|undo|1|26–27|yes|2|undo|review|quit|1")
	expect(t, screen, "nothing of yours to take back", `"6" is not a throw`, "with a 1: 20-21 or 26-27?", "type one of the choices",
		"from square 9", "20x22 is illegal", "longer than the limit", "rank the choices", "House of Water (27)\n  A piece", "20-21", "26-27", "falls in the water",
		"That is a blunder", "Cones threw 1: 20-21", "Back at move 1", "That is a blunder", "Cones threw 1: 26-27", "Back at move 2", "Blunders", "--resume")
	if got := fmt.Sprint(resume(t, g.path).record.Turns); got != "[1:26-27]" {
		t.Errorf("saved %s", got)
	}
}

func TestUndoTakesBackTheReplyAndKeepsTheThrow(t *testing.T) {
	g := start(t, "standard", "start")
	before := playEagerly(t, g, 3)
	asked := strings.Count(before, "Cones, with a")
	screen := typing(t, g, strings.Repeat("undo|", asked))
	if len(g.record.Turns) != 0 || len(resume(t, g.path).record.Turns) != 0 {
		t.Fatalf("turns remain after\n%s", screen)
	}
	question := before[strings.Index(before, "Cones, with a"):strings.Index(before, "?")]
	expect(t, screen, "Back at move 1.", question, "nothing of yours")
}

func TestMehensComputerDoesNotSeeThePersonsNumber(t *testing.T) {
	var first game.Action
	for hidden := 1; hidden <= 5; hidden++ {
		g := start(t, "mehen", "start")
		screen := typing(t, g, fmt.Sprintf("%d|hint", hidden))
		if hidden == 1 {
			first = g.record.Turns[0][1]
		}
		if guess := g.record.Turns[0][1]; guess != first {
			t.Errorf("it guessed %s against 1, but %s against %d", first, guess, hidden)
		}
		expect(t, screen, "has fixed its guess", fmt.Sprintf("Lion hid %d", hidden), "the marbles are hidden", "guess 5")
	}
}

func TestHoweverInputStopsTheGameIsKept(t *testing.T) {
	for _, stop := range []error{io.EOF, context.Canceled, errors.New("the terminal hung up")} {
		g := atRealBoard(t, "start")
		err := sit(t, g, io.MultiReader(strings.NewReader("2\n9\n"), iotest.ErrReader(stop)), new(strings.Builder))
		if got := fmt.Sprint(resume(t, "last").record.Turns); got != "[2:9-11]" || err != nil && !errors.Is(err, stop) {
			t.Errorf("%v: saved %s, and returned %v", stop, got, err)
		}
	}
}

func TestAGameThatCannotBeSavedIsPrinted(t *testing.T) {
	g := atRealBoard(t, "start")
	t.Setenv("XDG_DATA_HOME", t.TempDir()) // so that the game's folder is never made
	var screen strings.Builder
	if err := sit(t, g, strings.NewReader("2\n9\n"), &screen); err == nil || errors.Is(err, game.ErrBadInput) {
		t.Errorf("returned %v", err)
	}
	expect(t, screen.String(), "is not being saved", "[Seed", "2:9-11")
}

func TestOtherFilesAreNeverWrittenOver(t *testing.T) {
	const notes = "# Ankhu's game\n2:9-11 # a fine move\n"
	dir := t.TempDir()
	theirs, mine := filepath.Join(dir, "theirs.txt"), filepath.Join(dir, "mine.txt")
	if err := os.WriteFile(theirs, []byte(notes), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	g := resume(t, theirs)
	g.TwoPlayers, g.OwnSticks = true, true
	expect(t, typing(t, g, "3|10|y|save "+theirs+"|save "+mine), "already exists", "Saved in "+mine)
	if text, _ := os.ReadFile(theirs); string(text) != notes {
		t.Errorf("the record became %q", text)
	}

	second := resume(t, mine)
	typing(t, g, "undo")
	if err := sit(t, second, strings.NewReader("undo\nundo\n"), new(strings.Builder)); err == nil || len(resume(t, mine).record.Turns) != 1 {
		t.Errorf("a second sitting wrote over the first (%v)", err)
	}
}

func TestAResignedGameGoesOnWithoutItsResult(t *testing.T) {
	path := filepath.Join(t.TempDir(), "resigned.txt")
	if err := os.WriteFile(path, []byte("[Resigned \"cones\"]\n[Result \"spools\"]\n2:9-11\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if g := resume(t, path); strings.Contains(g.text(), "[Res") || g.path == path {
		t.Errorf("it goes on in %s as %s", g.path, g.text())
	}
}

func TestTheStoredSampleResumes(t *testing.T) {
	g := resume(t, filepath.Join("testdata", "saved-1.txt"))
	want := Setup{Person: game.Second, Computer: engine.Player{Level: engine.Medium, Noise: 0.1}, OwnSticks: true, Seed: 42}
	if g.Setup != want || g.record.End().String() != "1,3,5,7,11/2,4,6,8,10 s" {
		t.Errorf("got %+v at %s", g.Setup, g.record.End())
	}
}

func TestBadSavesNameTheCause(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "game.txt")
	for text, cause := range map[string]string{
		"":                          "no game found",
		"[Level \"grand\"]\n2:9-11": "not a level",
		"[Computer \"lion\"]":       "the sides are cones and spools",
		"[Noise \"2\"]":             "Noise tag",
		"[Seed \"x\"]":              "Seed tag",
		"2:1-3":                     "illegal",
		"[Rules \"bell\"]\n2:9-11\n\n[Rules \"bell\"]\n2:9-11": "more than one game",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Resume(path, game.Rules{}, 1); !errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
	if _, err := Resume("last", game.Rules{}, 1); !errors.Is(err, game.ErrBadInput) {
		t.Errorf("with no saved game: %v", err)
	}
}

// FuzzPrompt types anything but a command to save elsewhere.
func FuzzPrompt(f *testing.F) {
	f.Add(false, "3|1-4|y|undo|hint|2||board|\x1b[2J")
	f.Add(true, "5|undo|hint|2|3|9|review")
	f.Fuzz(func(t *testing.T, mehen bool, lines string) {
		if strings.Contains(strings.ToLower(lines), "save") {
			t.Skip()
		}
		g := start(t, map[bool]string{false: "standard", true: "mehen"}[mehen], "start")
		g.TwoPlayers, g.OwnSticks = true, !mehen
		if screen := typing(t, g, lines); strings.Contains(screen, "\x1b") {
			t.Errorf("a control character reached the screen: %q", screen)
		}
		if len(g.record.Turns) > 0 && !slices.Equal(resume(t, "last").record.Turns, g.record.Turns) {
			t.Errorf("saved %s after %v", g.saved, g.record.Turns)
		}
	})
}
