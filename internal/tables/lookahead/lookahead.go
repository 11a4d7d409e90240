// Package lookahead is one throw of expectimax, by the rules in package senet alone, for
// the search, training and stored values. It shares nothing with the solver's kernels, and
// so can check them.
package lookahead

import "github.com/senet/senet/senet"

// Values gives the thrower's chance in any position, finished or not.
type Values func(senet.Position) (float64, error)

// Step returns the children of p with their values, and the best of each throw chosen.
func (v Values) Step(rules senet.Rules, p senet.Position) (s Step, err error) {
	err = v.Fill(&s, rules, p)
	return s, err
}

// Fill is Step, into one that the caller has.
func (v Values) Fill(s *Step, rules senet.Rules, p senet.Position) (err error) {
	s.Expand(rules, p)
	for i := range s.Count {
		if s.Wins[i], err = v(s.Positions[i]); err != nil {
			return err
		}
	}
	s.Choose()
	return nil
}

// Best returns the best move for a throw and the mover's chance after it.
func (v Values) Best(rules senet.Rules, p senet.Position, t senet.Throw) (best senet.Move, win float64, err error) {
	s, err := v.Step(rules, p)
	for _, throw := range s.Throws() {
		if throw.Throw == t && err == nil {
			best, win = s.Moves[throw.Best], s.Win(throw.Best)
		}
	}
	return best, win, err
}

// Mean returns the chance after the best move, averaged over the throws. Under exact
// values it is the position's own.
func (v Values) Mean(rules senet.Rules, p senet.Position) (float64, error) {
	s, err := v.Step(rules, p)
	if err != nil {
		return 0, err
	}
	return s.Mean(), nil
}
