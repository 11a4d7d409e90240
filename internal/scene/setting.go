package scene

import (
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/guide"
)

// Setting is what stays the same through every game under one rule set.
type Setting struct {
	Rules string      `json:"rules"`
	Game  string      `json:"game"` // the rule set without its options
	Sides [2]string   `json:"sides"`
	Slots int         `json:"slots"` // the most that a tray holds
	Safe  []int       `json:"safe"`  // the squares of the option
	Guide guide.Guide `json:"guide"`
	Start Scene       `json:"start"`
}

// SettingFor describes a rule set.
func SettingFor(rules game.Rules) Setting {
	s := Setting{Rules: rules.String(), Safe: []int{}, Guide: guide.For(rules), Start: Of(rules.Start())}
	s.Game, _, _ = strings.Cut(s.Rules, ",")
	s.Sides = [2]string{rules.SideName(game.First), rules.SideName(game.Second)}
	s.Slots = s.Start.Tray[game.First]
	if board, ok := rules.Senet(); ok {
		s.Slots = board.Pieces()
		for square := range board.Safe().Squares() {
			s.Safe = append(s.Safe, int(square))
		}
	}
	return s
}
