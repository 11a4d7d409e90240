package mehen

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// String writes the position as "10:3/14:4 lioness": the space and reserve of the
// lion, then of the lioness, then who hides.
func (p Position) String() string {
	lion, lioness := p.Runner(Lion), p.Runner(Lioness)
	return fmt.Sprintf("%d:%d/%d:%d %s", lion.Space, lion.Reserve, lioness.Space, lioness.Reserve, p.Turn)
}

var positionShape = regexp.MustCompile(`^(?:lion[ :=]*)?(\d+) *: *(\d+)[ ,;]*/ *(?:lioness[ :=]*)?(\d+) *: *(\d+)[ ,;]*(.*?)[ ,;]*$`)

// ParsePosition reads a position as people type it, or "start". Its error names
// what is impossible or ambiguous.
func ParsePosition(text string) (Position, error) {
	text, err := usertext.Tidy("position", text)
	if err != nil {
		return Position{}, err
	}
	if strings.Trim(text, " ,;") == "start" {
		return Start(), nil
	}
	match := positionShape.FindStringSubmatch(text)
	if match == nil {
		return Position{}, badinput.Errorf("%s does not give SPACE:RESERVE for the lion and the lioness, as in 10:3/14:4 lioness", usertext.Quote(text))
	}
	lion, err := parseRunner(Lion, match[1], match[2])
	if err != nil {
		return Position{}, err
	}
	lioness, err := parseRunner(Lioness, match[3], match[4])
	if err != nil {
		return Position{}, err
	}
	var p Position
	switch match[5] {
	case "lion":
		p = Position{lion, lioness, Lion}
	case "lioness":
		p = Position{lioness, lion, Lioness}
	case "":
		return Position{}, badinput.Errorf("no side to hide: end the position with lion or lioness")
	default:
		return Position{}, badinput.Errorf("%s is not the side to hide, which is lion or lioness", usertext.Quote(match[5]))
	}
	if err := p.Check(); err != nil {
		return Position{}, err
	}
	return p, nil
}

func parseRunner(side Side, spaceText, reserveText string) (Runner, error) {
	space, err := strconv.ParseUint(spaceText, 10, 8)
	if err != nil {
		return Runner{}, badSpace(side, usertext.Quote(spaceText))
	}
	reserve, err := strconv.ParseUint(reserveText, 10, 8)
	if err != nil {
		return Runner{}, badReserve(side, usertext.Quote(reserveText))
	}
	return Runner{uint8(space), uint8(reserve)}, nil
}

func badSpace(side Side, space any) error {
	return badinput.Errorf("the %s is on space %v, but spaces are numbered 1 to %d", side, space, Head)
}

func badReserve(side Side, reserve any) error {
	return badinput.Errorf("the %s has a reserve of %v, but the most is %d", side, reserve, MaxReserve)
}

// Check returns an error that names the cause if no game can be in position p.
func (p Position) Check() error {
	if p.Turn > Lioness {
		return badinput.Errorf("side %d is neither lion nor lioness", p.Turn)
	}
	for _, side := range [...]Side{Lion, Lioness} {
		if runner := p.Runner(side); runner.Space < 1 || runner.Space > Head {
			return badSpace(side, runner.Space)
		} else if runner.Reserve > MaxReserve {
			return badReserve(side, runner.Reserve)
		}
	}
	if p.hiderWon() && p.guesserWon() {
		return badinput.Errorf("both sides have won, but the game ends at the first marble on the head or empty reserve")
	}
	return nil
}

// ParseChoice reads a number of marbles that can be hidden, or guessed, in p.
func (p Position) ParseChoice(text string) (int, error) {
	text, err := usertext.Tidy("number", text)
	if err != nil {
		return 0, err
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > p.Choices() {
		return 0, badinput.Errorf("%s is illegal: the %s can hide from 1 to %d", usertext.Quote(text), p.Turn, p.Choices())
	}
	return number, nil
}
