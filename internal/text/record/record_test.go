package record

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/senet"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(knownanswers.Testdata(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func readAll(text string) (records []*Record, faults []error) {
	for r, err := range Read(textfile.Decode(strings.NewReader(text)), game.Rules{}) {
		if err != nil {
			faults = append(faults, err)
		} else {
			records = append(records, r)
		}
	}
	return records, faults
}

func mustRead(t *testing.T, text string, games int) []*Record {
	t.Helper()
	records, faults := readAll(text)
	if len(records) != games || faults != nil {
		t.Fatalf("%.80q gave %d games and %v, want %d games", text, len(records), faults, games)
	}
	return records
}

func TestSavedFormsOfOneGameAgree(t *testing.T) {
	clean := mustRead(t, sample(t, "vectors/records/clean.txt"), 1)[0]
	if len(clean.Turns) != 142 || clean.Players != [2]string{"racer", "random"} || clean.Result() == "" {
		t.Fatalf("clean.txt reads as\n%s", clean)
	}
	for _, name := range []string{"commas.txt", "notepad.txt", "word-processor.txt"} {
		if got := mustRead(t, sample(t, "vectors/records/"+name), 1)[0]; !slices.Equal(got.Turns, clean.Turns) {
			t.Errorf("%s reads as\n%s", name, got)
		}
	}
}

func TestTypedFormsAgree(t *testing.T) {
	want := mustRead(t, "2:9-11 2:10-12 3:1x4", 1)[0].Turns
	for _, text := range []string{
		"9-11 10-12 1-4",
		"2:9\x9611 2:10\x9712 3:1\xd74",
		"Friday 12-10\n```\n2:9-11 2:10-12 3:1x4\n```\n",
		"2 : 9 - 11 ; 2 :10—12,3: 1 X 4.",
		"2:9-11 2:\n10-12 3:1x\n4",
		"1. 2:9-11 2. 2:10-12?! 3.3:1×4! *",
		"1) 9-11\n2) 10-12 # why not?\n3) 1x4 ??",
		"1\t9-11\n2\t10-12\n3\t1x4",
		"Cones: 2:9-11\nSpools: 2 10-12\nCones: 1x4",
		"1 c 2 9→11\n2 s 2 10→12\n3 c 3 1→4",
		"2,9-11,cones\n2,10-12,spools\n3,1x4,cones",
		"Me: 2 9-11\nDad: 2:10-12\nMe: 3 1x4",
		"[Event \"a,move,b\"]\n2:9-11 # forced, move\n2:10-12, 3:1x4",
		"Club night, 2026-03-14, 10:30\n-----\n\n[RULES standard] [cones 'A'] 2:9-11\r2:10-12\r3:1x4\r",
		"Game 1\nRules: Standard\n\n2:9->11\u00a02:10--12 3:1x4\n[Result \"*\"]",
		"\"[Rules \"\"standard\"\"]\",,\n\"2:9-11\",\"2:10-12\",\"3:1x4\"",
	} {
		if got := mustRead(t, text, 1)[0].Turns; !slices.Equal(got, want) {
			t.Errorf("%q reads as %v", text, got)
		}
	}
	if got := mustRead(t, "[Rules \"Mehen\"]\n1. 3 ? 2, 2. 5? 5?", 1)[0].Turns; len(got) != 2 || got[1].String() != "5?5" {
		t.Errorf("mehen reads as %v", got)
	}
}

func TestGamesAreToldApart(t *testing.T) {
	clean := sample(t, "vectors/records/clean.txt")
	_, moves, _ := strings.Cut(clean, "\n\n")
	oneLine := strings.Join(strings.Fields(moves), " ") + "\n"
	for _, text := range []string{
		clean + clean,
		clean + "\ufeff" + clean,
		moves + "\n" + moves,
		moves + "The return game\n" + moves + "Well played\n",
		oneLine + oneLine,
		"2:9-11\nGame 2\n" + clean,
		"[Rules \"bell\"]\n" + clean,
	} {
		if second := mustRead(t, text, 2)[1]; len(second.Turns) != 142 {
			t.Errorf("%.40q: the second game has %d turns", text, len(second.Turns))
		}
	}
}

func TestFaultsNameCauseAndPlace(t *testing.T) {
	clean := sample(t, "vectors/records/clean.txt")
	wantFaults(t, map[string]string{
		sample(t, "vectors/records/illegal-third-move.txt"): "game 1, line 1: move 3: 25-27 is illegal: with a 2 the legal moves for cones are 7-9 or 11-13",

		"":                          "no game found",
		"Only a title\n":            "no game found",
		clean + "2:9-11":            "move 143: the game is already over",
		"2:9_11\n2:10-12":           `line 1: move 1: "9_11" is not a move`,
		"2:9-11\npas\n2:10-12":      `line 2: move 2: "pas" is not a move`,
		"9_11 10-12 11-13":          `move 1: "9_11" is not a move`,
		"2:9-11\npas":               `line 2: move 2: "pas" is not a move`,
		"2:9-11 2:":                 `move 2: "" is not a move`,
		"2:9\x8111":                 "save the file as UTF-8",
		"[Rules \"chess\"]":         `in the Rules tag, unknown rule "chess"`,
		"[Rules \"seven\"\n2:13-15": "is not a tag",
		"[Format \"2\"]":            `format "2", and this version reads format 1`,
		"[Start \"3,3/4 c\"]":       "in the Start tag, square 3 holds two cones",
		"[Start \"30/29 c\"] pass":  "pass needs its throw",
		"[Rules \"mehen\"]\n6?1":    "the lion can hide from 1 to 5",
		"PK\x03\x04\x00":            "line 1: this is not text",
		"c 2:9-11\nc 2:10-12":       "line 2: move 2: the record gives it to the cones, but by the rules it belongs to the spools",
		"2:9-11 1" + strings.Repeat(" -1", 20_000):                       "is not a move",
		strings.Repeat("1", MaxLine+1):                                   "line 1: the line is longer than the limit",
		"[A " + strings.Repeat("a", 2000) + "]":                          "longer than the limit of 1024 bytes",
		"[Start \"30/29 c\"]\n" + strings.Repeat("3:pass\n", MaxTurns+1): "move 100001: the limit is",
	})
}

// wantFaults holds each text to one fault, which has the words given.
func wantFaults(t *testing.T, words map[string]string) {
	t.Helper()
	for text, want := range words {
		_, faults := readAll(text)
		if len(faults) != 1 || !errors.Is(faults[0], game.ErrBadInput) || !strings.Contains(faults[0].Error(), want) {
			t.Errorf("%.40q gave %v, want %q", text, faults, want)
		}
	}
}

func TestReadingGoesOnAfterABadGame(t *testing.T) {
	clean := sample(t, "vectors/records/clean.txt")
	records, faults := readAll(clean + strings.Replace(clean, "2:10-12", "2:10-13", 1) + clean)
	if len(records) != 2 || len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), "game 2, line 21: move 2:") {
		t.Errorf("got %d games and %v", len(records), faults)
	}
}

func TestFormat1IsWrittenAsItIsRead(t *testing.T) {
	text := sample(t, "records/format-1.txt")
	records := mustRead(t, text, 3)
	if got := records[0].String() + records[1].String() + records[2].String(); got != text {
		t.Errorf("written again as\n%s", got)
	}
	if first := records[0]; first.Players[0] != `Player "one" #1 [a\b]` || first.Tag("date") != "2026-03-14" {
		t.Errorf("the tags read as %q and %q", first.Players, first.Tags)
	}
}

func TestANameCannotAddTagsOrMoves(t *testing.T) {
	r := Record{Start: game.Rules{}.Start(), Players: [2]string{"x\"]\n[Rules \"bell\"]\r2:9-11\x1b"}}
	got := mustRead(t, r.String(), 1)[0]
	if got.Start != r.Start || got.Turns != nil || got.Players[0] != `x"] [Rules "bell"] 2:9-11` {
		t.Errorf("read back as %+v", got)
	}
}

// randomGame stops after some turns, since under some rules a game may never end.
func randomGame(random *rand.Rand, start game.State) *Record {
	r := &Record{Start: start}
	for state := start; state.Step() != game.Over && len(r.Turns) < 400; {
		var turn game.Turn
		for step := range turn {
			actions := state.Actions()
			turn[step] = actions[random.IntN(len(actions))]
			state = state.Apply(turn[step])
		}
		r.Turns = append(r.Turns, turn)
	}
	return r
}

func TestRandomGamesRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	starts := []game.State{game.Mehen{}.Rules().Start()}
	for _, named := range senet.Names() {
		starts = append(starts, must.Get(game.ParseRules(named.Name)).Start())
	}
	for range 20 {
		rules := family.Rules(random)
		starts = append(starts, game.FromSenet(rules).Start(), game.Senet{Game: rules, Position: family.Position(random, rules)})
	}
	for _, start := range starts {
		r := randomGame(random, start)
		forms := []string{r.String()}
		if start.Step() == game.Throw {
			var rows strings.Builder
			fmt.Fprintf(&rows, "Rules,%q\nStart,%q\n", start.Rules(), start)
			for i, turn := range r.Turns {
				fmt.Fprintf(&rows, "%d,%s,%s\n", i+1, turn[0], turn[1])
			}
			forms = append(forms, rows.String(), "No,Throw,Move\n"+rows.String())
		}
		for _, text := range forms {
			if got := mustRead(t, text, 1)[0]; got.Start != start || !slices.Equal(got.Turns, r.Turns) || got.Result() != r.Result() {
				t.Fatalf("%s\nreads back as\n%s", text, got)
			}
		}
		if got := mustRead(t, forms[0], 1)[0].Tag("Result"); got != r.Result() {
			t.Errorf("%s: the result is written as %q", start.Rules(), got)
		}
	}
}

func FuzzParseTurns(f *testing.F) {
	f.Add(false, "1. c 2 9->11, dad: 10 - 12?! 3:1x")
	f.Add(true, "3?2 5 ? 5")
	f.Fuzz(func(t *testing.T, mehen bool, text string) {
		start := game.Rules{}.Start()
		if mehen {
			start = game.Mehen{}.Rules().Start()
		}
		r, err := ParseTurns(start, text)
		if err != nil {
			wantOneLine(t, err)
		} else if again := mustRead(t, r.String(), 1)[0]; !slices.Equal(again.Turns, r.Turns) {
			t.Fatalf("%v reads back as %v", r.Turns, again.Turns)
		}
	})
}

func wantOneLine(t *testing.T, err error) {
	t.Helper()
	if !errors.Is(err, game.ErrBadInput) || strings.ContainsAny(err.Error(), "\r\n\x1b") {
		t.Fatalf("the error is %q", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f, "records/format-1.txt"))
	f.Add("Title\nRules: seven\n1. 2 : 13 -\n15?! # note\n[Result 1-0]")
	f.Add("Passes: guess\nStart: 26,28/29 c\npass 3:28-off")
	for _, text := range sheets {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		records, faults := readAll(text)
		for _, err := range faults {
			wantOneLine(t, err)
		}
		for _, r := range records {
			again := mustRead(t, r.String(), 1)[0]
			if again.Tags = r.Tags; !reflect.DeepEqual(again, r) {
				t.Fatalf("%+v reads back as %+v", r, again)
			}
		}
	})
}

func TestAResignationDecidesAnUnfinishedGame(t *testing.T) {
	for text, want := range map[string]string{
		"[Resigned \"cones\"]\n2:9-11":                       "spools",
		"2:9-11\nResigned: Spools":                           "cones",
		"[Spools \"Ann\"]\n2:9-11\n[Resigned \"ann\"]":       "cones",
		"[Rules \"mehen\"]\n[Resigned \"lion\"]":             "lioness",
		"[Resigned \"nobody\"]\n2:9-11":                      "",
		"[Start \"30/1 c\"]\n[Resigned \"cones\"]\n1:30-off": "cones",
	} {
		played := mustRead(t, text, 1)[0]
		again := mustRead(t, played.String(), 1)[0]
		if played.Result() != want || again.String() != played.String() {
			t.Errorf("%q has the result %q, and is written as %s", text, played.Result(), again)
		}
		if again.Reopen(); again.End().Step() != game.Over && (again.Result() != "" || strings.Contains(again.String(), "Result")) {
			t.Errorf("%q is reopened as %s", text, again)
		}
	}
}
