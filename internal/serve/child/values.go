package child

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/serve/protocol"
	"github.com/senet/senet/internal/tables/solver"
	"github.com/senet/senet/senet"
)

// values answers a list of boards with a little-endian float64 for each. Both lists are in base 64. A board is the
// thrower's squares and then the other side's, each 32 bits with square 1 first. An error begins with the board's index.
func values(estimate bool) protocol.Request {
	return func(ctx context.Context, e *engine.Engine, settings protocol.Settings, text string) (string, error) {
		rules, ok := e.Rules().Senet()
		if !ok || rules.Scored() {
			return "", badinput.Errorf("%s has no values, since a board alone does not give its position", e.Rules())
		}
		data, err := base64.StdEncoding.DecodeString(text)
		if err != nil || len(data)%8 != 0 {
			return "", badinput.Errorf("give boards of 8 bytes in base 64")
		}
		for i := range len(data) / 8 {
			board := bits.Reverse64(binary.BigEndian.Uint64(data[8*i:]))
			s := game.Senet{Game: rules, Position: senet.Position{Mine: senet.Bitboard(board) << 1, Theirs: senet.Bitboard(board>>32) << 1}}
			value, err := e.Value(ctx, s, glance(settings))
			if err == nil && !value.Exact && !estimate {
				err = lacking(s)
			}
			if err != nil {
				return "", fmt.Errorf("board %d, which is %s with the thrower as cones: %w", i, s, err)
			}
			binary.LittleEndian.PutUint64(data[8*i:], math.Float64bits(value.Win))
		}
		return base64.StdEncoding.EncodeToString(data), nil
	}
}

func lacking(s game.Senet) error {
	command, err := solver.Command(s.Game, s.Position)
	if err != nil {
		return fmt.Errorf("%w: %w; give estimate=True", engine.ErrNoTable, err)
	}
	return fmt.Errorf("%w: run `%s --db DIR` and open the engine with db=DIR, or give estimate=True", engine.ErrNoTable, command)
}
