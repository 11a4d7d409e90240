package review

import (
	"encoding/csv"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/record"
)

func reviewOf(t testing.TB, played *record.Record) *Review {
	t.Helper()
	e, err := engine.Open(engine.Options{Rules: played.Start.Rules()})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	r, err := Game(t.Context(), e, played, engine.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func read(t testing.TB, text string) *record.Record {
	t.Helper()
	for played, err := range record.Read(strings.NewReader(text), game.Rules{}) {
		if err != nil {
			t.Fatal(err)
		}
		return played
	}
	return nil
}

func randomGames(t *testing.T, start game.State) (games []*record.Record) {
	t.Helper()
	e, err := engine.Open(engine.Options{Rules: start.Rules()})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	random := match.Computer("", e, engine.Player{Level: engine.Random})
	duel := match.Duel{Players: [2]match.Player{random, random}, Start: start, Save: func(r *record.Record) error {
		games = append(games, r)
		return nil
	}}
	if _, err := duel.Play(t.Context(), match.Options{Games: 10, Seed: 5}); err != nil {
		t.Fatal(err)
	}
	return games
}

func TestStartLuckAndLossesAddUpToTheResult(t *testing.T) {
	for _, tags := range []string{
		`[Start "13,20/9,11 s"]`,
		`[Rules "seven,backward"] [Start "18,20/22 c"]`,
		`[Rules "bell"] [Start "3,7/1,12 c 2-2"]`,
		`[Rules "mehen"] [Start "26:5/27:4 lioness"]`,
	} {
		lost := 0.0
		for _, played := range randomGames(t, read(t, tags).Start) {
			r := reviewOf(t, played)
			first, second := r.Sides[game.First], r.Sides[game.Second]
			total, result := r.FirstWin+first.Luck-first.Loss-second.Luck+second.Loss, played.End().Score(game.First)
			if !r.Exact || math.Abs(total-result) > 1e-9 || math.Abs(r.Moves[len(r.Moves)-1].FirstWin-result) > 1e-9 {
				t.Fatalf("exact %t, and the sum is %v where the result is %v in\n%s", r.Exact, total, result, played)
			}
			lost += first.Loss + second.Loss
		}
		if lost < 0.01 {
			t.Errorf("%s: random play lost only %v", tags, lost)
		}
	}
}

const fall = `[Start "20,26/22 c"] 1:26-27`

func TestAnUnfinishedGameIsGradedAsFarAsItGoes(t *testing.T) {
	r := reviewOf(t, read(t, fall))
	m, cones := r.Moves[0], r.Sides[game.First]
	if m.Side != "c" || m.Throw != 1 || m.Move != "26-27" || m.Best != "20-21" || m.Mark != Blunder || m.Reason != "falls in the water, back to 15" {
		t.Errorf("the move is %+v", m)
	}
	if r.Result != "" || cones.Blunders != 1 || cones.Rating != "haphazard" || r.Sides[game.Second].Rating != "unrated" {
		t.Errorf("the result is %q, and the sides %+v", r.Result, r.Sides)
	}
	if r := reviewOf(t, read(t, `[Start "20,26/22 c"] 1:20-21`)); r.Sides[game.First].Rating != "flawless" || r.Mistakes() != nil {
		t.Errorf("the best move gives %+v", r.Sides)
	}
}

func TestMehenChargesEachSideForItsOwnNumber(t *testing.T) {
	// Only a 4 or a 5 wins at once, and the lioness is about to win.
	r := reviewOf(t, read(t, `[Rules "mehen"] [Start "26:5/29:5 lion"] 1?2`))
	m := r.Moves[0]
	if m.Loss < 0.1 || m.GuessLoss < 0.1 || r.Sides[game.First].Loss != m.Loss || r.Sides[game.Second].Loss != m.GuessLoss || len(r.Mistakes()) != 2 {
		t.Errorf("the move is %+v, and the sides %+v", m, r.Sides)
	}
	if best := reviewOf(t, read(t, `[Rules "mehen"] [Start "26:5/29:5 lion"] `+m.Best)).Moves[0]; best.Loss != 0 || best.GuessLoss != 0 {
		t.Errorf("the best turn is graded %+v", best)
	}
}

func TestTheVerdictSaysWhereTheGameWasLost(t *testing.T) {
	r := reviewOf(t, read(t, `[Start "10,26/20 c"] 1:26-27 2:15-17 3:20-23 2:17-19 3:23-26 2:19-21 5:26-off`))
	want := []string{
		"The cones never led.",
		"Their worst choice was at move 1, and lost " + chancetext.Points(r.Moves[0].Loss, true) + ".",
		"Their worst luck was at move 7, 5:26-off by the spools, and lost " + chancetext.Points(r.Moves[6].Luck, true) + ".",
	}
	if got := r.Verdict; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	// A 2 comes more often than a 3, so the cones lead until the last throw.
	r = reviewOf(t, read(t, `[Start "29/28 c"] 1:pass 1:pass 1:pass 3:28-off`))
	if got := r.Verdict; got[0] != "The cones lost the lead for good at move 4." || got[1] != "No choice by the cones earned a mark." {
		t.Errorf("got %q", got)
	}
	if got := reviewOf(t, read(t, fall)).Verdict; got != nil {
		t.Errorf("an unfinished game has %q", got)
	}
}

func TestAResignationIsNotALostLead(t *testing.T) {
	r := reviewOf(t, read(t, "[Start \"26,30/3,4 c\"]\n[Resigned \"cones\"]\n1:30-off"))
	verdict := strings.Join(r.Verdict, " ")
	if r.Result != "spools" || r.Resigned != "cones" || !strings.Contains(r.Outcome(), "the cones resigned after move 1") ||
		!strings.HasPrefix(verdict, "The cones resigned, with a winning chance of 9") || strings.Contains(verdict, "lead") {
		t.Errorf("%s %s", r.Outcome(), verdict)
	}
}

func TestEstimatesAreMarked(t *testing.T) {
	r := reviewOf(t, read(t, `[Start "3,9,20/5,11,22 c"] 2:3x5`))
	var text strings.Builder
	if err := r.WriteText(&text, false); err != nil || r.Exact || r.Moves[0].Exact || strings.Count(text.String(), "~") < 6 {
		t.Errorf("%v, exact %t:\n%s", err, r.Exact, &text)
	}
}

func TestNamesStayText(t *testing.T) {
	played := read(t, fall)
	played.Players = [2]string{"=1+1</h1><script>\x1b[2J\u202e", `"><img src=x>`}
	played.Tags = []record.Tag{{Name: "Date", Value: "<b onclick=x>\x1b"}}
	r := reviewOf(t, played)
	one := slices.Values([]*Review{r})

	var text, page, sheet strings.Builder
	if err := r.WriteText(&text, false); err != nil || strings.ContainsAny(text.String(), "\x1b\u202e") {
		t.Errorf("the text is %q, %v", &text, err)
	}
	if err := WriteHTML(&page, one); err != nil || !strings.Contains(page.String(), "&lt;script&gt;") || strings.Count(page.String(), "<svg") != 2 {
		t.Errorf("the page lacks the name, the graph or the board: %v", err)
	}
	for _, markup := range []string{"<script", "<img", "<b onclick", "ZgotmplZ"} {
		if strings.Contains(page.String(), markup) {
			t.Errorf("the page holds %s", markup)
		}
	}
	if err := WriteCSV(&sheet, one); err != nil {
		t.Fatal(err)
	}
	if rows, err := csv.NewReader(strings.NewReader(sheet.String())).ReadAll(); err != nil || !strings.HasPrefix(rows[1][3], "'=1+1") {
		t.Errorf("the sheet is %q, %v", rows, err)
	}
}
