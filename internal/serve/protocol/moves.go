package protocol

import (
	"strconv"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// moves answers with each throw's weight and the positions that it can lead to, as an app's own program does.
func (s *Session) moves(text string) (string, error) {
	rules, ok := s.engine.Rules().Senet()
	if !ok || rules.Scored() {
		return "", badinput.Errorf("%s has no reply to moves, since it is not won by bearing off every piece", s.engine.Rules())
	}
	p, err := rules.ParsePosition(text)
	if err != nil {
		return "", err
	}
	if p.Over() {
		return "", game.ErrOver
	}
	return listMoves(rules, p,
		func(c senet.Chance) string { return strconv.Itoa(int(c.Weight)) },
		func(senet.Move) string { return "" }), nil
}

// legal is moves with each throw's number and odds, and each move's name.
func (s *Session) legal(text string) (string, error) {
	rules, ok := s.engine.Rules().Senet()
	if !ok {
		return "", badinput.Errorf("mehen has no throws or moves to list: a side hides or guesses a number")
	}
	p, err := rules.ParsePosition(text)
	if err != nil || p.Over() {
		return "none", err
	}
	return listMoves(rules, p,
		func(c senet.Chance) string {
			return strconv.Itoa(int(c.Throw)) + " " + strconv.FormatFloat(c.Odds(), 'f', -1, 64)
		},
		func(m senet.Move) string { return m.String() + " " }), nil
}

// listMoves writes what each throw leads to, with something before each throw and each position.
func listMoves(rules senet.Rules, p senet.Position, heading func(senet.Chance) string, label func(senet.Move) string) string {
	var step lookahead.Step
	var reply strings.Builder
	step.Expand(rules, p)
	for i, throw := range step.Throws() {
		if i > 0 {
			reply.WriteString(" | ")
		}
		reply.WriteString(heading(throw.Chance))
		separator := ": "
		for child := throw.First; child < throw.End; child++ {
			reply.WriteString(separator)
			reply.WriteString(label(step.Moves[child]))
			reply.WriteString(rules.Format(step.Positions[child]))
			separator = "; "
		}
	}
	return reply.String()
}
