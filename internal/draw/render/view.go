package render

import (
	"fmt"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

// view is what there is to see of each side in any game.
type view [2]struct {
	squares  []int
	progress string // what the board does not show, such as "2 off"
}

func viewOf(s game.State) (v view) {
	for side := range v {
		switch s := s.(type) {
		case game.Mehen:
			runner := s.Position.Runner(mehen.Side(side))
			v[side].squares = []int{int(runner.Space)}
			v[side].progress = fmt.Sprintf("%d in reserve", runner.Reserve)
		case game.Senet:
			p := s.Position.For(senet.Side(side))
			for square := range p.Mine.Squares() {
				v[side].squares = append(v[side].squares, int(square))
			}
			gone := s.Game.Pieces() - p.Mine.Count()
			v[side].progress = fmt.Sprintf("%d off", gone)
			if s.Game.Captures() {
				v[side].progress = fmt.Sprintf("%d off, %d captured", p.MineOff, gone-int(p.MineOff))
			}
		}
	}
	return v
}

// sidesOn returns who stands on a square: in Mehen that can be both sides.
func (v view) sidesOn(square int) (sides []game.Side) {
	for side := range v {
		if slices.Contains(v[side].squares, square) {
			sides = append(sides, game.Side(side))
		}
	}
	return sides
}
