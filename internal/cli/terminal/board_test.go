package terminal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/cli"
)

func TestAThrowIsReadAsTheSticksLie(t *testing.T) {
	for rules, lines := range map[string]map[string]string{
		"standard": {
			"3": "3 ", "0": "5 ", "oooo": "5 ", "XoXx": "3 ", "x o o x": "2 ", "xxoo 9-11": "2 9-11", "3:1x4": "3 1x4", "3 : 9": "3 9", "9 – 12": "3 9 - 12",
			"xxo": "", "xxoox": "", "6": "", "3 9-11": "", "3 2": "", "05": "5 ",
		},
		"blank=6": {"0": "6 ", "xxxx": "4 "},
		"bell":    {"0": "4 ", "xxxx": "6 ", "xxxo": "1 ", "3": "3 "},
	} {
		for line, want := range lines {
			throw, move, err := parseThrow(must.Get(game.ParseRules(rules)).Start(), line)
			if got := throw.String() + " " + move; want == "" && !errors.Is(err, game.ErrBadInput) || want != "" && (got != want || err != nil) {
				t.Errorf("%s: %q gives %q, %v", rules, line, got, err)
			}
		}
	}
}

func TestAWholeTurnOnOneLine(t *testing.T) {
	g := atRealBoard(t, "20,26/30 c")
	screen := typing(t, g, "1 26|n|20|2 9|26-28|y|3 pass|xooo")
	expect(t, screen, "That is a blunder", "20-21 or 26-27?", "from square 9", "Spools threw 3: pass", "with a 1: 21-22")
	if got := fmt.Sprint(resume(t, g.path).record.Turns); got != "[1:20-21 2:26-28 3:pass]" {
		t.Errorf("saved %s", got)
	}

	g = start(t, "standard", "20/22 s")
	g.Person, g.OwnSticks = game.First, true
	expect(t, typing(t, g, "2 22-24|2"), "type only its throw", "Spools threw 2: 22-24")
}

func TestAdviceComesBeforeEachRealChoice(t *testing.T) {
	g := atRealBoard(t, "20,26/22 c")
	e := must.Get(engine.Open(engine.Options{}))
	defer e.Close()
	var screen strings.Builder
	if err := Play(t.Context(), &cli.Console{In: strings.NewReader("3\n20\n2\n\n"), Out: &screen}, e, g, Options{Advise: true}); err != nil {
		t.Fatal(err)
	}
	if expect(t, screen.String(), "Chance", "26-29", "with a 3", "Spools threw 2"); strings.Count(screen.String(), "Chance") != 1 {
		t.Errorf("a throw or a forced move had advice:\n%s", &screen)
	}
}

func TestASavedGameNamesItsPlayersAndItsDay(t *testing.T) {
	g := start(t, "standard", "start")
	for _, step := range []struct {
		change func()
		people []string
		want   string
	}{
		{func() {}, nil, "You|Hard AI"},
		{func() {}, []string{` Ann "A" Lee`}, `Ann "A" Lee|Hard AI`},
		{func() { g.Computer.Level = engine.Easy }, nil, `Ann "A" Lee|Easy AI`},
		{func() { g.TwoPlayers = true }, nil, `Ann "A" Lee|`},
		{func() {}, []string{"Ann", "B\nb"}, "Ann|B b"},
		{func() { g.TwoPlayers, g.Person = false, game.Second }, nil, "Hard AI|B b"},
	} {
		step.change()
		if err := g.Name(step.people); err != nil {
			t.Fatal(err)
		}
		typing(t, g, "save")
		if g = resume(t, "last"); strings.Join(g.record.Players[:], "|") != step.want || g.record.Tag("Date") == "" {
			t.Errorf("want %s in\n%s", step.want, g.saved)
		}
	}
	for _, people := range [][]string{{" "}, {strings.Repeat("x", maxName+1)}, {"Ann", "Bob"}} {
		if err := g.Name(people); !errors.Is(err, game.ErrBadInput) {
			t.Errorf("%q gives %v", people, err)
		}
	}
}

func FuzzThrow(f *testing.F) {
	f.Add("x o x x 1x4")
	f.Add("9-11")
	f.Add("0:1")
	f.Fuzz(func(t *testing.T, line string) {
		state := game.Rules{}.Start()
		throw, move, err := parseThrow(state, line)
		if err == nil && move != "" {
			if _, err := parseChoice(state.Apply(throw), move); err != nil {
				t.Errorf("%q gives a move that is then refused: %v", line, err)
			}
		}
		if err == nil && !slices.Contains(state.Actions(), throw) || err != nil && !errors.Is(err, game.ErrBadInput) {
			t.Errorf("%q gives %v, %v", line, throw, err)
		}
	})
}
