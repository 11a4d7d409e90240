package totals

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/senet/senet/internal/base/spread"
	"github.com/senet/senet/internal/text/record"
)

// maxPeriods is the most steps in a player's history.
const maxPeriods = 12

const secondsADay = 24 * 60 * 60

// Period is a run of a player's games: those between two dates, or else between two places
// in the order of reading, counted from 1.
type Period struct {
	FirstDate string  `json:"first_date,omitempty"`
	LastDate  string  `json:"last_date,omitempty"`
	FirstGame int     `json:"first_game,omitempty"`
	LastGame  int     `json:"last_game,omitempty"`
	Games     int     `json:"games"`
	Loss      float64 `json:"loss"`
	Margin    float64 `json:"margin"`

	middle float64 // in days, or in games
}

// Label names the period for people.
func (p Period) Label() string {
	switch {
	case p.FirstDate != p.LastDate:
		return p.FirstDate + " to " + p.LastDate
	case p.FirstDate != "":
		return p.FirstDate
	case p.Games == 1:
		return fmt.Sprint("game ", p.FirstGame)
	}
	return fmt.Sprintf("games %d to %d", p.FirstGame, p.LastGame)
}

// history keeps a player's losses both ways, since only the last game settles which is of use.
type history struct {
	byDay, inOrder timeline
}

func (h *history) add(date string, loss float64) {
	h.inOrder.add(h.inOrder.games, loss)
	if day, ok := record.ParseDate(date); ok {
		h.byDay.add(int(day.Unix()/secondsADay), loss)
	}
}

// periods goes by date if most games have one, and they are not all of one day.
func (h *history) periods() (periods []Period, undated int) {
	line, dated := h.inOrder, len(h.byDay.bins) > 1 && 2*h.byDay.games > h.inOrder.games
	if dated {
		line = h.byDay
	}
	date := func(day int) string { return time.Unix(int64(day)*secondsADay, 0).UTC().Format(time.DateOnly) }
	for _, b := range line.bins {
		p := Period{Games: b.Count, Loss: b.Mean, Margin: b.Margin(), middle: float64(b.first+b.last) / 2}
		if dated {
			p.FirstDate, p.LastDate = date(b.first), date(b.last)
		} else {
			p.FirstGame, p.LastGame = b.first+1, b.last+1
		}
		periods = append(periods, p)
	}
	return periods, h.inOrder.games - line.games
}

// timeline sorts losses into at most maxPeriods bins of equal width, which it doubles as
// needed. The bins do not depend on the order in which the losses come.
type timeline struct {
	bins  []bin // ascending, and none empty
	shift int   // the width's logarithm
	games int
}

type bin struct {
	first, last int
	spread.Sample
}

func (t *timeline) add(at int, loss float64) {
	t.games++
	single := bin{first: at, last: at}
	single.Add(loss)
	place, _ := slices.BinarySearchFunc(t.bins, at, func(b bin, at int) int { return cmp.Compare(b.first, at) })
	t.bins = slices.Insert(t.bins, place, single)
	for t.merge(); len(t.bins) > maxPeriods; t.merge() {
		t.shift++
	}
}

// merge joins the neighbours that lie within one width.
func (t *timeline) merge() {
	merged := t.bins[:1]
	for _, b := range t.bins[1:] {
		if last := &merged[len(merged)-1]; last.first>>t.shift == b.first>>t.shift {
			last.Merge(b.Sample)
			last.last = max(last.last, b.last)
		} else {
			merged = append(merged, b)
		}
	}
	t.bins = merged
}
