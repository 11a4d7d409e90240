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
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/learn/train"
	"github.com/senet/senet/internal/tables/endgames"
	"github.com/senet/senet/senet"
)

type trainCommand struct {
	Output     string         `short:"o" required:"" placeholder:"FILE" help:"The network to write. Its learning curve goes in FILE.svg, and its checkpoints in FILE.checkpoint."`
	General    bool           `help:"Learn rule sets drawn at random, for a network that plays any but bell."`
	Games      *int64         `xor:"length" min:"1" max:"1000000000" placeholder:"N" help:"Games to play. The same seed and tables then give the same file."`
	Time       *time.Duration `xor:"length" min:"1ms" max:"8760h" placeholder:"30m" help:"How long to train; by default 30m."`
	From       string         `xor:"start" placeholder:"FILE" help:"Start from this network, made for any rules, and not from random weights. The word shipped is the built-in one."`
	Layers     []int          `xor:"start" placeholder:"N" help:"The layers' widths, each a multiple of 64; by default 256,128,64."`
	Pieces     int            `default:"14" min:"0" max:"14" placeholder:"N" help:"Use no table of more than this many pieces."`
	Checkpoint time.Duration  `name:"checkpoint-every" default:"30s" min:"0s" max:"24h" placeholder:"30s" help:"The time between checkpoints."`
	cli.RulesFlag
	cli.DBFlag
	cli.SeedFlag
	cli.ThreadsFlag
	cli.JSONFlag
}

const (
	defaultTrainingTime = 30 * time.Minute
	curveEnding         = ".svg"
)

var defaultLayers = []int{256, 128, 64}

func (*trainCommand) Help() string {
	return `A run that is stopped goes on from its checkpoint when given the same command.

Examples:
  senet train --time 30m -o mine.net
  senet train --rules standard,safe=26+28+29+30 --from shipped --time 1m -o safe.net
  senet train --general --from shipped --time 1h -o general.net
  senet analyze start --net mine.net --no-book`
}

func (c *trainCommand) Run(ctx context.Context, con *cli.Console) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	c.WarnOfNoTables(con)
	db := evaldb.Open(c.DB, options.Rules, evaldb.Options{})
	defer db.Close()
	small := endgames.New(options.Rules, c.Threads)
	defer small.Close()
	options.Tables = trainingTables(ctx, db, small, c.Pieces)

	network, status, err := runTraining(ctx, con, options)
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("stopped after %d games; the same command goes on from there", status.Games)
	} else if err != nil {
		return err
	}
	curve := c.Output + curveEnding
	if err := errors.Join(
		files.Write(c.Output, func(w io.Writer) error {
			_, err := w.Write(network.Encode())
			return err
		}),
		files.Write(curve, func(w io.Writer) error { return status.Curve.WriteSVG(w, network.Purpose()) }),
	); err != nil {
		return err
	}
	if err := os.Remove(options.Checkpoint); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return c.report(con, network.Purpose(), status, curve)
}

func (c *trainCommand) options() (o train.Options, err error) {
	rules, ok := c.Rules.Senet()
	if !ok {
		return o, badinput.Errorf("mehen needs no network: it is solved whole, in memory")
	}
	if c.General && rules != (senet.Rules{}) {
		return o, badinput.Errorf("--general draws its own rule sets, so it takes no --rules")
	}
	if old, err := os.Stat(c.Output); c.Output == "" || c.Output == files.Standard || files.InPlace(c.Output) || err == nil && old.IsDir() {
		return o, badinput.Errorf("-o %q is not an ordinary file, and the checkpoints go beside it", c.Output)
	}
	// The results are written last, and a refusal is better known before the work.
	if err := cmp.Or(cli.Writable{Formats: []string{"net"}}.Check(c.Output), files.CheckReplaceable(c.Output), files.CheckReplaceable(c.Output+curveEnding)); err != nil {
		return o, err
	}
	o = train.Options{
		Rules: rules, General: c.General, Seed: c.SeedOr(1), Time: defaultTrainingTime, Widths: defaultLayers, Threads: c.Threads,
		Checkpoint: c.Output + ".checkpoint", CheckpointEvery: c.Checkpoint,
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

// runTraining is train.Run with a progress report.
func runTraining(ctx context.Context, con *cli.Console, o train.Options) (*nn.Network, train.Status, error) {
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
	return train.Run(ctx, o)
}

// trainingPoint is a point of the learning curve in JSON.
type trainingPoint struct {
	Games      int64   `json:"games"`
	PointsLost float64 `json:"points_lost"`
	MeanError  float64 `json:"mean_error"`
	ExactShare float64 `json:"exact_share"`
}

func (c *trainCommand) report(con *cli.Console, purpose string, s train.Status, curveFile string) error {
	if c.JSON {
		var curve []trainingPoint
		for _, p := range s.Curve {
			curve = append(curve, trainingPoint{p.Played, p.Score.PointsLost(), p.Score.MeanError(), p.Score.ExactShare()})
		}
		result := map[string]any{"rules": c.Rules, "file": c.Output, "games": s.Games, "seconds": s.Elapsed.Seconds(), "curve": curve}
		if c.General {
			delete(result, "rules")
			result["general"] = true
		}
		return con.JSON(result)
	}
	score := s.Curve.Latest()
	_, err := fmt.Fprintf(con.Out, `Trained a network for %s on %d games in %s.
In its last %d scored games it lost about %.2f points a game, with a mean error of %.4f,
against targets of which %.0f%% were exact. Estimated targets flatter it.
Network:        %s
Learning curve: %s
`, purpose, s.Games, s.Elapsed.Round(time.Second), score.Games, score.PointsLost(), score.MeanError(),
		100*score.ExactShare(), files.Printable(c.Output), files.Printable(curveFile))
	return err
}
