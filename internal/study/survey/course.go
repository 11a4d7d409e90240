package survey

import (
	"context"
	"math"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/spread"
	"github.com/senet/senet/internal/study/match"
)

// Course is how the games go. Each figure but hard's is from the games of best play.
type Course struct {
	// Draws is a share of the games, which takes in those that were Stopped at match.MaxTurns.
	Draws       float64 `json:"draws"`
	DrawsMargin float64 `json:"draws_margin"`
	Stopped     float64 `json:"stopped"`

	// The spread of Result.Moves. At least a tenth of the games take up to MovesP10, and so on.
	MovesSD     float64 `json:"moves_sd"`
	FewestMoves int     `json:"fewest_moves"`
	MovesP10    int     `json:"moves_p10"`
	MovesMedian int     `json:"moves_median"`
	MovesP90    int     `json:"moves_p90"`
	MostMoves   int     `json:"most_moves"`

	LeadChanges       float64 `json:"lead_changes"` // the mean of a game
	LeadChangesMargin float64 `json:"lead_changes_margin"`
	Comebacks         float64 `json:"comebacks"` // a share of the games
	ComebacksMargin   float64 `json:"comebacks_margin"`

	// HardMoves is Result.Moves for level hard against itself.
	HardMoves       float64 `json:"hard_moves"`
	HardMovesMargin float64 `json:"hard_moves_margin"`
	HardGames       int     `json:"hard_games"`
}

const (
	// A side takes the lead when its chance passes this, and keeps it until the other's does.
	leading = 0.55
	// A win is a comeback if the winner's chance was once below this.
	behind = 0.25
)

// Game is a game of best play, with how its chances went.
type Game struct {
	*match.Game
	Number      int  // from 1
	Exact       bool // the chances are
	LeadChanges int
	Lowest      [2]float64 // each side's least chance

	leader game.Side
	led    bool
}

// pass takes in the first side's chance at the next moment of the game.
func (g *Game) pass(first float64) {
	for side, chance := range [...]float64{first, 1 - first} {
		if g.Lowest[side] = min(g.Lowest[side], chance); chance > leading {
			if g.led && g.leader != game.Side(side) {
				g.LeadChanges++
			}
			g.leader, g.led = game.Side(side), true
		}
	}
}

// Winner returns the side that won, unless the game was drawn.
func (g Game) Winner() (side game.Side, won bool) {
	if g.Score < 0.5 {
		side = game.Second
	}
	return side, g.Score != 0.5
}

// Comeback reports whether the game was won from far behind.
func (g Game) Comeback() bool {
	winner, won := g.Winner()
	return won && g.Lowest[winner] < behind
}

// trace values a game at its start, after each turn, and at its end.
func trace(ctx context.Context, e *engine.Engine, played *match.Game) (Game, error) {
	g := Game{Game: played, Lowest: [2]float64{1, 1}}
	value := func(state game.State) error {
		v, err := e.Value(ctx, state, noSearch)
		if state.Origin().Actor() == game.Second {
			v.Win = 1 - v.Win
		}
		g.pass(v.Win)
		return err
	}
	if err := value(played.Start); err != nil {
		return g, err
	}
	// After a throw the value is that of the best move, which is the one made. That spares the network the other throws.
	for state, turn := range played.Played() {
		if err := value(state.Apply(turn[0])); err != nil {
			return g, err
		}
	}
	g.pass(played.Score)
	return g, nil
}

// follow plays the games of best play, and sets the figures that come from them.
func (s *surveyor) follow(ctx context.Context, best match.Player, each func(Game) error) error {
	duel := match.Duel{Players: [2]match.Player{best, best}, Start: s.Rules.Start()}
	var sum tally
	err := match.Rounds(ctx, s.stage(s.Games), 1,
		func(ctx context.Context, number, _ int) (Game, int, error) {
			played, err := duel.Game(ctx, s.Seed, number)
			if err != nil {
				return Game{}, 0, err
			}
			g, err := trace(ctx, s.engine, played)
			g.Number, g.Exact = number+1, s.Exact
			return g, len(g.Turns), err
		},
		func(_ int, g Game) error {
			if sum.add(g); each == nil {
				return nil
			}
			return each(g)
		})
	s.Moves, s.MovesMargin, s.Course = sum.moves.Mean, sum.moves.HalfWidth(), sum.course()
	return err
}

type tally struct {
	moves, leadChanges, comebacks, draws, stopped spread.Sample

	lengths [match.MaxTurns + 1]int // games, by their moves
}

func (t *tally) add(g Game) {
	_, won := g.Winner()
	t.moves.Add(float64(g.Moves()))
	t.leadChanges.Add(float64(g.LeadChanges))
	t.comebacks.AddIf(g.Comeback())
	t.draws.AddIf(!won)
	t.stopped.AddIf(g.Stopped)
	t.lengths[g.Moves()]++
}

// within returns the fewest moves in which some share of the games, and at least one, has ended.
func (t *tally) within(share float64) int {
	wanted := max(int(math.Ceil(share*float64(t.moves.Count))), 1)
	for moves, games := range t.lengths {
		if wanted -= games; wanted <= 0 {
			return moves
		}
	}
	return 0
}

func (t *tally) course() *Course {
	return &Course{
		Draws: t.draws.Mean, DrawsMargin: t.draws.ShareMargin(), Stopped: t.stopped.Mean,
		MovesSD: t.moves.Deviation(), FewestMoves: t.within(0), MovesP10: t.within(0.1), MovesMedian: t.within(0.5), MovesP90: t.within(0.9), MostMoves: t.within(1),
		LeadChanges: t.leadChanges.Mean, LeadChangesMargin: t.leadChanges.HalfWidth(),
		Comebacks: t.comebacks.Mean, ComebacksMargin: t.comebacks.ShareMargin(),
	}
}
