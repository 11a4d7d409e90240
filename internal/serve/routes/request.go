package routes

import (
	"bytes"
	"context"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/endless"
	"github.com/senet/senet/internal/text/record"
)

// The most turns that a game may have.
const (
	MaxRecordTurns = 2000             // for the API to review it
	maxPageTurns   = endless.MaxTurns // for the page, which must open whatever was played on it
)

// RulesQuery is the part of a request that names its rules. huma fills only the embedded
// types that are exported.
type RulesQuery struct {
	Rules string `query:"rules" example:"standard" doc:"A name, such as standard, common, kendall or bell, and any options; the command senet rules lists them. By default, the server's --rules."`
}

// Or returns the rules that are named, or else the fallback.
func (q RulesQuery) Or(fallback game.Rules) (game.Rules, error) {
	if q.Rules == "" {
		return fallback, nil
	}
	return game.ParseRules(q.Rules)
}

func (q RulesQuery) rules(s *Service) (game.Rules, error) { return q.Or(s.own.Rules()) }

// PositionQuery is the part of a request that names a position.
type PositionQuery struct {
	Position string `query:"position" required:"true" example:"20,24,26/22,25,28 c" doc:"A position, or start."`
	RulesQuery
}

func (q PositionQuery) state(s *Service) (game.State, error) {
	rules, err := q.rules(s)
	if err != nil {
		return nil, err
	}
	return rules.ParsePosition(q.Position)
}

// toChoice takes a position to the choice that a throw, hide or guess names. A finished game
// stays as it is.
func toChoice(state game.State, cue string) (game.State, error) {
	if state.Step() == game.Over {
		return state, nil
	}
	return state.ParseCue(cue)
}

type recordRequest struct {
	RulesQuery
	Game    int    `query:"game" minimum:"1" doc:"Which game, if the text holds several."`
	RawBody []byte `contentType:"text/plain"`
}

// read returns the game asked for. Reading all that the text holds is work enough
// to wait for a slot.
func (r *recordRequest) read(ctx context.Context, s *Service, maxTurns int) (played *record.Record, err error) {
	rules, err := r.rules(s)
	if err != nil {
		return nil, err
	}
	err = s.gate(ctx, func(context.Context) error {
		games := 0
		for one, err := range record.Read(textfile.Decode(bytes.NewReader(r.RawBody)), rules) {
			if games++; games == max(r.Game, 1) {
				if played = one; err != nil {
					return err
				}
			}
		}
		switch {
		case played == nil:
			return badinput.Errorf("there is no game %d: the text holds %d", r.Game, games)
		case r.Game == 0 && games > 1:
			return badinput.Errorf("the text holds %d games: choose one, as in game=1", games)
		case len(played.Turns) > maxTurns:
			return badinput.Errorf("the game has %d turns; the limit is %d", len(played.Turns), maxTurns)
		}
		return nil
	})
	return played, err
}
