package protocol

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/tables/lookahead"
)

var sides = map[string]game.Side{
	"c": game.First, "cone": game.First, "cones": game.First,
	"s": game.Second, "spool": game.Second, "spools": game.Second,
}

func (s *Session) pick(ctx context.Context, text string) (string, error) {
	number, err := among(ctx, s, text, s.engine.Pick)
	return strconv.Itoa(number), err
}

func (s *Session) scores(ctx context.Context, text string) (string, error) {
	scores, err := among(ctx, s, text, s.engine.Scores)
	words := make([]string, len(scores))
	for i, score := range scores {
		words[i] = strconv.FormatFloat(score, 'f', -1, 64)
	}
	return strings.Join(words, " "), err
}

// among reads "SIDE POSITION; POSITION; …", which may end with a semicolon, and has the engine judge them.
func among[T any](ctx context.Context, s *Session, text string,
	judge func(context.Context, game.Side, []game.State, engine.Player, *rand.Rand) (T, error),
) (none T, err error) {
	first, list, found := strings.Cut(text, " ")
	if !found {
		return none, badinput.Errorf("give the side, c or s, and then positions with ; between them")
	}
	word, err := usertext.Tidy("side", first)
	if err != nil {
		return none, err
	}
	side, known := sides[word]
	if !known {
		return none, badinput.Errorf("%s is not a side: begin with c for cones or s for spools", usertext.Quote(first))
	}
	var states []game.State
	for position := range strings.SplitSeq(strings.TrimSuffix(list, ";"), ";") {
		state, err := s.engine.Rules().ParsePosition(position)
		if err != nil && s.engine.HasOpponentFile() && cmp.Or(s.settings.Player.Level, engine.Hard) == engine.Hard {
			state, err = game.FromSenet(lookahead.AnyBoard).ParsePosition(position)
		}
		if err != nil {
			return none, fmt.Errorf("position %d: %w", len(states), err)
		}
		states = append(states, state)
	}
	var random *rand.Rand
	if s.settings.Seed != nil {
		random = seeded.Rand(*s.settings.Seed, side, states)
	}
	return judge(ctx, side, states, s.settings.Player, random)
}
