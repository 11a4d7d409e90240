package terminal

import (
	"regexp"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// fallenSticks is four sticks as they lie, x for a painted side and o for a plain one, or 0
// for no painted side.
var fallenSticks = regexp.MustCompile(`^(?:[xo](?: ?[xo]){3}|0)\b`)

// throwWords holds, for each kind of lots, the question that asks for a throw and the help on answering it.
var throwWords = map[senet.Lots]struct{ question, help string }{
	senet.Sticks:    {"What do the sticks give", "Type a throw as its number, or as the sticks lie: xoxx, with x for a painted side."},
	senet.Die:       {"What does the die show", "Type the number that the die shows."},
	senet.OtherLots: {"What do the lots give", "Type a throw as its number."},
}

// parseThrow reads the throw of real sticks, or of a die. If a move follows it, or stands in its place,
// that is returned too, having been found legal.
func parseThrow(state game.State, line string) (throw game.Action, move string, err error) {
	if line, err = usertext.Tidy("throw", line); err != nil {
		return throw, "", err
	}
	if sticks := fallenSticks.FindString(line); sticks != "" && state.Rules().Lots() == senet.Sticks {
		painted := uint64(1)<<strings.Count(sticks, "x") - 1
		line = state.Rules().ThrowOf(painted).String() + line[len(sticks):]
	}
	if bareMove.MatchString(line) {
		turn, err := game.ParseTurn(state, line)
		return turn[0], line, err
	}
	number, move, _ := strings.Cut(strings.Replace(line, ":", " ", 1), " ")
	if throw, err = state.ParseAction(number); err != nil {
		return throw, "", err
	}
	if move = strings.TrimSpace(move); move != "" {
		_, err = parseChoice(state.Apply(throw), move)
	}
	return throw, move, err
}

var bareMove = regexp.MustCompile(`^\d+ *[-x]`)

// takeThrow is parseThrow at the prompt, where the move is kept for the next question.
func (s *session) takeThrow(line string) (game.Action, error) {
	throw, move, err := parseThrow(s.state, line)
	switch {
	case err != nil:
	case move != "" && !s.isPerson(s.state.Actor()):
		err = badinput.Errorf("the computer chooses its own move: type only its throw")
	case !mustPass(s.state.Apply(throw)):
		s.typedAhead = move
	}
	return throw, err
}
