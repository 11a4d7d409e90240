package protocol

import (
	"strconv"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/tables/lookahead"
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
	var step lookahead.Step
	var reply strings.Builder
	step.Expand(rules, p)
	for i, throw := range step.Throws() {
		if i > 0 {
			reply.WriteString(" | ")
		}
		reply.WriteString(strconv.Itoa(int(throw.Weight)))
		separator := ": "
		for _, after := range step.Positions[throw.First:throw.End] {
			reply.WriteString(separator)
			reply.WriteString(rules.Format(after))
			separator = "; "
		}
	}
	return reply.String(), nil
}
