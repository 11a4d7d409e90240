package analyze

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/advice"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/text/chancetext"
)

type adviceCommand struct {
	Games *int          `min:"1" max:"10000000" placeholder:"N" help:"Games of best play to draw the choices from, up to 10,000,000. By default, those of 200,000 throws, or fewer on a machine that would take over 25s."`
	Time  time.Duration `min:"1ns" max:"24h" placeholder:"1m" help:"Go on playing for this long, up to 24h."`
	cli.SeedFlag
}

func (adviceCommand) Help() string {
	return `The advice is exact if the database holds the whole game, and otherwise marked ~ as the network's estimate. Ctrl-C shows how far it has come.

Examples:

    analyze advice --rules kendall
    analyze advice --rules jequier,pieces=3 --games 2000 --json

With --json, chances and losses are fractions of a win, and a figure for a game is one side's:

    rules, games, seed   what was played
    exact, network       whether every move's value was exact; "general" if that network gave them
    habits               for each: habit, sentence, verdict (good, bad, depends or unsure), and
      choices            how often in a game some moves follow it and some do not
      right              the share of those in which its best move is as good as the others' best
      edge               how much more its moves are worth than the others, on average
      cost, never_cost   the loss in a game from always following it, and from never doing so
      right_margin, edge_margin, cost_margin, never_cost_margin
                         95% margins; 1 if the games are too few
    throws, any_throw    throw, choices, stake and stake_a_game (what random choices lose),
                         luck (its mean), luck_size and luck_size_a_game (without its sign)
    marks                the share of random choices that a review would give each mark
    opening              the object of analyze --json, for the start`
}

// firstAnswer is the most time that the usual games are given, as a slow disk would take minutes over them.
const firstAnswer = 25 * time.Second

func (c *adviceCommand) Run(ctx context.Context, console *cli.Console, shared *Command) error {
	began := time.Now()
	e, err := engine.Open(shared.Options())
	if err != nil {
		return err
	}
	defer e.Close()
	games := effort{games: c.Games, time: c.Time, most: 10_000_000, usual: func(rounds, throws int) float64 {
		return max(advice.Usually(rounds, throws), float64(time.Since(began))/float64(firstAnswer))
	}}
	options, done := gameOptions(console, 0, c.SeedFlag, shared.Threads)
	report, cutShort := advice.Measure(ctx, e, games.apply(options))
	if done(); report == nil {
		return cutShort
	}
	if shared.JSON {
		return cmp.Or(cutShort, console.JSON(report))
	}
	_, err = io.WriteString(console.Out, adviceText(report))
	return cmp.Or(cutShort, err)
}

func adviceText(r *advice.Report) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Advice under %s, from %s games of best play. A point is a hundredth of a win.\n", r.Rules.Short(), humanize.Comma(int64(r.Games)))
	if r.Exact {
		text.WriteString("Every move's value is exact, so the only doubt is the luck of those games.\n")
	} else {
		text.WriteString("~ marks an estimate: the network valued the moves, and the margins leave out its mistakes.\n")
	}
	if r.Any.Choices == 0 {
		text.WriteString("\nNo throw gave a choice of moves, so these games were all luck.\n")
	} else {
		text.WriteString(verdictsText(r) + "\n" + habitsText(r))
	}
	text.WriteString("\n" + firstMovesText(r) + "\n" + throwsText(r))
	if !r.Exact {
		board, _ := r.Rules.Senet()
		if command, err := solver.Command(board, board.Start()); err == nil && board.Pieces() <= 5 { // more are too many for one machine
			fmt.Fprintf(&text, "\nFor exact advice, first run `%s`.\n", command)
		}
	}
	return text.String() + borrowedLine(r.Network, r.Rules)
}

// verdictsText gives the sentences under their headings, those with most at stake first.
func verdictsText(r *advice.Report) (text string) {
	for _, group := range []struct {
		verdict advice.Verdict
		heading string
		stake   func(advice.Habit) float64
	}{
		{advice.Good, "Good habits", func(h advice.Habit) float64 { return h.NeverCost }},
		{advice.Bad, "Bad habits", func(h advice.Habit) float64 { return h.Cost }},
		{advice.Depends, "It depends", func(h advice.Habit) float64 { return h.Cost }},
	} {
		habits := slices.DeleteFunc(slices.Clone(r.Habits), func(h advice.Habit) bool { return h.Verdict != group.verdict || !h.Telling })
		slices.SortStableFunc(habits, func(a, b advice.Habit) int { return cmp.Compare(group.stake(b), group.stake(a)) })
		if len(habits) > 0 {
			text += "\n" + group.heading + "\n"
		}
		for _, h := range habits {
			text += "  " + h.Sentence + "\n"
		}
	}
	return cmp.Or(text, "\nThe games are too few for a verdict: give more --games.\n")
}

func habitsText(r *advice.Report) string {
	rows := []string{"Habit\tChoices a game\tRight\tEdge\tCost a game\tCost of never"}
	for _, h := range r.Habits {
		edge := chancetext.Swing(h.Edge, r.Exact)
		if h.EdgeMargin < 1 {
			edge += " ±" + chancetext.Points(h.EdgeMargin, true)
		}
		rows = append(rows, strings.Join([]string{
			h.Habit, chancetext.Number(h.Choices, 1, r.Exact), chancetext.Share(h.Right, r.Exact), edge,
			chancetext.Points(h.Cost, r.Exact), chancetext.Points(h.NeverCost, r.Exact),
		}, "\t"))
	}
	return cli.Columns(rows) + `
Right is how often the best move that follows the habit is as good as the best that does not.
Edge is how many points its moves are worth over the others on average, with the 95% margin.
The costs are the points that one side loses by always following it, and by never doing so.
`
}

func firstMovesText(r *advice.Report) string {
	rows := []string{"First throw\tBest move\t" + chanceColumn(r.Rules.Start()) + "\tThe next best loses"}
	for _, throw := range r.Opening.Throws {
		best, next := throw.Moves[0], "forced"
		if len(throw.Moves) > 1 {
			next = chancetext.Points(throw.Moves[1].Loss, best.Exact && throw.Moves[1].Exact)
		}
		rows = append(rows, strings.Join([]string{chancetext.Throw(r.Rules, throw.Throw), best.Move, percent(best.Value), next}, "\t"))
	}
	return cli.Columns(append(rows, "Any\t\t"+percent(r.Opening.Value)+"\t"))
}

func throwsText(r *advice.Report) string {
	rows := []string{"Throw\tChoices a game\tAt stake a choice\tAt stake a game\tMean luck\tSize of luck a throw\tSize of luck a game"}
	points := func(value float64) string { return chancetext.Points(value, r.Exact) }
	for _, s := range append(slices.Clone(r.Throws), r.Any) {
		name := "Any"
		if s.Throw > 0 {
			name = strconv.Itoa(s.Throw)
		}
		rows = append(rows, strings.Join([]string{
			name, chancetext.Number(s.Choices, 1, r.Exact), points(s.Stake), points(s.StakeAGame),
			chancetext.Swing(s.Luck, r.Exact), points(s.LuckSize), points(s.LuckSizeAGame),
		}, "\t"))
	}
	share := func(mark review.Mark) string { return chancetext.Share(r.Marks[mark], r.Exact) }
	if r.Any.Choices == 0 {
		return cli.Columns(rows)
	}
	return cli.Columns(rows) + fmt.Sprintf(`
In a game, a side's throws move its chance by %s points, back and forth, and random choices would lose it %s.
Of those choices %s would be doubtful, %s errors and %s blunders.
`, chancetext.Number(100*r.Any.LuckSizeAGame, 0, r.Exact), chancetext.Number(100*r.Any.StakeAGame, 0, r.Exact),
		share(review.Doubtful), share(review.Error), share(review.Blunder))
}
