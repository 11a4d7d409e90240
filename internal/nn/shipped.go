package nn

import (
	_ "embed"
	"sync"

	"github.com/senet/senet/senet"
)

// docs/training.md gives the command that made each of these.
var (
	//go:embed shipped/standard.net
	standardFile []byte
	//go:embed shipped/backward.net
	backwardFile []byte
	//go:embed shipped/seven.net
	sevenFile []byte
	//go:embed shipped/bell.net
	bellFile []byte

	standard, backward, seven, bell = onDemand(standardFile), onDemand(backwardFile), onDemand(sevenFile), onDemand(bellFile)
)

func onDemand(file []byte) func() *Network {
	return sync.OnceValue(func() *Network {
		n, err := Decode(file)
		if err != nil {
			panic("nn: a shipped network " + err.Error())
		}
		return n
	})
}

// Shipped returns the embedded network whose rules are nearest to these. Callers
// share it, and must not change it.
func Shipped(rules senet.Rules) *Network {
	switch {
	case rules.Game() == senet.Bell:
		return bell()
	case rules.Game() == senet.Seven: // no other network has seen six pieces a side
		return seven()
	case rules.Backward():
		return backward()
	}
	return standard()
}
