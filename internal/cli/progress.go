package cli

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/senet/senet/internal/tables/endgames"
)

// plainInterval is the least time between two lines of progress in a log.
const plainInterval = 5 * time.Second

// Progress shows how far a long job is, with its rate and the time left: as a bar
// on a terminal, and otherwise as a plain line now and then. It is safe for
// concurrent use.
type Progress struct {
	console *Console
	unit    string
	bars    *mpb.Progress // nil for plain lines
	bar     *mpb.Bar

	mutex          sync.Mutex
	started, shown time.Time
	first          int64 // done at the first update: a resumed job's rate leaves it out
	done, total    int64
	label          string
	left           time.Duration // see UpdateWithTime
}

// Progress starts a report on Err. unit is what is counted, such as "positions".
// The caller must call Close.
func (c *Console) Progress(unit string) *Progress {
	c.reports.Add(1)
	return c.newProgress(unit)
}

// solveWatch shows a long wait for an endgame that is solved in memory, unless that is part of
// a job whose progress is shown already.
func (c *Console) solveWatch() endgames.Watch {
	watch := endgames.Watch{After: time.Second, Open: func() endgames.Display {
		if !c.reports.CompareAndSwap(0, 1) {
			return nil
		}
		p := c.newProgress("positions")
		p.shown = time.Time{} // the wait is long already
		return p
	}}
	if takesEscapes(c.Err) { // where it leaves no trace
		watch.After /= 4
	}
	return watch
}

func (c *Console) newProgress(unit string) *Progress {
	p := &Progress{console: c, unit: unit, shown: time.Now()}
	if takesEscapes(c.Err) {
		p.bars = mpb.New(mpb.WithOutput(c.Err), mpb.WithWidth(24))
		p.bar = p.bars.AddBar(0, mpb.AppendDecorators(decor.Any(func(decor.Statistics) string {
			p.mutex.Lock()
			defer p.mutex.Unlock()
			return p.line(time.Now())
		})))
	}
	return p
}

// Update says that done of total units are finished. label, which may be empty,
// names the piece in hand.
func (p *Progress) Update(done, total int64, label string) {
	p.UpdateWithTime(done, total, label, byRate)
}

// byRate stands for the time left of a job whose units all take about as long.
const byRate time.Duration = -1

// UpdateWithTime is Update for a job that knows better than its rate how long is left. 0 shows no time.
func (p *Progress) UpdateWithTime(done, total int64, label string, left time.Duration) {
	if p.bar != nil {
		p.bar.SetTotal(total, false)
		p.bar.SetCurrent(done)
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	now := time.Now()
	if p.started.IsZero() || done < p.done { // a new stage has a rate of its own
		p.started, p.first = now, done
	}
	p.done, p.total, p.label, p.left = done, total, label, left
	if p.bar == nil && now.Sub(p.shown) >= plainInterval {
		p.shown = now
		fmt.Fprintln(p.console.Err, p.line(now))
	}
}

// Close takes the bar off the screen, or ends the plain lines with the last state.
func (p *Progress) Close() {
	defer p.console.reports.Add(-1)
	if p.bar != nil {
		p.bar.Abort(true)
		p.bars.Wait()
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.started.IsZero() {
		fmt.Fprintln(p.console.Err, p.line(time.Now()))
	}
}

func (p *Progress) line(now time.Time) string {
	text := fmt.Sprintf("%d%% of %s %s", 100*p.done/max(p.total, 1), brief(float64(p.total)), p.unit)
	if elapsed := now.Sub(p.started).Seconds(); p.done > p.first && elapsed > 0 {
		rate := float64(p.done-p.first) / elapsed
		text += fmt.Sprintf(", %s/s", brief(rate))
		left := p.left
		if left == byRate {
			left = time.Duration(float64(p.total-p.done) / rate * float64(time.Second))
		}
		if p.done < p.total && left > 0 {
			text += fmt.Sprintf(", %s left", left.Truncate(time.Second)+time.Second)
		}
	}
	if p.label != "" {
		text += ", " + p.label
	}
	return text
}

// brief writes a large number briefly, as in "8.5G".
func brief(n float64) string {
	if n < 1000 {
		return humanize.FtoaWithDigits(n, 1)
	}
	return strings.ReplaceAll(humanize.SIWithDigits(n, 1, ""), " ", "")
}
