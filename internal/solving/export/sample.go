package export

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/internal/text/movecells"
	"github.com/senet/senet/senet"
)

// Sample is the decisions of one game of perfect play after another: every throw that
// offers a choice, with the value of each move.
type Sample struct {
	Rules     senet.Rules
	Start     func(*rand.Rand) senet.Position // gives each game's first position
	Decisions int
	Seed      uint64

	Values   lookahead.Values // called from several threads at once
	Threads  int
	Progress func(done, total int64)
}

const (
	// mostThrows stops a game, since under some rules one may never end.
	mostThrows = 10_000
	// mostBarren is how many games in a row may offer no choice before a sample is given up.
	mostBarren = 10_000
)

var errEnough = errors.New("the sample is complete")

// Write writes the decisions in the order of play. A larger sample begins with a smaller one.
func (s Sample) Write(ctx context.Context, w io.Writer, out Output) error {
	return out.write(w, func(w io.Writer) error {
		sheet := newDecisionSheet(w, out)
		done, barren := 0, 0
		err := parallel.Map(ctx, s.Threads, parallel.Count(1, math.MaxInt), s.play, func(game []decision) error {
			if barren++; len(game) > 0 {
				barren = 0
			} else if barren == mostBarren {
				return badinput.Errorf("there is nothing to sample: no throw in %d games offered a choice", mostBarren)
			}
			game = game[:min(len(game), s.Decisions-done)]
			done += len(game)
			s.Progress(int64(done), int64(s.Decisions))
			if err := sheet.write(game); err != nil || done < s.Decisions {
				return err
			}
			return errEnough
		})
		if !errors.Is(err, errEnough) {
			return err
		}
		return sheet.finish()
	})
}

// play returns the decisions of the game with a number. A forced move needs no table.
func (s Sample) play(_ context.Context, number int) (decisions []decision, err error) {
	sticks := seeded.Rand(s.Seed, "sample", number)
	p := s.Start(sticks)
	var buffer [senet.MaxMoves]senet.Move
	for throws := 0; throws < mostThrows && !p.Over(); throws++ {
		throw := s.Rules.ThrowOf(sticks.Uint64())
		moves := s.Rules.AppendMoves(buffer[:0], p, throw)
		if len(moves) == 1 {
			p, _ = s.Rules.Play(p, throw, moves[0])
			continue
		}
		d, err := s.decide(p, throw, moves)
		if err != nil {
			return nil, err
		}
		d.Game, p = int64(number), d.Moves[0].after
		decisions = append(decisions, d)
	}
	return decisions, nil
}

// decide ranks the moves of a throw. A tie goes to the first of them.
func (s Sample) decide(p senet.Position, throw senet.Throw, moves []senet.Move) (decision, error) {
	win, err := s.Values(p)
	if err != nil {
		return decision{}, err
	}
	d := decision{Position: s.Rules.Format(p), Throw: int32(throw), Win: rounded(win), Moves: make([]option, len(moves))}
	for i, move := range moves {
		after, again := s.Rules.Play(p, throw, move)
		if win, err = s.Values(after); err != nil {
			return decision{}, err
		}
		if !again {
			win = 1 - win
		}
		cells := movecells.Of(move)
		d.Moves[i] = option{Move: cells.Move, From: cells.From, To: cells.To, Win: rounded(win), After: s.Rules.Format(after), after: after}
	}
	slices.SortStableFunc(d.Moves, func(a, b option) int { return cmp.Compare(b.Win, a.Win) })
	return d, nil
}

// rounded keeps six decimals, which tell any two of a table's cells apart.
func rounded(chance float64) float64 { return math.Round(chance*1e6) / 1e6 }
