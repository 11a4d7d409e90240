package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/study/survey"
	"github.com/senet/senet/internal/text/chancetext"
)

type surveyCommand struct {
	Games int      `default:"10000" min:"100" max:"10000000" placeholder:"N" help:"Games in each match, from 100 to 10,000,000; by default 10,000."`
	From  []string `sep:"none" placeholder:"FILE" help:"Take in the lines of an earlier survey with --json; - is standard input. Repeat the flag for several files."`
	Chart string   `placeholder:"FILE" help:"Also draw the results, as SVG."`
	cli.SeedFlag
}

func (*surveyCommand) Help() string {
	return `Play is perfect where the database holds the whole game. Elsewhere a network plays, and ~ marks its estimates. With neither --rules nor --from it surveys standard.

Examples:

	solve survey --rules standard --rules kendall
	solve survey --rules common --json >> survey.jsonl
	solve survey --from survey.jsonl --chart survey.svg`
}

type surveyed struct{ survey.Result }

func (s surveyed) cells() []string {
	play, mark := "perfect", ""
	if !s.Exact {
		play, mark = "a network's", "~"
	}
	return []string{
		s.Name(), chancetext.Estimate(s.OpenerWin, s.OpenerMargin, s.OpenerExact), fmt.Sprintf("%s%.1f ±%.1f", mark, s.Moves, s.MovesMargin),
		chancetext.Estimate(s.PerfectBeatsRandom, s.PerfectBeatsRandomMargin, s.Exact), play,
	}
}

func (s *surveyCommand) Run(ctx context.Context, con *cli.Console, c *Command) error {
	if s.Chart == files.Standard {
		return badinput.Errorf("--chart needs a file, since the results go to standard output")
	}
	if err := (cli.Writable{Formats: []string{"svg"}, Packings: cli.Gzip}).Check(s.Chart); err != nil {
		return err
	}
	results, err := s.earlier(con)
	if err != nil {
		return err
	}
	var wanted []game.Rules
	if len(c.Rules) > 0 || len(s.From) == 0 {
		wanted = c.ruleSets()
		c.WarnOfNoTables(con)
	} else if len(results) == 0 {
		return badinput.Errorf("--from holds no results; `solve survey --json` writes some")
	}
	for _, rules := range wanted { // so that too many are refused before any game
		if err := results.Add(survey.Result{Rules: rules}); err != nil {
			return err
		}
	}
	for i, r := range results {
		if slices.Contains(wanted, r.Rules) {
			if results[i], err = s.survey(ctx, con, c, r.Rules); err != nil {
				return err
			}
		}
	}
	if err := printSurvey(con, c, results); err != nil || s.Chart == "" {
		return err
	}
	return files.Output(s.Chart, con.Out, results.WriteChart)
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

func (s *surveyCommand) survey(ctx context.Context, con *cli.Console, c *Command, rules game.Rules) (survey.Result, error) {
	e, err := engine.Open(engine.Options{Rules: rules, DB: c.DB, Fitted: files.FittedDir(), Threads: 1}) // the games run side by side
	if err != nil {
		return survey.Result{}, err
	}
	defer e.Close()
	progress, name := con.Progress("games"), survey.Result{Rules: rules}.Name()
	defer progress.Close()
	return survey.Of(ctx, e, match.Options{
		Games: s.Games, Seed: s.SeedOr(1), Threads: c.Threads,
		Progress: func(done, total int) { progress.Update(int64(done), int64(total), name) },
	})
}

func printSurvey(con *cli.Console, c *Command, results survey.Results) error {
	lines, note := make([]surveyed, len(results)), "± is the 95% margin of the games played."
	for i, r := range results {
		lines[i] = surveyed{r}
	}
	if slices.ContainsFunc(results, func(r survey.Result) bool { return !r.Exact }) {
		note += " ~ marks a network's estimate, and the margin leaves out its mistakes."
	}
	return list(con, c, lines, "rules\topener wins\tmoves a game\tbest play beats random\tplay", note)
}
