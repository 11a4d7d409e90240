package senet

import (
	"fmt"
	"strings"
	"time"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/learn/duel"
	"github.com/senet/senet/internal/learn/train"
	"github.com/senet/senet/internal/study/like"
)

// trained is the end of a run.
type trained struct {
	train.Status
	what string
	file string // empty, if a fitted network was not kept

	trial   *duel.Result  // of a fitted network, against the one in use
	grades  *duel.Report  // of an opponent
	nearest *like.Nearest // to a program's game
}

// trainingPoint is a point of the learning curve in JSON.
type trainingPoint struct {
	Games      int64   `json:"games"`
	PointsLost float64 `json:"points_lost"`
	MeanError  float64 `json:"mean_error"`
	ExactShare float64 `json:"exact_share"`
}

func (c *trainCommand) report(con *cli.Console, t trained) error {
	if !c.JSON {
		_, err := fmt.Fprint(con.Out, t.text())
		return err
	}
	var curve []trainingPoint
	for _, p := range t.Curve {
		curve = append(curve, trainingPoint{p.Played, p.Score.PointsLost(), p.Score.MeanError(), p.Score.ExactShare()})
	}
	result := map[string]any{"games": t.Games, "seconds": t.Elapsed.Seconds(), "curve": curve}
	switch {
	case c.General:
		result["general"] = true
	case t.nearest != nil:
		result["rules"], result["agreement"] = t.nearest.Rules.String(), t.nearest.Agreement
	default:
		result["rules"] = c.Rules
	}
	if t.file != "" {
		result["file"] = t.file
	}
	if t.trial != nil {
		result["kept"], result["trial"] = t.file != "", t.trial
	}
	if t.grades != nil {
		result["press"], result["random"], result["positional"] = t.grades.Press, t.grades.Random, t.grades.Positional
	}
	return con.JSON(result)
}

func (t trained) text() string {
	var text strings.Builder
	say := func(format string, values ...any) { fmt.Fprintf(&text, format+"\n", values...) }
	score := t.Curve.Latest()
	say("Trained %s on %d games in %s.", t.what, t.Games, t.Elapsed.Round(time.Second))
	say("In its last %d scored games it lost about %.2f points a game, with a mean error of %.4f,", score.Games, score.PointsLost(), score.MeanError())
	say("%s.", score.Yardstick())

	kind := "Network:"
	if t.nearest != nil {
		say("The nearest rules are %s, which agree on %s of throws.", t.nearest.Rules.Short(), agreement(t.nearest.Agreement))
	}
	if t.grades != nil {
		kind = "Opponent:"
		say("Against random it wins %s.", share(t.grades.Random))
		say("Against positional it wins %s.", share(t.grades.Positional))
	}
	if t.trial != nil {
		say("Against the network in use it wins ~%s, with the luck taken out.", share(*t.trial))
		if t.file == "" {
			say("That is no clear gain, so it was not kept, and nothing has changed. A longer --time may do better.")
			return text.String()
		}
		say("It is kept, and every command now uses it under these rules. To go back, delete this network:")
	}
	say("%-15s %s", kind, files.Printable(t.file))
	say("Learning curve: %s", files.Printable(t.file+curveEnding))
	return text.String()
}

func share(r duel.Result) string {
	return fmt.Sprintf("%.1f%% ± %.1f of %d games", 100*r.Win, 100*r.Margin, r.Games)
}
