package analyze

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/internal/tables/store"
)

// longSolve is the estimated time past which --solve needs the user's consent.
const longSolve = time.Minute

// solveFor builds the parts that play from a position can reach and the database lacks.
func solveFor(ctx context.Context, console *cli.Console, state game.State, options engine.Options, consent bool) error {
	s, ok := state.(game.Senet)
	if !ok {
		return nil // Mehen is solved in memory
	}
	db := store.Open(options.DB, s.Game)
	plan := runner.PlanPosition(s.Game, s.Position).Remaining(db)
	if len(plan.Jobs) == 0 {
		return nil
	}
	if err := plan.Check(); err != nil {
		return err
	}
	cost := plan.Cost()
	takes, err := plan.Time(ctx, options.Threads)
	if err != nil {
		return err
	}
	console.Warnf("solving %s positions into %s with %s: about %v, %s of memory and up to %s of disk",
		humanize.Comma(cost.Positions), options.DB, simd.Name(), max(takes.Round(time.Second), time.Second),
		humanize.IBytes(uint64(cost.Memory)), humanize.IBytes(uint64(cost.Disk)))
	if takes > longSolve && !consent && !console.Confirm("Go ahead?") {
		return badinput.Errorf("nothing was solved: that is more than a minute's work, so add --yes to go ahead, or leave out --solve for an estimate")
	}
	progress := console.Progress("positions")
	defer progress.Close()
	return runner.Run(ctx, db, plan, runner.Options{Threads: options.Threads, Progress: progress.UpdateWithTime, Notice: console.Warnf})
}

// solveHint names the command that would make the answer exact, or says why none would.
func solveHint(state game.State, db string) string {
	s := state.(game.Senet) // Mehen is always exact
	command, err := solver.Command(s.Game, s.Position)
	if err != nil {
		return err.Error()
	}
	if db != files.DefaultDB() {
		command += " --db " + shellWord(db)
	}
	return "for exact values, add --solve or run `" + command + "`"
}

var plainWord = regexp.MustCompile(`^[\w./:-]+$`)

// shellWord quotes text so that a POSIX shell takes it as one word, and expands nothing in it.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
