package reason

import (
	"strings"

	"github.com/senet/senet/senet"
)

// mistakes names the ways in which a move can differ from a better one, the most telling first.
var mistakes = []struct {
	words        string // among a move's reasons
	done, missed string // if only the move played has them, or only the better; "" if that says little
}{
	{"has not left", "letting a piece fall", "saving a piece that should fall"},
	{"in the water", "choosing the water", "shunning the water"},
	{"bears a piece off", "bearing off too soon", "not bearing off"},
	{"captures a piece", "a capture that does not pay", "missing a capture"},
	{"knocks a piece", "a bump that does not pay", "missing a bump"},
	{"sends a piece back", "a hit that does not pay", "missing a hit"},
	{"swaps a piece", "a swap that does not pay", "missing a swap"},
	{"a lucky square", "", "missing a lucky square"},
	{"opens a blockade", "opening a blockade", ""},
	{"builds a blockade", "", "missing a blockade"},
	{"breaks a pair", "breaking a pair", ""},
	{"makes a pair", "", "missing a pair"},
	{"risks the water", "risking the water", ""},
	{"leaves a piece on", "leaving a piece open", ""},
	{"out of reach", "", "leaving a piece open"},
	{"the other side no move", "", "not blocking the other side"},
}

// Mistake says what kind of mistake it is to play one move in place of a better. It is given
// the reasons of both, as Move returns them.
func Mistake(played, better senet.Move, playedReasons, betterReasons string) string {
	for _, kind := range mistakes {
		switch done, missed := strings.Contains(playedReasons, kind.words), strings.Contains(betterReasons, kind.words); {
		case done && !missed && kind.done != "":
			return kind.done
		case missed && !done && kind.missed != "":
			return kind.missed
		}
	}
	if played.From > better.From {
		return "moving a front piece, not one behind"
	}
	return "moving a rear piece, not one ahead"
}
