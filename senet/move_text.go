package senet

import (
	"regexp"
	"strconv"

	"github.com/senet/senet/internal/notation"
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
		return 0, Pass, notation.Errorf("%s comes after the end of the game", typed)
	}
	typed.Hit = typed != Pass && p.Theirs.Has(typed.To)

	var fits []Throw
	for _, chance := range r.Chances() {
		if t != 0 && t != chance.Throw {
			continue
		}
		for _, m := range r.Moves(p, chance.Throw) {
			if m == typed {
				fits = append(fits, chance.Throw)
			}
		}
	}
	switch len(fits) {
	case 0:
		return 0, Pass, r.illegal(p, t, typed)
	case 1:
		return fits[0], typed, nil
	}
	return 0, Pass, notation.Errorf("pass needs its throw, as in %d:pass, since a %s is lost here", fits[0], notation.List(fits))
}

func parseMoveShape(text string) (Move, error) {
	text, err := notation.Tidy("move", text)
	if err != nil || text == "pass" {
		return Pass, err
	}
	match := moveShape.FindStringSubmatch(text)
	if match == nil {
		return Pass, notation.Errorf("%s is not a move: write 9-11, 1x4, 28-off or pass", notation.Quote(text))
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
			if moves[0] == Pass {
				return notation.Errorf("%s is illegal: with a %d the %s have no legal move, and must pass", m, chance.Throw, p.Turn)
			}
			return notation.Errorf("%s is illegal: with a %d the legal moves for %s are %s", m, chance.Throw, p.Turn, notation.List(moves))
		}
		if moves[0] != Pass {
			all = append(all, moves...)
		}
	}
	if t != 0 {
		return notation.Errorf("the sticks cannot give a %d", t)
	}
	if all == nil {
		all = []Move{Pass}
	}
	return notation.Errorf("%s is illegal with every throw: the legal moves for %s are %s", m, p.Turn, notation.List(all))
}
