package solve

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/release"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/study/survey"
	"github.com/senet/senet/internal/text/chancetext"
)

type surveyCommand struct {
	Games  int      `default:"10000" min:"100" max:"10000000" placeholder:"N" help:"Games in each match, from 100 to 10,000,000; by default 10,000."`
	From   []string `sep:"none" placeholder:"FILE" help:"Take in the lines of an earlier survey with --json; - is standard input. Repeat the flag for several files."`
	Output string   `short:"o" aliases:"csv" placeholder:"FILE" help:"Also write each game of best play as a row of CSV."`
	Chart  string   `placeholder:"FILE" help:"Also draw the results, as SVG."`
	cli.SeedFlag
}

func (*surveyCommand) Help() string {
	return `Play is perfect where the database holds the whole game. Elsewhere a network plays, and ~ marks its estimates. With neither --rules nor --from it surveys standard.

Examples:

	solve survey --rules standard --rules kendall -o games.csv
	solve survey --rules common --json >> survey.jsonl
	solve survey --from survey.jsonl --chart survey.svg

With --json, a line for each rule set. A draw is half a win.

    rules, games, seed     what was played
    exact                  best play came from whole tables, and not from a network
    opener_win             the first side's chance; opener_margin and opener_exact go with it
    perfect_beats_random   best play's share against random moves
    moves                  the mean of a game, both sides together, without lost throws; its spread is
                           moves_sd, fewest_moves, moves_p10, moves_median, moves_p90 and most_moves
    hard_moves             the same for level hard, over hard_games
    draws, stopped         shares of the games. One that is stopped, at 10,000 throws, is a draw
    lead_changes           times a game that a side's chance goes from over 55% to under 45%
    comebacks              the share of games won by a side whose chance was once under 25%
    perfect_beats_random_margin, moves_margin, hard_moves_margin, draws_margin,
    lead_changes_margin, comebacks_margin     95% margins
    opener_source, hard_source     table, book or network
    program, solver_versions       this program's release, and the solver's for the tables used
    network_file, network_digest   the network, if any figure used one
    network                        "general", if that one stood in for the tables

The columns of -o are rules, game, winner, moves, lost_throws, swaps, water, lead_changes, winner_lowest (that side's least chance), comeback, stopped and exact.`
}

func (s *surveyCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	for _, file := range []struct{ flag, path, format string }{{"--chart", s.Chart, "svg"}, {"-o", s.Output, "csv"}} {
		if file.path == files.Standard {
			return badinput.Errorf("%s needs a file, since the results go to standard output", file.flag)
		}
		if err := (cli.Writable{Formats: []string{file.format}, Packings: cli.Gzip}).Check(file.path); err != nil {
			return err
		}
	}
	results, err := s.earlier(con)
	if err != nil {
		return err
	}
	var wanted []game.Rules
	switch {
	case len(c.Rules) > 0 || len(s.From) == 0:
		wanted = c.ruleSets()
		c.WarnOfNoTables(con)
	case len(results) == 0:
		return badinput.Errorf("--from holds no results; `solve survey --json` writes some")
	case s.Output != "":
		return badinput.Errorf("-o writes the games that are played, and --from alone plays none: give --rules")
	}
	for _, rules := range wanted { // so that too many are refused before any game
		if err := results.Add(survey.Result{Rules: rules}); err != nil {
			return err
		}
	}
	err = s.writingGames(con, func(each func(survey.Game) error) (err error) {
		for i := 0; i < len(results) && err == nil; i++ {
			if slices.Contains(wanted, results[i].Rules) {
				results[i], err = s.survey(ctx, con, c, results[i].Rules, each)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := printSurvey(con, c, results); err != nil || s.Chart == "" {
		return err
	}
	return files.Output(s.Chart, con.Out, results.WriteChart)
}

// writingGames calls play with what writes a game to the file of -o, or with nil if there is none.
func (s *surveyCommand) writingGames(con *cli.Console, play func(each func(survey.Game) error) error) error {
	if s.Output == "" {
		return play(nil)
	}
	return files.Output(s.Output, con.Out, func(w io.Writer) error {
		sheet := survey.NewSheet(w)
		return cmp.Or(play(sheet.Add), sheet.Flush())
	})
}

// earlier reads the files of --from.
func (s *surveyCommand) earlier(con *cli.Console) (results survey.Results, err error) {
	for _, path := range s.From {
		file, err := textfile.Open(path, con.In)
		if err != nil {
			return nil, err
		}
		err = results.Read(file)
		file.Close()
		if err != nil {
			return nil, fmt.Errorf("%s %w", files.Name(path), err)
		}
	}
	return results, nil
}

func (s *surveyCommand) survey(ctx context.Context, con *cli.Console, c *Command, rules game.Rules, each func(survey.Game) error) (survey.Result, error) {
	e, err := engine.Open(engine.Options{Rules: rules, DB: c.DB, Fitted: files.FittedDir(), Threads: 1}) // the games run side by side
	if err != nil {
		return survey.Result{}, err
	}
	defer e.Close()
	progress, name := con.Progress("games"), rules.Short()
	defer progress.Close()
	result, err := survey.Of(ctx, e, match.Options{
		Games: s.Games, Seed: s.SeedOr(1), Threads: c.Threads,
		Progress: func(done, total int) { progress.Update(int64(done), int64(total), name) },
	}, each)
	if err == nil {
		result.Program = "senet " + release.Version()
		err = kindOf(rules).credit(c.DB, &result)
	}
	return result, err
}

func printSurvey(con *cli.Console, c *Command, results survey.Results) error {
	if c.JSON {
		return writeJSON(con, results)
	}
	balance := []string{"rules\topener wins\tmoves a game\tbest play beats random\tplay"}
	course := []string{"rules\t8 games in 10 take\tmoves at level hard\tdraws\tlead changes\tcomebacks"}
	mean := func(x, margin float64, decimals int, exact bool) string {
		return fmt.Sprintf("%s ±%.*f", chancetext.Number(x, decimals, exact), decimals, margin)
	}
	for _, r := range results {
		play := "perfect"
		if !r.Exact {
			play = "a network's"
		}
		balance = append(balance, strings.Join([]string{
			r.Rules.Short(), chancetext.Estimate(r.OpenerWin, r.OpenerMargin, r.OpenerExact), mean(r.Moves, r.MovesMargin, 1, r.Exact),
			chancetext.Estimate(r.PerfectBeatsRandom, r.PerfectBeatsRandomMargin, r.Exact), play,
		}, "\t"))
		if r.Course != nil {
			course = append(course, strings.Join([]string{
				r.Rules.Short(), fmt.Sprint(chancetext.Number(float64(r.MovesP10), 0, r.Exact), " to ", r.MovesP90),
				mean(r.HardMoves, r.HardMovesMargin, 1, r.HardSource == survey.Table), chancetext.Estimate(r.Draws, r.DrawsMargin, r.Exact),
				mean(r.LeadChanges, r.LeadChangesMargin, 2, r.Exact), chancetext.Estimate(r.Comebacks, r.ComebacksMargin, r.Exact),
			}, "\t"))
		}
	}
	text := cli.Columns(balance)
	if len(course) > 1 {
		text += "\n" + cli.Columns(course) + "\nThe lead changes when a side's chance goes from over 55% to under 45%. In a comeback, the winner's was once under 25%.\n"
	}
	if text += "± is the 95% margin of the games played."; strings.Contains(text, "~") {
		text += " ~ marks a network's estimate, and the margin leaves out its mistakes."
	}
	_, err := fmt.Fprintln(con.Out, text)
	return err
}
