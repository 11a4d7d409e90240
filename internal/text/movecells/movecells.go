// Package movecells spreads a move over the cells of a sheet, so that it survives a
// spreadsheet, which takes 9-11 for a date.
package movecells

import (
	"strconv"

	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

// Cells is a move as it is usually written, and in parts.
type Cells struct {
	Throw, Move string
	From, To    string // empty for a pass; To is a square, or "off"
}

// Of returns the cells of a move, with no Throw.
func Of(move senet.Move) Cells {
	cells := Cells{Move: move.String()}
	if move == senet.Pass {
		return cells
	}
	if cells.From, cells.To = strconv.Itoa(int(move.From)), strconv.Itoa(int(move.To)); move.To == senet.Off {
		cells.To = "off"
	}
	return cells
}

// OfTurn returns the cells of a turn. One of Mehen, such as 3?2, is all in Move.
func OfTurn(turn game.Turn) Cells {
	if turn[1].Number != 0 {
		return Cells{Move: turn.String()}
	}
	cells := Of(turn[1].Move)
	cells.Throw = turn[0].String()
	return cells
}
