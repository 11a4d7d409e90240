// Package train teaches a network by self-play.
//
// It works in rounds. A round plays a few games with the network as it stands, and
// turns each throw into a lesson: the exact value of each move where a table has it,
// and otherwise one step of expectimax over the network. It then takes some steps of
// gradient descent on lessons drawn from the latest games. Nothing depends on the
// number of threads or on the processor, so a seed and a number of games fix the result.
package train

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// Tables returns the thrower's exact chance, if a table has it. It is called from
// many goroutines.
type Tables func(senet.Position) (win float64, ok bool, err error)

// Options describes a run.
type Options struct {
	Rules senet.Rules
	// A General run has no use for Rules or Tables. It draws rule sets, and solves their smallest endgames.
	General bool
	// A Portable run makes an opponent file.
	Portable bool
	// Program, unless nil, is the game to learn. Rules are then the nearest to it, the run is Portable, and it has no Tables.
	Program lookahead.Game
	// Teacher, unless nil, is a network for the Rules whose values are copied before the first game.
	Teacher *nn.Network

	Seed uint64
	// The run ends after Games, or if that is 0 after Time.
	Games int64
	Time  time.Duration
	// The run starts from a copy of From, or if that is nil from random weights in
	// layers of Widths, which must pass nn.CheckWidths.
	From   *nn.Network
	Widths []int
	// Shipped says that From is a shipped network. Another release's may differ, and its checkpoints still serve.
	Shipped bool

	Tables  Tables // may be nil
	Threads int

	// Checkpoint is the file that the run resumes from if it exists, and saves itself
	// to at its start, every CheckpointEvery, and when it is stopped or fails. The caller removes
	// it once the result is safe.
	Checkpoint      string
	CheckpointEvery time.Duration
	// Progress is called at the start and after every round.
	Progress func(Status)
}

// Status is how far a run has come, over all its sittings.
type Status struct {
	Games   int64
	Elapsed time.Duration
	Curve   Curve
}

// done returns the share of a run that is over, which is 1 or more at its end.
func (o Options) done(s Status) float64 {
	if o.Games > 0 {
		return float64(s.Games) / float64(o.Games)
	}
	return float64(s.Elapsed) / float64(o.Time)
}

// firstNetwork has at least so many inputs, if it is general.
func (o Options) firstNetwork(inputs int) *nn.Network {
	from := o.From
	if from == nil {
		from = nn.Random(o.Rules, o.Widths, rand.New(rand.NewPCG(o.Seed, weightStream)))
	}
	if o.General {
		from = from.Widened(inputs)
	} else if o.Portable {
		from = from.AsPortable(o.Rules)
	}
	network := o.blank(from.Inputs(), from.Widths())
	copyAll(network.Layers, from.Layers)
	return network
}

// blank returns a network of the run's kind.
func (o Options) blank(inputs int, widths []int) *nn.Network {
	network := nn.Blank(o.Rules, inputs, widths)
	if network.General = o.General; o.Portable {
		return network.AsPortable(o.Rules)
	}
	return network
}

// Run trains a network, or goes on with the run in the checkpoint. If ctx ends first or a game fails,
// it returns that error and the status that it saved.
func Run(ctx context.Context, o Options) (*nn.Network, Status, error) {
	t := newTrainer(o)
	defer t.syllabus.close()
	if err := t.resume(); err != nil {
		return nil, Status{}, err
	}
	o.Progress(t.Status)
	if o.Teacher != nil && t.Elapsed == 0 {
		if err := t.rehearse(ctx); err != nil {
			return nil, t.Status, err
		}
	}
	for saved := time.Now(); o.done(t.Status) < 1 || t.Games == 0; o.Progress(t.Status) {
		if err := t.round(ctx); err != nil {
			return nil, t.Status, cmp.Or(t.save(), ctx.Err(), err)
		}
		if time.Since(saved) >= o.CheckpointEvery || o.done(t.Status) >= 1 { // what the caller does next may yet be stopped
			if err := t.save(); err != nil {
				return nil, Status{}, err
			}
			saved = time.Now()
		}
	}
	return t.network, t.Status, nil
}
