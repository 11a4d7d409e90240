package match

import "github.com/senet/senet/game"

// Result is the outcome of a duel. It marshals to the object that `analyze match --json`
// prints. A draw, or a game that was stopped, counts as half a win.
type Result struct {
	Rules   game.Rules `json:"rules"`
	Players [2]string  `json:"players"`
	Seed    uint64     `json:"seed"`
	Games   int        `json:"games"`
	Network string     `json:"network,omitempty"` // a player's, if it is borrowed

	// A duel that was cut short is Partial. Every figure is then of the Games that were finished.
	Partial      bool `json:"partial,omitempty"`
	PlannedGames int  `json:"planned_games,omitempty"`

	Win          float64 `json:"win"`        // the first player's share
	Margin       float64 `json:"margin"`     // of Win, at 95%
	OpenerWin    float64 `json:"opener_win"` // the share of cones or the lion, whoever played them
	OpenerMargin float64 `json:"opener_margin"`
	Draws        int     `json:"draws"`
	Stopped      int     `json:"stopped"`

	// Means for a game, both sides together. Moves leaves out lost throws, but not a pass
	// by choice. Swaps counts captures and bumps, and Water the falls of bumped pieces too.
	Moves      float64 `json:"moves"`
	Swaps      float64 `json:"swaps"`
	Water      float64 `json:"water"`
	LostThrows float64 `json:"lost_throws"`

	// Their 95% margins, absent where the games are too few or too alike to give one.
	MovesMargin      float64 `json:"moves_margin,omitempty"`
	SwapsMargin      float64 `json:"swaps_margin,omitempty"`
	WaterMargin      float64 `json:"water_margin,omitempty"`
	LostThrowsMargin float64 `json:"lost_throws_margin,omitempty"`

	FewestMoves int `json:"fewest_moves"`
	MostMoves   int `json:"most_moves"`

	// PointsLost is each player's loss in its own games, in points a game, over the share
	// Graded of the choices that the tables could judge. It is absent if they could judge none.
	PointsLost       []float64 `json:"points_lost,omitempty"`
	PointsLostMargin []float64 `json:"points_lost_margin,omitempty"` // 0 where the games are too few
	Graded           float64   `json:"graded"`

	Paired bool `json:"paired"` // each two games shared their sticks
}

// tally sums games in the order in which they were dealt.
type tally struct {
	games, draws, stopped int
	score, openerScore    paired

	moves, swaps, water, lostThrows paired
	fewestMoves, mostMoves          int

	lost            [2]paired // in points
	choices, graded int
}

func (t *tally) add(g *Game) {
	t.games++
	t.score.add([2]float64{g.Score, 1 - g.Score}[g.opener])
	t.openerScore.add(g.Score)
	if g.Stopped {
		t.stopped++
	} else if g.Score == 0.5 {
		t.draws++
	}

	t.lost[g.opener].add(100 * g.lost[game.First])
	t.lost[1-g.opener].add(100 * g.lost[game.Second])
	t.choices += g.choices
	t.graded += g.graded
	t.countTurns(g)
}

func (t *tally) countTurns(g *Game) {
	moves := g.Moves()
	t.moves.add(float64(moves))
	t.swaps.add(float64(g.Swaps))
	t.water.add(float64(g.Water))
	t.lostThrows.add(float64(g.LostThrows))
	t.mostMoves = max(t.mostMoves, moves)
	if t.games == 1 || moves < t.fewestMoves {
		t.fewestMoves = moves
	}
}

func (t *tally) result() *Result {
	r := &Result{Games: t.games, Draws: t.draws, Stopped: t.stopped, FewestMoves: t.fewestMoves, MostMoves: t.mostMoves}
	r.Win, r.Margin = t.score.share()
	r.OpenerWin, r.OpenerMargin = t.openerScore.share()
	r.Moves, r.MovesMargin = t.moves.count()
	r.Swaps, r.SwapsMargin = t.swaps.count()
	r.Water, r.WaterMargin = t.water.count()
	r.LostThrows, r.LostThrowsMargin = t.lostThrows.count()
	if t.graded > 0 {
		for _, lost := range t.lost {
			mean, margin := lost.count()
			r.PointsLost, r.PointsLostMargin = append(r.PointsLost, mean), append(r.PointsLostMargin, margin)
		}
		r.Graded = float64(t.graded) / float64(t.choices)
	}
	return r
}
