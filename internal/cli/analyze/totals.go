package analyze

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/study/totals"
	"github.com/senet/senet/internal/text/chancetext"
)

// writeTotals is the command under --totals.
func (r *reviewer) writeTotals(ctx context.Context) (err error) {
	write := totals.WriteHTML
	switch r.format {
	case "csv":
		write = totals.WriteCSV
	case "svg":
		write = totals.WriteSVG
	case "jsonl", "txt":
		write = func(w io.Writer, players []totals.Player) error {
			return showTotals(&cli.Console{Out: w}, players, r.format == "jsonl")
		}
	}
	var players []totals.Player
	if r.Output == "" {
		players, err = r.sum(ctx)
	} else {
		err = r.output(func(w io.Writer) (err error) {
			if players, err = r.sum(ctx); err != nil {
				return err
			}
			return write(w, players)
		})
	}
	if err != nil || r.Output == files.Standard {
		return err
	}
	return showTotals(r.console, players, r.shared.JSON)
}

func showTotals(console *cli.Console, players []totals.Player, json bool) error {
	if !json {
		_, err := io.WriteString(console.Out, totalsText(players))
		return err
	}
	for _, p := range players {
		if err := console.JSON(p); err != nil {
			return err
		}
	}
	return nil
}

// sum grades the games side by side, each on one thread.
func (r *reviewer) sum(ctx context.Context) ([]totals.Player, error) {
	type graded struct {
		cli.FiledGame
		review *review.Review
	}
	var all totals.Totals
	err := parallel.Map(ctx, r.shared.Threads, r.games.All(ctx), func(ctx context.Context, g cli.FiledGame) (out graded, err error) {
		if out.FiledGame = g; g.Err == nil {
			out.review, err = r.review(ctx, g.Record)
		}
		return out, err
	}, func(g graded) error {
		if !r.take(g.FiledGame) {
			return nil
		}
		return all.Add(g.review)
	})
	return all.Players(), err
}

func totalsText(players []totals.Player) string {
	if len(players) == 0 {
		return ""
	}
	rows := []string{"Player\tGames\tWon\tLoss\tLuck\tRating"}
	for _, p := range players {
		rows = append(rows, strings.Join([]string{p.Title(), humanize.Comma(int64(p.Games)), humanize.Comma(int64(p.Wins)), p.LossText(), p.LuckText(), p.Rating}, "\t"))
	}
	var text strings.Builder
	text.WriteString(cli.Columns(rows))
	for _, p := range totals.Detailed(players) {
		if details := mistakesText(p) + periodsText(p) + indented(p.Notes()); details != "" {
			text.WriteString("\n" + p.Title() + "\n" + details)
		}
	}
	return text.String() + "\n" + totals.Units(players) + "\n"
}

func mistakesText(p totals.Player) string {
	if len(p.Mistakes) == 0 {
		return ""
	}
	rows := []string{"The mistakes that cost most\tLoss\tTimes a game"}
	for _, m := range p.Dearest() {
		rows = append(rows, fmt.Sprintf("  %s\t%s\t%.1f", m.Kind, chancetext.Points(m.Loss, p.Exact), m.Times))
	}
	return indented(rows)
}

// periodsText charts the loss over time, with a bar for each period.
func periodsText(p totals.Player) string {
	const longestBar = 30
	most := 0.0
	for _, period := range p.Periods {
		most = max(most, period.Loss)
	}
	if len(p.Periods) < 2 || most == 0 {
		return ""
	}
	rows := []string{"Over time\tGames\tLoss\t"}
	for _, period := range p.Periods {
		bar := strings.Repeat("█", int(math.Round(longestBar*period.Loss/most)))
		rows = append(rows, fmt.Sprintf("  %s\t%d\t%s\t%s", period.Label(), period.Games, p.PeriodText(period), bar))
	}
	return indented(rows)
}

func indented(rows []string) string {
	if len(rows) == 0 {
		return ""
	}
	for i := range rows {
		rows[i] = "  " + rows[i]
	}
	return cli.Columns(rows)
}
