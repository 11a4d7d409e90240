package opening

import (
	"cmp"
	"context"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

// Line is a run of turns with best play on both sides. Its Value is the chance, at its
// end, of the side that acts at its beginning.
type Line struct {
	Turns []string `json:"turns"`
	Often float64  `json:"often"` // the share of games from its beginning that follow it
	After string   `json:"after"`
	engine.Value

	state game.State
}

// mainLines lengthens the likeliest lines a throw at a time, keeping count of them.
func (w *walker) mainLines(ctx context.Context, root *Node, count, length int) ([]Line, error) {
	keep := func(lines []Line) []Line {
		slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Often, a.Often) })
		return lines[:min(len(lines), count)]
	}
	side := root.state.Actor()
	lines := keep(Line{Often: 1}.continuations(root, side))
	for range length - 1 {
		longer := []Line{}
		for _, line := range lines {
			if line.state.Step() == game.Over {
				longer = append(longer, line)
				continue
			}
			n, err := w.node(ctx, line.state)
			if err != nil {
				return nil, err
			}
			longer = append(longer, line.continuations(n, side)...)
		}
		lines = keep(longer)
	}
	return lines, nil
}

// continuations adds each turn of best play at n, where the line ends.
func (l Line) continuations(n *Node, side game.Side) []Line {
	lines := []Line{}
	for _, b := range n.branches {
		if b.often == 0 {
			continue
		}
		after := b.turn.After(n.state)
		line := Line{append(slices.Clip(l.Turns), b.turn.String()), l.Often * b.often, after.String(), b.Value, after}
		if n.state.Actor() != side {
			line.Win = 1 - line.Win
		}
		lines = append(lines, line)
	}
	return lines
}
