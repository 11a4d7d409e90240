package terminal

import (
	"context"
	"fmt"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/reason"
	"github.com/senet/senet/internal/text/record"
)

func (s *session) hint(ctx context.Context) error {
	analysis, err := s.engine.Analyze(ctx, s.state, s.Limits)
	if err != nil {
		return err
	}
	win, odds := analysis.Win, analysis.Hide
	if s.state.Step() == game.Guess {
		win, odds = 1-win, analysis.Guess
	}
	side := s.state.Rules().SideName(s.state.Actor())
	if s.state.Step() != game.Move {
		s.say("The chance of the %s is %s.", side, chancetext.Percent(win, analysis.Exact))
		for i, share := range odds {
			s.say("  %s %d  %7s of the time", s.state.Step(), i+1, chancetext.Percent(share, analysis.Exact))
		}
		return nil
	}
	const layout = "  %-7s %8s %7s  %s"
	s.say(layout, "Move", "Chance", "Loss", "(for the "+side+"; ~ marks an estimate)")
	before := s.record.End()
	for _, move := range analysis.Throws[0].Moves {
		why := reason.Turn(before, game.Turn{s.opened, move.Action})
		s.say("%s", strings.TrimRight(fmt.Sprintf(layout, move.Move, chancetext.Percent(move.Win, move.Exact), chancetext.Points(move.Loss, move.Exact), why), " "))
	}
	if analysis.Network != "" {
		s.say("  %s\n  %s", chancetext.Borrowed(analysis.Network), chancetext.Fit(analysis.Rules))
	}
	return nil
}

// confirm lets an action pass unless a review would call it a blunder, and the person
// then thinks better of it.
func (s *session) confirm(ctx context.Context, action game.Action) (bool, error) {
	turn := game.Turn{s.opened, action}
	if s.state.Step() == game.Hide {
		turn[0] = action // the guess is a stand-in: each number is graded on its own
	}
	graded, err := review.Game(ctx, s.engine, &record.Record{Start: s.record.End(), Turns: []game.Turn{turn}}, s.Limits)
	if err != nil {
		return false, err
	}
	for _, mistake := range graded.Mistakes() {
		if mistake.Grade == review.Blunder && mistake.By == s.state.Rules().SideName(s.state.Actor()) {
			answer, err := s.read(fmt.Sprintf("%s It gives up %s points. Play it anyway? [y/N]",
				s.pen.Paint(render.Alarm, "That is a blunder."), chancetext.Points(mistake.Cost, mistake.Exact)), false)
			return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes"), err
		}
	}
	return true, nil
}

func (s *session) review(ctx context.Context) error {
	graded, err := review.Game(ctx, s.engine, s.tagged(), s.Limits)
	if err != nil {
		return err
	}
	return graded.WriteSummary(s.console.Out, bool(s.pen))
}
