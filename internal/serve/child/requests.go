package child

import (
	"cmp"
	"context"
	"fmt"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/serve/protocol"
)

// requests are for the Python package alone, which carries its own copy of the program. So they can change freely.
var requests = map[string]protocol.Request{
	"_settings":  settingLines,
	"_position":  position,
	"_values":    values(false),
	"_estimates": values(true),
	"_step":      step,
}

// settingLines gives the lines that would bring another engine to these settings, parted by "|".
func settingLines(_ context.Context, e *engine.Engine, s protocol.Settings, _ string) (string, error) {
	p := s.Player
	lines := fmt.Sprintf("rules %s|level %s|noise %v|depth %d|time %v", e.Rules(), cmp.Or(p.Level, engine.Hard), p.Noise, p.Limits.Depth, p.Limits.Time)
	if s.Seed != nil {
		lines += fmt.Sprint("|seed ", *s.Seed)
	}
	return lines, nil
}

// position gives a position in its usual spelling, then "|", and the cones' score if the game is over.
func position(_ context.Context, e *engine.Engine, _ protocol.Settings, text string) (string, error) {
	s, err := parseState(e, text)
	if err != nil || s.Step() != game.Over {
		return s.String() + "|", err
	}
	return fmt.Sprint(s, "|", s.Score(game.First)), nil
}

func parseState(e *engine.Engine, text string) (game.Senet, error) {
	rules, ok := e.Rules().Senet()
	if !ok {
		return game.Senet{}, badinput.Errorf("mehen is not played on the thirty squares: use best, after and analyze")
	}
	p, err := rules.ParsePosition(text)
	return game.Senet{Game: rules, Position: p}, err
}

// glance returns the limits of a request that is made by the thousand.
func glance(s protocol.Settings) engine.Limits {
	return engine.Limits{Depth: cmp.Or(s.Player.Limits.Depth, 1)}
}
