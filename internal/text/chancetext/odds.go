package chancetext

import (
	"fmt"

	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

// Throw writes a throw with how often it comes, as in "2 (6 in 16)".
func Throw(rules game.Rules, throw int) string {
	board, _ := rules.Senet()
	return fmt.Sprintf("%d (%d in %d)", throw, board.Weight(senet.Throw(throw)), board.Chances()[0].Total)
}
