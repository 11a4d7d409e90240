// Package totals sums the reviews of many games by player: loss, luck, the kinds of mistake,
// and how the loss changes over time. Its memory grows with the players, not the games.
package totals

import (
	"cmp"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/spread"
	"github.com/senet/senet/internal/study/review"
	"github.com/senet/senet/internal/text/record"
)

// MaxPlayers is the most names that Totals keeps.
const MaxPlayers = 50_000

// Totals is the games added so far. The zero value has none.
type Totals struct {
	players map[string]*tally // by record.NameKey
}

// Player marshals to an object of `analyze review --totals --json`. Loss and luck are
// means for a game, in fractions of a win, and margins are at 95%.
type Player struct {
	Name       string  `json:"player"`
	Games      int     `json:"games"`
	Unfinished int     `json:"unfinished"`
	Wins       int     `json:"wins"`
	Draws      int     `json:"draws"`
	Loss       float64 `json:"loss"`
	Margin     float64 `json:"margin"` // 1 for a single game
	Luck       float64 `json:"luck"`
	LuckMargin float64 `json:"luck_margin"`
	Rating     string  `json:"rating"`
	Exact      bool    `json:"exact"`
	Rules      string  `json:"rules,omitempty"`   // unless the games were under several
	Network    string  `json:"network,omitempty"` // the first borrowed one behind an estimate

	Mistakes []Mistake `json:"mistakes"` // dearest first
	Periods  []Period  `json:"periods"`  // earliest first
	// Undated is how many games Periods leaves out, if it goes by date.
	Undated int `json:"undated,omitempty"`
}

// Mistake is one kind, with means for a game. The losses of all kinds add up to the player's.
type Mistake struct {
	Kind  string  `json:"kind"`
	Times float64 `json:"times"`
	Loss  float64 `json:"loss"`
}

// tally is a player's sums.
type tally struct {
	Player
	loss, luck spread.Sample
	randomLoss float64
	mistakes   map[string]Mistake
	history    history
}

// Add counts a game for both of its players. A side with no name goes by the side's.
func (t *Totals) Add(r *review.Review) error {
	if t.players == nil {
		t.players = map[string]*tally{}
	}
	for i, side := range r.Sides {
		name := cmp.Or(side.Player, side.Side)
		key := record.NameKey(name)
		if t.players[key] == nil {
			if len(t.players) == MaxPlayers {
				return badinput.Errorf("the games have more than the limit of %d players' names", MaxPlayers)
			}
			// A clone, since the name may be part of a far longer line.
			t.players[key] = &tally{Player: Player{Name: strings.Clone(name), Exact: true, Rules: r.Rules}, mistakes: map[string]Mistake{}}
		}
		t.players[key].add(r, game.Side(i))
	}
	return nil
}

func (t *tally) add(r *review.Review, side game.Side) {
	own := r.Sides[side]
	switch r.Result {
	case "":
		t.Unfinished++
	case "draw":
		t.Draws++
	case own.Side:
		t.Wins++
	}
	t.Exact, t.Network = t.Exact && r.Exact, cmp.Or(t.Network, r.Network)
	if t.Rules != r.Rules {
		t.Rules = ""
	}
	t.loss.Add(own.Loss)
	t.luck.Add(own.Luck)
	t.randomLoss += own.RandomLoss
	t.history.add(r.Date, own.Loss)
	for kind, loss := range r.Losses(side) {
		sum := t.mistakes[kind]
		t.mistakes[kind] = Mistake{kind, sum.Times + 1, sum.Loss + loss}
	}
}

// Players returns them all, those with the most games first, and then those with the least loss.
func (t *Totals) Players() []Player {
	players := make([]Player, 0, len(t.players))
	for _, sums := range t.players {
		players = append(players, sums.means())
	}
	slices.SortFunc(players, func(a, b Player) int {
		return cmp.Or(b.Games-a.Games, cmp.Compare(a.Loss, b.Loss), cmp.Compare(a.Name, b.Name))
	})
	return players
}

func (t *tally) means() Player {
	p, games := t.Player, float64(t.loss.Count)
	p.Games, p.Loss, p.Margin = t.loss.Count, t.loss.Mean, t.loss.Margin()
	p.Luck, p.LuckMargin = t.luck.Mean, t.luck.Margin()
	p.Rating = review.Rating(games*p.Loss, t.randomLoss)
	p.Periods, p.Undated = t.history.periods()
	p.Mistakes = make([]Mistake, 0, len(t.mistakes))
	for kind, sum := range t.mistakes {
		p.Mistakes = append(p.Mistakes, Mistake{kind, sum.Times / games, sum.Loss / games})
	}
	slices.SortFunc(p.Mistakes, func(a, b Mistake) int { return cmp.Or(cmp.Compare(b.Loss, a.Loss), cmp.Compare(a.Kind, b.Kind)) })
	return p
}
