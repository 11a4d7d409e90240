// Package lookahead looks one throw ahead over stored values, by the rules in package
// senet alone. It shares nothing with the solver's kernels, and so can check them.
package lookahead

import "github.com/senet/senet/senet"

// Values gives the thrower's chance in any position, finished or not.
type Values func(senet.Position) (float64, error)

// After returns the mover's chance after a move.
func (v Values) After(rules senet.Rules, p senet.Position, move senet.Move) (float64, error) {
	next, again := rules.Apply(p, move)
	win, err := v(next)
	if !again {
		win = 1 - win
	}
	return win, err
}

// Best returns the best move for a throw and the mover's chance after it. A tie goes
// to the lower square.
func (v Values) Best(rules senet.Rules, p senet.Position, t senet.Throw) (best senet.Move, win float64, err error) {
	var buffer [senet.MaxMoves]senet.Move
	for i, move := range rules.AppendMoves(buffer[:0], p, t) {
		value, err := v.After(rules, p, move)
		if err != nil {
			return best, 0, err
		}
		if i == 0 || value > win {
			best, win = move, value
		}
	}
	return best, win, nil
}

// Mean returns the chance after the best move, averaged over the throws. Under exact
// values it is the position's own.
func (v Values) Mean(rules senet.Rules, p senet.Position) (mean float64, err error) {
	for _, chance := range rules.Chances() {
		_, win, err := v.Best(rules, p, chance.Throw)
		if err != nil {
			return 0, err
		}
		mean += chance.Odds() * win
	}
	return mean, nil
}
