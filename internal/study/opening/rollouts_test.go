package opening

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/learn/book"
	"github.com/senet/senet/internal/study/match"
	"github.com/senet/senet/internal/text/record"
	"github.com/senet/senet/senet"
)

// Every true value here is a half.
func TestABlendIsNearTheSurerOfItsPartsAndItsMarginHolds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		known, played float64 // standard errors
		book          bool
	}{{0.001, 0.01, false}, {0.01, 0.001, false}, {0.003, 0.003, false}, {0.001, 0.01, true}, {0.003, 0.003, true}} {
		var squares, covered float64
		const walks, moves = 200, 16
		for range walks {
			known, played := make([]engine.Value, moves), make([]match.Estimate, moves)
			for i := range known {
				played[i] = match.Estimate{Win: 0.5 + c.played*random.NormFloat64(), Margin: 1.96 * c.played}
				if known[i].Win = 0.5 + c.known*random.NormFloat64(); c.book {
					known[i].Margin = 1.96 * c.known
				}
			}
			for _, v := range blend(known, played) {
				if squares += (v.Win - 0.5) * (v.Win - 0.5); math.Abs(v.Win-0.5) <= v.Margin {
					covered++
				}
			}
		}
		if miss := math.Sqrt(squares / (walks * moves)); miss > 1.15*min(c.known, c.played) || covered < 0.935*walks*moves {
			t.Errorf("%+v: out by %v, and %v are within their margins", c, miss, covered)
		}
	}
}

func TestABriefLookPlaysOnlyGamesThatAreShortEnough(t *testing.T) {
	for rules, played := range map[string]bool{"pieces=3": true, "jequier,back-one": false} {
		throws := 0
		page := walk(t, open(t, rules, engine.Options{}), "start", Options{Length: 1, Fewest: FewestGames, Rollouts: match.Options{
			Games: 1000, Threads: 2, Share: func(rounds, thrown int) float64 {
				throws = thrown
				return Briefly(rounds, thrown)
			},
		}})
		if (page.Games >= FewestGames) != played || (page.Margin > 0) != played || page.Exact || throws > briefThrows+match.MaxTurns || page.Network != "general" {
			t.Errorf("%s: %d games of %d throws give %+v", rules, page.Games, throws, page.Value)
		}
	}
}

func TestAShippedBookOfRolloutsIsRefinedOnlyIfAsked(t *testing.T) {
	e, options := open(t, "kendall", engine.Options{}), Options{Length: 1, Rollouts: match.Options{Games: 4, Threads: 2}}
	plain := walk(t, e, "start", options)
	options.Further = true
	further := walk(t, e, "start", options)
	if was, now := plain.branches[0], further.branches[0]; plain.Games != 0 || was.Source != engine.Book || was.Exact ||
		further.Games != 4 || now.Margin > 1.5*was.Margin || math.Abs(now.Win-was.Win) > was.Margin {
		t.Errorf("the best move is %+v, and then %+v", was, now)
	}
}

func TestInterruptedRolloutsKeepTheirWholeRounds(t *testing.T) {
	e := open(t, "pieces=3", engine.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	page, err := Walk(ctx, e, &record.Record{Start: e.Rules().Start()}, Options{Rollouts: match.Options{Games: 1000, Share: func(rounds, _ int) float64 {
		if rounds == 3 {
			cancel()
		}
		return 0
	}}})
	if !errors.Is(err, context.Canceled) || page == nil || page.Games != 3 || page.Margin == 0 {
		t.Errorf("got %+v, %v", page, err)
	}
}

func TestAThrowTakesABooksEstimatesOnlyIfItHasThemAll(t *testing.T) {
	var rules senet.Rules
	entries := map[senet.Position]book.Entry{}
	for throw, count := range map[senet.Throw]int{2: 1, 3: 2} { // the one move of a 2, and two of a 3's five
		for _, m := range rules.Moves(rules.Start(), throw)[:count] {
			after, _ := rules.Play(rules.Start(), throw, m)
			entries[book.Canonical(after)] = book.Entry{Win: 0.1, Margin: 0.01}
		}
	}
	path := filepath.Join(t.TempDir(), "part.book")
	if err := os.WriteFile(path, book.Encode(rules, false, entries), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, throw := range must.Get(open(t, "standard", engine.Options{Book: path}).Analyze(t.Context(), game.Rules{}.Start(), shallow)).Throws {
		for _, move := range throw.Moves {
			if (move.Source == engine.Book) != (throw.Throw == 2) || move.Source != engine.Book && move.Margin != 0 {
				t.Errorf("with a %d, %s is %+v", throw.Throw, move.Move, move.Value)
			}
		}
	}
}
