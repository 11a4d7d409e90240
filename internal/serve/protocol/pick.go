package protocol

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/seeded"
	"github.com/senet/senet/internal/base/usertext"
)

var sides = map[string]game.Side{
	"c": game.First, "cone": game.First, "cones": game.First,
	"s": game.Second, "spool": game.Second, "spools": game.Second,
}

// pick answers "SIDE POSITION; POSITION; …", which may end with a semicolon.
func (s *Session) pick(ctx context.Context, text string) (string, error) {
	first, list, found := strings.Cut(text, " ")
	if !found {
		return "", badinput.Errorf("give the side, c or s, and then positions with ; between them")
	}
	word, err := usertext.Tidy("side", first)
	if err != nil {
		return "", err
	}
	side, known := sides[word]
	if !known {
		return "", badinput.Errorf("%s is not a side: begin with c for cones or s for spools", usertext.Quote(first))
	}
	var states []game.State
	for position := range strings.SplitSeq(strings.TrimSuffix(list, ";"), ";") {
		state, err := s.engine.Rules().ParsePosition(position)
		if err != nil {
			return "", fmt.Errorf("position %d: %w", len(states), err)
		}
		states = append(states, state)
	}
	var random *rand.Rand
	if s.settings.Seed != nil {
		random = seeded.Rand(*s.settings.Seed, side, states)
	}
	number, err := s.engine.Pick(ctx, side, states, s.settings.Player, random)
	return strconv.Itoa(number), err
}
