package duel

import (
	"context"
	"fmt"

	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/learn/race"
)

// A match that tries a network has a pair of games for every so many that trained it, within these limits.
// So however slow a game is, its trials take a small share of the time.
const trainedAPair, fewestPairs, mostPairs = 20, 10, 500

func pairsAfter(trained int64) int {
	return int(min(max(trained/trainedAPair, fewestPairs), mostPairs))
}

// Compare plays one network against another by their true chances, with the luck taken out.
func (a Arena) Compare(ctx context.Context, challenger, holder *nn.Network, trained int64) (Result, error) {
	patient := &race.Press{}
	return a.play(ctx, match{
		name: "against the network in use", players: [2]Player{pressing(challenger, a.Rules, patient), pressing(holder, a.Rules, patient)},
		pairs: min(4*pairsAfter(trained), mostPairs), referee: challenger,
	})
}

// shares are those that an opponent may give to the race. Each costs more against best play than the last.
var shares = []float64{race.Slight, 0.05, 0.1, 0.2, 0.35}

// A game drags if it is longer than shortGame, and than dragging times one between positional players.
const shortGame, dragging = 270, 1.35

// Tune returns the least share for the race under which a network's games do not drag, and it beats random
// moves as often as level positional does. If none is enough, it is that of level hard.
func (a Arena) Tune(ctx context.Context, network *nn.Network, trained int64) (float64, error) {
	pairs, level := pairsAfter(trained), positional(a.Rules)
	trial := func(name string, player Player) (itself, weak Result, err error) {
		if itself, err = a.play(ctx, match{name: name + " against itself", players: [2]Player{player, player}, pairs: pairs/8 + 1, deal: "tuning"}); err == nil {
			weak, err = a.play(ctx, match{name: name + " against random", players: [2]Player{player, random}, pairs: pairs, deal: "tuning"})
		}
		return itself, weak, err
	}
	usual, mark, err := trial("positional", level)
	if err != nil {
		return 0, err
	}
	for _, share := range shares {
		itself, weak, err := trial(fmt.Sprintf("pressing by %v", share), pressing(network, a.Rules, race.NewPress(a.Rules, share)))
		if err != nil || itself.Moves <= max(shortGame, dragging*usual.Moves) && weak.Win >= mark.Win {
			return share, err
		}
	}
	return race.Firm(a.Rules), nil
}

// A Report is how an opponent fares against two levels.
type Report struct {
	Press      float64 // its share
	Random     Result
	Positional Result
}

// Grade plays a portable network against them, on throws that had no part in its making.
func (a Arena) Grade(ctx context.Context, network *nn.Network, trained int64) (r Report, err error) {
	r.Press = network.Press.Share
	opponent, pairs := pressing(network, a.Rules, network.Press), pairsAfter(trained)
	if r.Random, err = a.play(ctx, match{name: "against random", players: [2]Player{opponent, random}, pairs: pairs}); err == nil {
		r.Positional, err = a.play(ctx, match{name: "against positional", players: [2]Player{opponent, positional(a.Rules)}, pairs: pairs})
	}
	return r, err
}
