package scene

import (
	"fmt"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/reason"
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
}

// Slide is the way that one piece went: its first square, then each place where it
// came down. senet.Off and captured are places too.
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
	played.Says = capital(played.Says) + "."
	return played
}

func (p *Played) setMove(s game.Senet, turn game.Turn) {
	m := turn[1].Move
	p.Sticks = sticksFor(s.Game, senet.Throw(turn[0].Number))
	p.Says = fmt.Sprintf("%s throw %s and ", s.Position.Turn, turn[0])
	if m == senet.Pass {
		p.Event, p.Says = "No piece can use a "+turn[0].String(), p.Says+"pass"
		return
	}
	after, _ := s.Game.Apply(s.Position, m)
	after = after.For(s.Position.Turn)
	from, to := int(m.From), int(m.To)
	p.Slides = append(p.Slides, Slide{p.Side, []int{from, to}})
	if m.To == senet.Off {
		p.Says += fmt.Sprintf("move from %d", from)
		return
	}
	p.Says += fmt.Sprintf("move %d to %d", from, to)
	switch landed := (after.Mine &^ s.Position.Mine).Lowest(); {
	case landed != m.To:
		p.Event, p.Slides[0].Path = "Into the water", []int{from, to, int(landed)}
	case m.Hit && after.Theirs.Has(m.From):
		p.Event, p.Slides = "Swap", append(p.Slides, Slide{p.Side.Other(), []int{to, from}})
	case m.Hit:
		p.Event, p.Slides = "Capture", append(p.Slides, Slide{p.Side.Other(), []int{to, captured}})
	}
}

func (p *Played) setHiding(state game.State, turn game.Turn) {
	p.Event = fmt.Sprintf("Hid %s, guessed %s", turn[0], turn[1])
	p.Says = fmt.Sprintf("the %s hides %s against a guess of %s", state.Rules().SideName(p.Side), turn[0], turn[1])
	from, to := Of(state).Pieces[p.Side][0], Of(turn.After(state)).Pieces[p.Side][0]
	if from != to {
		p.Slides = append(p.Slides, Slide{p.Side, []int{from, to}})
	}
}
