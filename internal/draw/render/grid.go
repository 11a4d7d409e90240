package render

import (
	"strings"

	"github.com/senet/senet/game"
)

// grid lays a path of numbered squares out in rows.
type grid [][]int

var (
	senetGrid = grid{
		{1, 2, 3, 4, 5, 6, 7, 8, 9, 10},
		{20, 19, 18, 17, 16, 15, 14, 13, 12, 11},
		{21, 22, 23, 24, 25, 26, 27, 28, 29, 30},
	}
	mehenGrid = grid{
		{1, 2, 3, 4, 5, 6},
		{18, 19, 20, 21, 22, 7},
		{17, 28, 29, 30, 23, 8},
		{16, 27, 26, 25, 24, 9},
		{15, 14, 13, 12, 11, 10},
	}
)

func pathOf(rules game.Rules) grid {
	if _, ok := rules.Senet(); ok {
		return senetGrid
	}
	return mehenGrid
}

// at returns the square in a row and column, or 0 outside the grid.
func (g grid) at(row, column int) int {
	if row < 0 || row >= len(g) || column < 0 || column >= len(g[row]) {
		return 0
	}
	return g[row][column]
}

// walled reports whether a wall parts two neighbouring places. It is everywhere but
// along the path, which is how a rectangle comes to look like a spiral.
func walled(a, b int) bool { return a != b && (a == 0 || b == 0 || a-b != 1 && b-a != 1) }

// corner returns where the walls meet above and to the left of a place.
func (g grid) corner(row, column int) rune {
	around := [...]int{g.at(row-1, column-1), g.at(row-1, column), g.at(row, column), g.at(row, column-1)}
	walls := 0 // bits for up, right, down and left
	for i, square := range around {
		if walled(square, around[(i+1)%4]) {
			walls |= 1 << i
		}
	}
	return []rune(" ║═╚║║╔╠═╝═╩╗╣╦╬")[walls]
}

// draw puts walls round cells, each of two lines of five columns.
func (g grid) draw(pen Pen, cell func(square int) [2]string) string {
	var text strings.Builder
	for row := range g {
		text.WriteString(pen.Paint(Faint, g.wallAbove(row)) + "\n")
		for line := range 2 {
			for column, square := range g[row] {
				side := "│"
				if walled(g.at(row, column-1), square) {
					side = "║"
				}
				text.WriteString(pen.Paint(Faint, side) + cell(square)[line])
			}
			text.WriteString(pen.Paint(Faint, "║") + "\n")
		}
	}
	return text.String() + pen.Paint(Faint, g.wallAbove(len(g))) + "\n"
}

func (g grid) wallAbove(row int) string {
	var wall strings.Builder
	for column := range g[0] {
		wall.WriteRune(g.corner(row, column))
		switch above, below := g.at(row-1, column), g.at(row, column); {
		case walled(above, below):
			wall.WriteString("═════")
		case above < below:
			wall.WriteString("  ↓  ")
		default:
			wall.WriteString("  ↑  ")
		}
	}
	wall.WriteRune(g.corner(row, len(g[0])))
	return wall.String()
}
