package match

import (
	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

// Result is the outcome of a duel. It marshals to the object that `analyze match --json`
// prints. A draw, or a game that was stopped, counts as half a win.
type Result struct {
	Rules   game.Rules `json:"rules"`
	Players [2]string  `json:"players"`
	Seed    uint64     `json:"seed"`
	Games   int        `json:"games"`

	Win       float64 `json:"win"`        // the first player's share
	Margin    float64 `json:"margin"`     // of Win, at 95%
	OpenerWin float64 `json:"opener_win"` // the share of cones or the lion, whoever played them
	Draws     int     `json:"draws"`
	Stopped   int     `json:"stopped"`

	// Means for a game, both sides together. Moves leaves out lost throws; Swaps counts
	// captures in Bell's game.
	Moves      float64 `json:"moves"`
	Swaps      float64 `json:"swaps"`
	Water      float64 `json:"water"`
	LostThrows float64 `json:"lost_throws"`

	FewestMoves int `json:"fewest_moves"`
	MostMoves   int `json:"most_moves"`

	// PointsLost is each player's, a game, over the share Graded of the choices that the
	// tables could judge. It is absent if they could judge none.
	PointsLost []float64 `json:"points_lost,omitempty"`
	Graded     float64   `json:"graded"`
}

// tally sums games in the order in which they were dealt.
type tally struct {
	games, draws, stopped int
	score, openerScore    float64
	pairs                 sample
	firstOfPair           float64

	moves, swaps, water, lostThrows int
	fewestMoves, mostMoves          int

	lost            [2]float64
	choices, graded int
}

func (t *tally) add(g *played) {
	score := g.score
	if g.opener == 0 {
		t.firstOfPair = score
	} else {
		score = 1 - score
		t.pairs.add((t.firstOfPair + score) / 2)
	}
	t.games++
	t.score += score
	t.openerScore += g.score
	if g.stopped {
		t.stopped++
	} else if g.score == 0.5 {
		t.draws++
	}

	t.lost[g.opener] += g.lost[game.First]
	t.lost[1-g.opener] += g.lost[game.Second]
	t.choices += g.choices
	t.graded += g.graded
	t.countTurns(g)
}

func (t *tally) countTurns(g *played) {
	rules, _ := g.record.Start.Rules().Senet()
	moves := len(g.record.Turns)
	for _, turn := range g.record.Turns {
		switch second := turn[1]; {
		case second == game.Action{}:
			t.lostThrows++
			moves--
		case second.Move.Hit:
			t.swaps++
		case second.Move.To == senet.Water && !rules.Squares().Has(senet.Water):
			t.water++
		}
	}
	t.moves += moves
	t.mostMoves = max(t.mostMoves, moves)
	if t.games == 1 || moves < t.fewestMoves {
		t.fewestMoves = moves
	}
}

func (t *tally) result() *Result {
	// One pair won and one lost are added, so that a short run of like results does not
	// pass for certainty.
	pairs := t.pairs
	pairs.add(0)
	pairs.add(1)

	games := float64(t.games)
	r := &Result{
		Games: t.games, Win: t.score / games, Margin: pairs.margin(), OpenerWin: t.openerScore / games,
		Draws: t.draws, Stopped: t.stopped, FewestMoves: t.fewestMoves, MostMoves: t.mostMoves,
		Moves: float64(t.moves) / games, Swaps: float64(t.swaps) / games,
		Water: float64(t.water) / games, LostThrows: float64(t.lostThrows) / games,
	}
	if t.graded > 0 {
		graded := min(games, GradedGames)
		r.PointsLost = []float64{100 * t.lost[0] / graded, 100 * t.lost[1] / graded}
		r.Graded = float64(t.graded) / float64(t.choices)
	}
	return r
}
