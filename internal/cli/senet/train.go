package senet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/learn/duel"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/learn/train"
	"github.com/senet/senet/internal/tables/endgames"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

type trainCommand struct {
	Output     *string        `short:"o" placeholder:"FILE" help:"The file to write. Its learning curve goes in FILE.svg, and its checkpoints in FILE.checkpoint. With none, a network is fitted and kept for every command to use."`
	Game       *string        `xor:"general" placeholder:"exec:COMMAND" help:"Learn an app's own game from a program that lists its moves, and write an opponent file."`
	Portable   bool           `help:"Write an opponent file for --rules."`
	General    bool           `xor:"general" help:"Learn rule sets drawn at random, for a network that plays any but bell."`
	Games      *int64         `xor:"length" min:"1" max:"1000000000" placeholder:"N" help:"Games to play. The same seed and tables then give the same file."`
	Time       *time.Duration `xor:"length" min:"1ms" max:"8760h" placeholder:"30m" help:"How long to train; by default 30m, or 5m for an opponent file, or 1m with no -o."`
	From       string         `xor:"start" placeholder:"FILE" help:"Start from this network, made for any rules. The word shipped is the built-in one. By default a network for -o starts from random weights."`
	Layers     []int          `xor:"start" placeholder:"N" help:"Start from random weights in layers of these widths, each a multiple of 64; by default 256,128,64."`
	Pieces     int            `default:"14" min:"0" max:"14" placeholder:"N" help:"Use no table of more than this many pieces."`
	Checkpoint time.Duration  `name:"checkpoint-every" default:"30s" min:"0s" max:"24h" placeholder:"30s" help:"The time between checkpoints."`
	timeoutFlag
	cli.RulesFlag
	cli.DBFlag
	cli.SeedFlag
	cli.ThreadsFlag
	cli.JSONFlag
}

// How long each kind of run takes by default.
const fitTime, opponentTime, networkTime = time.Minute, 5 * time.Minute, 30 * time.Minute

const curveEnding = ".svg"

var defaultLayers = []int{256, 128, 64}

func (*trainCommand) Help() string {
	return `A run that is stopped goes on from its checkpoint when given the same command.

Examples:
  senet train --rules kendall,pieces=5
  senet train --game "exec:python3 mygame.py" -o mygame.opponent
  senet train --rules common --portable -o common.opponent
  senet train --time 30m -o mine.net
  senet train --general --from shipped --time 1h -o general.net

With --json:

  rules or general, file, games, seconds
  curve                  points with games, points_lost, mean_error and exact_share
  kept, trial            for a fit: whether it won its match, and that match; file only if kept
  press                  for an opponent file: the share that its score gives to the race
  random, positional     its matches, each with games, win, margin and moves
  agreement              for a program: how far the rules agree with it`
}

func (c *trainCommand) Run(ctx context.Context, con *cli.Console) error {
	rules, ok := c.Rules.Senet()
	portable := c.Portable || c.Game != nil
	switch {
	case c.General && (rules != senet.Rules{} || !ok):
		return badinput.Errorf("--general draws its own rule sets, so it takes no --rules")
	case c.Game != nil && (rules != senet.Rules{} || !ok):
		return badinput.Errorf("--game finds the nearest rules by itself, so it takes no --rules")
	case portable && (!ok || rules.Scored()):
		return badinput.Errorf("%s has no opponent file, since it is not won by bearing off every piece", c.Rules)
	case !ok:
		return badinput.Errorf("mehen needs no network: it is solved whole, in memory")
	case portable && c.General:
		return badinput.Errorf("an opponent file learns one game, so --portable cannot go with --general")
	case c.Output == nil && (portable || c.General):
		return badinput.Errorf("name the file to write, with -o FILE")
	case c.Output == nil:
		return c.fit(ctx, con, rules)
	case portable:
		return c.opponent(ctx, con, rules)
	}
	o, err := c.options(rules, *c.Output, networkTime)
	if err != nil {
		return err
	}
	network, status, err := c.learn(ctx, con, o)
	if err == nil {
		err = save(*c.Output, network, status, network.Purpose())
	}
	if err != nil {
		return err
	}
	return c.report(con, trained{Status: status, file: *c.Output, what: "a network for " + network.Purpose()})
}

// options returns those of a run that ends in a file at path.
func (c *trainCommand) options(rules senet.Rules, path string, usual time.Duration) (o train.Options, err error) {
	if old, err := os.Stat(path); path == "" || path == files.Standard || files.InPlace(path) || err == nil && old.IsDir() {
		return o, badinput.Errorf("-o %q is not an ordinary file, and the checkpoints go beside it", path)
	}
	// The results are written last, and a refusal is better known before the work.
	if err := cmp.Or(cli.Writable{Formats: []string{"net"}}.Check(path), files.CheckReplaceable(path), files.CheckReplaceable(path+curveEnding)); err != nil {
		return o, err
	}
	o = train.Options{
		Rules: rules, General: c.General, Seed: c.SeedOr(1), Time: usual, Widths: defaultLayers, Threads: c.Threads,
		Checkpoint: checkpointOf(path), CheckpointEvery: c.Checkpoint,
	}
	if c.Games != nil {
		o.Games = *c.Games
	} else if c.Time != nil {
		o.Time = *c.Time
	}
	switch {
	case c.From == "shipped" && c.General:
		o.From, o.Shipped = nn.ShippedGeneral(), true
	case c.From == "shipped":
		o.From, o.Shipped = nn.Shipped(rules), true
	case c.From != "":
		o.From, err = nn.Read(c.From)
	case c.Layers != nil:
		o.Widths, err = c.Layers, nn.CheckWidths(c.Layers)
	}
	return o, err
}

func checkpointOf(path string) string { return path + ".checkpoint" }

// learn is train.Run with the tables, unless it is a program's game, and a progress report.
func (c *trainCommand) learn(ctx context.Context, con *cli.Console, o train.Options) (*nn.Network, train.Status, error) {
	if o.Program == nil {
		c.WarnOfNoTables(con)
		db := evaldb.Open(c.DB, o.Rules, evaldb.Options{})
		defer db.Close()
		small := endgames.New(o.Rules, c.Threads)
		defer small.Close()
		o.Tables = trainingTables(ctx, db, small, c.Pieces)
	}
	unit := "games"
	if o.Games == 0 {
		unit = "seconds"
	}
	progress := con.Progress(unit)
	defer progress.Close()
	o.Progress = func(s train.Status) {
		label := ""
		if len(s.Curve) > 0 {
			score := s.Curve.Latest()
			label = fmt.Sprintf("~%.2f points lost a game, mean error ~%.4f", score.PointsLost(), score.MeanError())
		}
		if o.Games > 0 {
			progress.Update(s.Games, o.Games, label)
		} else {
			progress.Update(int64(min(s.Elapsed, o.Time).Seconds()), int64(o.Time.Seconds()), label)
		}
	}
	network, status, err := train.Run(ctx, o)
	return network, status, stopped(err, status)
}

// stopped adds to the error of a run that has a checkpoint how to go on.
func stopped(err error, status train.Status) error {
	switch {
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("stopped after %d games; the same command goes on from there", status.Games)
	case err != nil && status.Games > 0:
		return fmt.Errorf("%w; the checkpoint is kept, after %d games", err, status.Games)
	}
	return err
}

// trainingTables looks up positions of at most the given number of pieces.
func trainingTables(ctx context.Context, db *evaldb.DB, small *endgames.Tables, pieces int) train.Tables {
	return func(p senet.Position) (float64, bool, error) {
		if p.Occupied().Count() > pieces {
			return 0, false, nil
		}
		if endgames.Covers(p) {
			win, err := small.Value(ctx, p)
			return win, err == nil, err
		}
		win, err := db.Probe(p)
		if errors.Is(err, evaldb.ErrNotFound) {
			return 0, false, nil
		}
		return win, err == nil, err
	}
}

// arena returns where the network of a run is tried. The caller must close the progress.
func arena(con *cli.Console, o train.Options) (duel.Arena, *cli.Progress) {
	a, progress := duel.Arena{Game: o.Program, Rules: o.Rules, Seed: o.Seed, Threads: o.Threads}, con.Progress("games")
	if a.Game == nil {
		a.Game = lookahead.Under(o.Rules)
	}
	a.Progress = func(match string, done, games int) { progress.Update(int64(done), int64(games), match) }
	return a, progress
}

// save writes a network and its curve, and then removes its checkpoint.
func save(path string, network *nn.Network, status train.Status, title string) error {
	if err := errors.Join(
		files.Write(path, func(w io.Writer) error {
			_, err := w.Write(network.Encode())
			return err
		}),
		files.Write(path+curveEnding, func(w io.Writer) error { return status.Curve.WriteSVG(w, title) }),
	); err != nil {
		return err
	}
	return dropCheckpoint(path)
}

func dropCheckpoint(path string) error {
	if err := os.Remove(checkpointOf(path)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
