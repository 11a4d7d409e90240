package senet

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// String writes the move as "9-11", "1x4", "28-off" or "pass".
func (m Move) String() string {
	from := strconv.Itoa(int(m.From))
	switch {
	case m == Pass:
		return "pass"
	case m.To == Off:
		return from + "-off"
	case m.Hit:
		return from + "x" + strconv.Itoa(int(m.To))
	}
	return from + "-" + strconv.Itoa(int(m.To))
}

var moveShape = regexp.MustCompile(`^(\d+) *(?:-+>?|x) *(\d+|off|water)$`)

// ParseMove reads a move as people type it and returns it if it is legal in p
// with throw t. If t is 0 it finds the throw, provided that only one fits.
func (r Rules) ParseMove(p Position, t Throw, text string) (Throw, Move, error) {
	typed, err := parseMoveShape(text)
	if err != nil {
		return 0, Pass, err
	}
	if p.Over() {
		return 0, Pass, badinput.Errorf("%s comes after the end of the game", typed)
	}
	if typed.To == r.Exit() {
		typed.To = Off
	}
	typed.Hit = typed != Pass && p.Theirs.Has(typed.To)

	fits := slices.DeleteFunc(r.throwsOf(p, typed), func(fit Throw) bool { return t != 0 && fit != t })
	switch {
	case len(fits) == 0:
		return 0, Pass, r.illegal(p, t, typed)
	case len(fits) == 1:
		return fits[0], typed, nil
	case r.Lost(p, fits[0]):
		return 0, Pass, badinput.Errorf("pass needs its throw, as in %d:pass, since a %s is lost here", fits[0], usertext.List(fits))
	}
	return 0, Pass, badinput.Errorf("%s needs its throw, as in %d:%[1]s, since a %[3]s allows it here", typed, fits[0], usertext.List(fits))
}

func parseMoveShape(text string) (Move, error) {
	text, err := usertext.Tidy("move", text)
	if err != nil || text == "pass" {
		return Pass, err
	}
	match := moveShape.FindStringSubmatch(text)
	if match == nil {
		return Pass, badinput.Errorf("%s is not a move: write 9-11, 1x4, 28-off or pass", usertext.Quote(text))
	}
	var m Move
	if m.From, err = parseSquare(match[1]); err != nil {
		return Pass, err
	}
	switch match[2] {
	case "off":
		m.To = Off
	case "water":
		m.To = Water
	default:
		m.To, err = parseSquare(match[2])
	}
	return m, err
}

// illegal says what could have been played in place of m.
func (r Rules) illegal(p Position, t Throw, m Move) error {
	var all []Move
	for _, chance := range r.Chances() {
		moves := r.Moves(p, chance.Throw)
		if chance.Throw == t || t == 0 && chance.Throw == m.Distance() {
			if r.Lost(p, chance.Throw) {
				return badinput.Errorf("%s is illegal: with a %d the %s have no legal move, and must pass", m, chance.Throw, p.Turn)
			}
			return badinput.Errorf("%s is illegal: with a %d the legal moves for %s are %s", m, chance.Throw, p.Turn, usertext.List(moves))
		}
		for _, move := range moves {
			if !r.Lost(p, chance.Throw) && !slices.Contains(all, move) {
				all = append(all, move)
			}
		}
	}
	if t != 0 {
		return r.CheckThrow(t)
	}
	if all == nil {
		all = []Move{Pass}
	}
	return badinput.Errorf("%s is illegal with every throw: the legal moves for %s are %s", m, p.Turn, usertext.List(all))
}
