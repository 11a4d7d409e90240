// Package survey says of a rule set how fair it is, how long it lasts, how much skill counts and how
// often the lead changes hands.
package survey

import (
	"context"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/study/match"
)

// Result marshals to the object that `solve survey --json` prints. A draw counts as half a win,
// and margins are at 95%.
type Result struct {
	Rules game.Rules `json:"rules"`
	// Exact says that the tables are whole, so that play was perfect. Otherwise a network stood
	// in for them, and the margins do not cover its mistakes.
	Exact bool `json:"exact"`

	OpenerWin    float64 `json:"opener_win"`
	OpenerMargin float64 `json:"opener_margin"`
	OpenerExact  bool    `json:"opener_exact"` // from the tables or an exact book

	// Moves is the mean of a game, both sides together, with lost throws left out.
	Moves       float64 `json:"moves"`
	MovesMargin float64 `json:"moves_margin"`

	// PerfectBeatsRandom is best play's share against random moves, opening half of the games.
	PerfectBeatsRandom       float64 `json:"perfect_beats_random"`
	PerfectBeatsRandomMargin float64 `json:"perfect_beats_random_margin"`

	*Course // nil, if it was read from a survey that had none

	Games   int    `json:"games"`
	Seed    uint64 `json:"seed"`
	Network string `json:"network,omitempty"` // that stood in, if it is borrowed
	Origin
}

// Origin says what is behind the figures. Best play's are from the tables if the Result is Exact,
// and otherwise from the network.
type Origin struct {
	OpenerSource Source `json:"opener_source,omitempty"`
	HardSource   Source `json:"hard_source,omitempty"`

	// The caller of Of fills these in.
	Program        string `json:"program,omitempty"`
	SolverVersions []int  `json:"solver_versions,omitempty"`
	NetworkFile    string `json:"network_file,omitempty"`
	NetworkDigest  string `json:"network_digest,omitempty"`
}

// Source is what gave a figure.
type Source string

// The sources. A network has the help of any tables and book that there are.
const (
	Table   Source = "table"
	Book    Source = "book"
	Network Source = "network"
)

// UsesNetwork reports whether any figure rests on one.
func (r Result) UsesNetwork() bool { return !r.Exact || r.HardSource == Network }

// For each game that estimates the opener's chance, and each of level hard, there are so many of best
// play. Those cost more.
const (
	rolloutShare = 5
	hardShare    = 20
	fewestHard   = 20
)

// surveyor is one survey, while it is made.
type surveyor struct {
	Result
	engine      *engine.Engine
	options     match.Options
	done, total int // games
}

// Of surveys an engine's rule set, with options.Games in each of two matches. each, unless nil, is
// given the games of best play in order.
func Of(ctx context.Context, e *engine.Engine, options match.Options, each func(Game) error) (Result, error) {
	s := surveyor{Result: Result{Rules: e.Rules(), Games: options.Games, Seed: options.Seed}, engine: e, options: options}
	err := s.survey(ctx, each)
	return s.Result, err
}

func (s *surveyor) survey(ctx context.Context, each func(Game) error) (err error) {
	e, start := s.engine, s.Rules.Start()
	if s.Exact, err = e.Solved(start); err != nil {
		return err
	}
	player := engine.Player{Level: engine.Perfect}
	if !s.Exact {
		player, s.Network = engine.Player{Level: engine.Hard, Limits: noSearch, Patient: true}, e.BorrowedNetwork()
	}
	best, random := match.Computer("best", e, player), match.Computer("random", e, engine.Player{Level: engine.Random})
	opener, err := e.Value(ctx, start, noSearch)
	if err != nil {
		return err
	}
	rollouts, hardGames := 0, max(s.Games/hardShare, fewestHard)
	if !opener.Exact {
		rollouts = s.Games / rolloutShare
	}
	s.total = 2*s.Games + rollouts + hardGames

	if err := s.follow(ctx, best, each); err != nil {
		return err
	}
	uneven, err := match.Duel{Players: [2]match.Player{best, random}, Start: start}.Play(ctx, s.stage(s.Games))
	if err != nil {
		return err
	}
	s.PerfectBeatsRandom, s.PerfectBeatsRandomMargin = uneven.Win, uneven.Margin
	if err := s.weighOpener(ctx, opener, rollouts); err != nil {
		return err
	}
	return s.timeHard(ctx, hardGames)
}

var noSearch = engine.Limits{Depth: 1}

// stage returns the options for the next so many games.
func (s *surveyor) stage(games int) match.Options {
	before, options := s.done, s.options
	if s.done, options.Games = before+games, games; options.Progress != nil {
		options.Progress = func(done, _ int) { s.options.Progress(before+done, s.total) }
	}
	return options
}

// weighOpener takes the known chance of the first side, unless rollouts give a surer one.
func (s *surveyor) weighOpener(ctx context.Context, known engine.Value, rollouts int) error {
	s.OpenerWin, s.OpenerMargin, s.OpenerExact, s.OpenerSource = known.Win, known.Margin, known.Exact, Table
	if known.Source == engine.Book {
		s.OpenerSource = Book
	}
	if rollouts == 0 {
		return nil
	}
	estimates, err := match.Estimates(ctx, s.engine, []game.State{s.Rules.Start()}, s.stage(rollouts))
	if played := estimates[0]; known.Margin == 0 || played.Margin < known.Margin {
		s.OpenerWin, s.OpenerMargin, s.OpenerSource = played.Win, played.Margin, Network
	}
	return err
}

// timeHard finds how long a game lasts at level hard, which presses a lead as people do.
func (s *surveyor) timeHard(ctx context.Context, games int) error {
	player, start := engine.Player{Level: engine.Hard}, s.Rules.Start()
	ranked, err := s.engine.Rank(ctx, start, player, nil)
	if err != nil {
		return err
	}
	if s.HardSource = Network; ranked.Source == engine.Table {
		s.HardSource = Table
	}
	hard := match.Computer("hard", s.engine, player)
	result, err := match.Duel{Players: [2]match.Player{hard, hard}, Start: start}.Play(ctx, s.stage(games))
	if err == nil {
		s.HardMoves, s.HardMovesMargin, s.HardGames = result.Moves, result.MovesMargin, games
	}
	return err
}
