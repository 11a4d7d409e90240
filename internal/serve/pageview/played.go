package pageview

import (
	"fmt"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/reason"
	"github.com/senet/senet/senet"
)

// captured is where a piece goes that leaves the game without scoring.
const captured = 0

// Played is a finished turn.
type Played struct {
	Turn   string    `json:"turn"` // as in a record
	Side   game.Side `json:"side"`
	Sticks *Sticks   `json:"sticks,omitempty"`
	Event  string    `json:"event,omitempty"`  // a few words to flash on the board
	Says   string    `json:"says"`             // a whole sentence
	Reason string    `json:"reason,omitempty"` // the end of that sentence
	Slides []Slide   `json:"slides"`
	Idle   bool      `json:"idle,omitempty"`  // the side could do nothing but pass
	Why    string    `json:"why,omitempty"`   // sentences on what then stopped each piece
	Again  bool      `json:"again,omitempty"` // the same side throws next
	Lucky  bool      `json:"lucky,omitempty"` // and does so for the square that it came to, not for its throw
}

// Slide is the way that one piece went: its first square, then each place where it
// came down. senet.Off and captured are places too. Any third place is where it
// was put from there: out of the water, or back at the start.
type Slide struct {
	Side game.Side `json:"side"`
	Path []int     `json:"path"`
}

// Turn describes a legal turn from state.
func Turn(state game.State, turn game.Turn) Played {
	played := Played{Turn: turn.String(), Side: state.Actor(), Slides: []Slide{}}
	if s, ok := state.(game.Senet); ok {
		played.setMove(s, turn)
	} else {
		played.setHiding(state, turn)
	}
	if played.Reason = reason.Turn(state, turn); played.Reason != "" {
		played.Says += ": " + played.Reason
	}
	played.Says = usertext.Capital(played.Says) + "."
	return played
}

func (p *Played) setMove(s game.Senet, turn game.Turn) {
	t, m := senet.Throw(turn[0].Number), turn[1].Move
	p.Sticks = sticksFor(s.Game, t)
	p.Says = fmt.Sprintf("%s throw %d and ", s.Position.Turn, t)
	after, again := s.Game.Play(s.Position, t, m)
	p.Again = again && !after.Over()
	p.Lucky = p.Again && !s.Game.ThrowsAgain(t)
	effect := s.Game.Effect(s.Position, m)
	if m == senet.Pass {
		p.setPass(s.Game, s.Position, t)
	} else {
		p.setSlides(s.Game, m, effect)
	}
	for _, fall := range effect.Falls {
		p.Event, p.Slides = fmt.Sprintf("Too long on %d", fall.From), append(p.Slides, Slide{p.Side, throughWater(fall.From, fall.Rest)})
	}
}

func (p *Played) setSlides(rules senet.Rules, m senet.Move, effect senet.Effect) {
	from, to := int(m.From), int(m.To)
	p.Slides = append(p.Slides, Slide{p.Side, []int{from, to}})
	if m.To == senet.Off {
		p.Says += fmt.Sprintf("move from %d", from)
		return
	}
	p.Says += fmt.Sprintf("move %d to %d", from, to)
	if p.Lucky {
		p.Event = "A lucky square"
	}
	if m.Hit {
		p.setHit(m, effect)
	}
	switch {
	case !rules.HasWater():
	case m.From == senet.Water:
		p.Event, p.Slides[0].Path = "Out of the water", throughWater(m.From, effect.Rest)
	case m.To == senet.Water:
		p.Event, p.Slides[0].Path = "Into the water", throughWater(m.From, effect.Rest)
	}
}

func (p *Played) setPass(rules senet.Rules, before senet.Position, t senet.Throw) {
	p.Event, p.Says, p.Idle = "Waiting in the water", p.Says+"pass", len(rules.Moves(before, t)) == 1
	if !p.Idle {
		return
	}
	lost := rules.Lost(before, t)
	if lost {
		p.Event = fmt.Sprintf("No piece can use a %d", t)
	}
	var whys []string
	for _, piece := range stuck(rules, before, t) {
		if lost || piece.Square == int(senet.Water) { // the others only wait for that one
			whys = append(whys, piece.Why)
		}
	}
	p.Why = strings.Join(whys, " ")
}

// setHit adds the slide of the piece that a move lands on.
func (p *Played) setHit(m senet.Move, effect senet.Effect) {
	path := []int{int(m.To), int(effect.Sent)}
	switch effect.Fate {
	case senet.Captured:
		p.Event, path[1] = "Capture", captured
	case senet.Bumped:
		p.Event, path = "Knocked into the water", throughWater(m.To, effect.Sent)
	case senet.Restarted:
		p.Event, path = "Back to the start", []int{int(m.To), int(m.To), int(effect.Sent)}
	default:
		p.Event = "Swap"
	}
	p.Slides = append(p.Slides, Slide{p.Side.Other(), path})
}

// throughWater is the path from a square to the water, and on if the piece comes to rest elsewhere.
func throughWater(from, rest senet.Square) []int {
	path := []int{int(from), int(senet.Water)}
	if rest == senet.Water {
		return path
	}
	return append(path, int(rest))
}

func (p *Played) setHiding(state game.State, turn game.Turn) {
	p.Event = fmt.Sprintf("Hid %s, guessed %s", turn[0], turn[1])
	p.Says = fmt.Sprintf("the %s hides %s against a guess of %s", state.Rules().SideName(p.Side), turn[0], turn[1])
	from, to := Of(state).Pieces[p.Side][0], Of(turn.After(state)).Pieces[p.Side][0]
	if from != to {
		p.Slides = append(p.Slides, Slide{p.Side, []int{from, to}})
	}
}
