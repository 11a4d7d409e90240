package solver

import (
	"fmt"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// Command returns the command that builds the tables for a position whose game is not over, or why none can.
func Command(rules senet.Rules, p senet.Position) (string, error) {
	if _, err := Plainly(rules, index.Of(rules, p)); err != nil {
		return "", err
	}
	command := "solve --full"
	if pieces := p.Occupied().Count(); pieces < 2*rules.Pieces() {
		command = fmt.Sprint("solve --pieces ", pieces)
	}
	if rearmost := p.Occupied().Lowest(); rearmost > 1 && ByParts(rules) {
		command += fmt.Sprint(" --from-square ", rearmost)
	}
	if rules != (senet.Rules{}) {
		command += " --rules " + rules.Short()
	}
	return command, nil
}
