package pageview

import (
	"path"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/guide"
	"github.com/senet/senet/senet"
)

// Setting is what stays the same through every game under one rule set.
type Setting struct {
	Rules   string      `json:"rules"`
	Short   string      `json:"short"` // their spelling for people
	Game    string      `json:"game"`  // the rule set without its options
	Sides   [2]string   `json:"sides"`
	Slots   int         `json:"slots"`   // the most that a tray holds
	Scored  bool        `json:"scored"`  // a position says how many pieces are off
	Squares []int       `json:"squares"` // of the thirty, those on which a piece can rest
	Safe    []int       `json:"safe"`    // the squares of the option
	Lucky   []int       `json:"lucky"`   // likewise
	Lots    string      `json:"lots"`    // what is thrown, as senet.Lots names it
	Total   int         `json:"total"`   // of the throws' weights: the 16 of "6 in 16"
	Exit    int         `json:"exit"`    // the square at which a piece leaves the board
	Guide   guide.Guide `json:"guide"`
	Start   Scene       `json:"start"`
	Files   []string    `json:"files"` // the shipped network and book, which the static site fetches
}

// SettingFor describes a rule set.
func SettingFor(rules game.Rules) Setting {
	s := Setting{Rules: rules.String(), Short: rules.Short(), Game: rules.String(), Squares: []int{}, Safe: []int{}, Lucky: []int{}, Guide: guide.For(rules), Start: Of(rules.Start())}
	s.Sides = [2]string{rules.SideName(game.First), rules.SideName(game.Second)}
	net, book := engine.ShippedFiles(rules)
	s.Files = []string{}
	for _, file := range []string{net, book} {
		if file != "" {
			s.Files = append(s.Files, path.Base(file))
		}
	}
	s.Slots = s.Start.Tray[game.First]
	if board, ok := rules.Senet(); ok {
		s.Game, s.Slots, s.Scored = board.GameName(), board.Pieces(), board.Scored()
		s.Squares, s.Safe, s.Exit = numbers(board.Squares()), numbers(board.Safe()), int(board.Exit())
		s.Lucky, s.Lots, s.Total = numbers(board.Lucky()), board.Lots().String(), int(board.Chances()[0].Total)
	}
	return s
}

// numbers lists a set. It is never nil, which JSON would write as null.
func numbers(set senet.Bitboard) []int {
	list := make([]int, 0, set.Count())
	for square := range set.Squares() {
		list = append(list, int(square))
	}
	return list
}
