package totals

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/study/review"
)

// played is a review of a game that the cones won against a side with no name.
func played(name, date string, loss float64) *review.Review {
	return &review.Review{Rules: "standard", Date: date, Result: "cones", Exact: true, Sides: [2]review.Side{
		{Side: "cones", Player: name, Loss: loss, Luck: 0.25, RandomLoss: 0.5}, {Side: "spools", Loss: 0.9},
	}}
}

func sum(t *testing.T, reviews ...*review.Review) []Player {
	t.Helper()
	var all Totals
	for _, r := range reviews {
		if err := all.Add(r); err != nil {
			t.Fatal(err)
		}
	}
	return all.Players()
}

func TestANameIsOnePlayerHoweverItIsTyped(t *testing.T) {
	unfinished := played("ann  LEE", "", 0.14)
	unfinished.Result, unfinished.Rules, unfinished.Exact = "", "seven", false
	players := sum(t, played("Ann Lee", "", 0.11), played("ann lee", "", 0.15), played("Ann Lee", "", 0.10), unfinished)
	if len(players) != 2 || players[1].Name != "spools" || players[1].Wins != 0 {
		t.Fatalf("got %+v", players)
	}
	p := players[0]
	got := fmt.Sprintln(p.Name, p.Games, p.Wins, p.Unfinished, p.LossText(), p.LuckText(), p.Rating, len(p.Notes()))
	if want := "Ann Lee 4 3 1 ~12.50 ± 3.78 ~+25.00 ± 0.00 fair 2\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
}

func TestPeriodsGoByDateInAnyOrder(t *testing.T) {
	var reviews []*review.Review
	start := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for day := range 300 {
		reviews = append(reviews, played("a", start.AddDate(0, 0, day).Format(time.DateOnly), 0.3-float64(day)/1000))
	}
	reviews = append(reviews, played("a", "01/02/2026", 0.2))
	ordered := sum(t, reviews...)[0]
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(reviews), func(i, j int) { reviews[i], reviews[j] = reviews[j], reviews[i] })
	p := sum(t, reviews...)[0]
	if p.Undated != 1 || len(p.Periods) != len(ordered.Periods) || len(p.Periods) > maxPeriods || len(p.Periods) < maxPeriods/2 {
		t.Fatalf("got %+v", p)
	}
	day := 0
	for i, period := range p.Periods {
		first, last := day, day+period.Games-1
		if period.Label() != ordered.Periods[i].Label() || period.FirstDate != start.AddDate(0, 0, first).Format(time.DateOnly) ||
			math.Abs(period.Loss-(0.3-float64(first+last)/2000)) > 1e-9 {
			t.Errorf("from day %d: %+v", day, period)
		}
		day = last + 1
	}
	if day != 300 {
		t.Errorf("the periods hold %d games", day)
	}
}

func TestPeriodsOfOneDayGoByOrder(t *testing.T) {
	var reviews []*review.Review
	for i := range 25 {
		reviews = append(reviews, played("a", "2026-03-14", float64(i)/100))
	}
	p := sum(t, reviews...)[0]
	if got := fmt.Sprintln(len(p.Periods), p.Periods[0].Label(), p.PeriodText(p.Periods[0]), p.Periods[6].Label(), p.PeriodText(p.Periods[6])); got != "7 games 1 to 4 1.50 ± 2.05 game 25 24.00\n" {
		t.Errorf("got %s", got)
	}
}

func TestTooManyNamesAreRefused(t *testing.T) {
	var all Totals
	var err error
	games := 0
	for ; err == nil && games <= MaxPlayers; games++ {
		err = all.Add(played(fmt.Sprint(games), "", 0))
	}
	if !errors.Is(err, game.ErrBadInput) || games != MaxPlayers {
		t.Errorf("after %d games: %v", games, err)
	}
}

func TestANameStaysText(t *testing.T) {
	players := sum(t, played("=<script>&\x1b", "", 0), played("=<script>&\x1b", "", 0))
	for format, write := range map[string]func(io.Writer, []Player) error{"&lt;script&gt;&amp;": WriteHTML, "&amp;\ufffd: loss": WriteSVG, "\n'=<script>": WriteCSV} {
		var file strings.Builder
		if err := write(&file, players); err != nil || !strings.Contains(file.String(), format) || strings.Contains(file.String(), "NaN") {
			t.Errorf("no %q in %s (%v)", format, &file, err)
		}
		if strings.HasPrefix(file.String(), "<svg") {
			if err := xml.Unmarshal([]byte(file.String()), new(struct{})); err != nil {
				t.Error(err)
			}
		}
	}
}
