package solve

import (
	"cmp"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/runner"
	"github.com/senet/senet/senet"
)

const defaultPieces = 6

// scope is the flags that say how much of a game to solve. Mehen is always solved whole.
type scope struct {
	Pieces     int  `min:"2" max:"14" xor:"extent" placeholder:"N" help:"Every table of up to N pieces, both sides together; by default 6."`
	Full       bool `xor:"extent" help:"The whole game."`
	FromSquare int  `min:"1" max:"30" placeholder:"S" help:"Only positions with no piece behind square S, and those that they lead to."`
}

// pieces returns how many are asked for, which by default is usual or all that the game has.
func (s scope) pieces(rules senet.Rules, usual int) (int, error) {
	all := 2 * rules.Pieces()
	switch {
	case s.Full:
		return all, nil
	case s.Pieces > all:
		return 0, badinput.Errorf("--pieces must be at most %d, since %s has %d a side", all, rules.Short(), rules.Pieces())
	}
	return cmp.Or(s.Pieces, min(usual, all)), nil
}

// plan says on the console if it has had to widen the range of squares.
func (s scope) plan(con *cli.Console, rules senet.Rules) (runner.Plan, error) {
	pieces, err := s.pieces(rules, defaultPieces)
	if err != nil {
		return runner.Plan{}, err
	}
	plan := runner.PlanPieces(rules, pieces, senet.Square(s.FromSquare))
	if err := plan.Check(); err != nil {
		return runner.Plan{}, err
	}
	if int(plan.From) < s.FromSquare {
		con.Warnf("widened --from-square %d to %d, to take in whole parts and every square that play can lead back to", s.FromSquare, plan.From)
	}
	return plan, nil
}
