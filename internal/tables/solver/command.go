package solver

import (
	"fmt"

	"github.com/senet/senet/senet"
)

// Command returns the command that builds the tables for a position whose game is not over.
func Command(rules senet.Rules, p senet.Position) string {
	command := "solve --full"
	if pieces := p.Occupied().Count(); pieces < 2*rules.Pieces() {
		command = fmt.Sprint("solve --pieces ", pieces)
	}
	if rearmost := p.Occupied().Lowest(); rearmost > 1 && ByParts(rules) {
		command += fmt.Sprint(" --from-square ", rearmost)
	}
	if rules != (senet.Rules{}) {
		command += " --rules " + rules.String()
	}
	return command
}
