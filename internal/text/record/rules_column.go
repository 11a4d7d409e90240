package record

import (
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/text/sheet"
)

// statedRules is a cell of a sheet's Rules column.
type statedRules struct {
	text string
	line int
}

// takeRules puts a row's nth turn under the rules in its cell, if that is not empty. The cell of
// a row with no turn waits for the next turn, since it may be no more than a footer's words.
func (r *reader) takeRules(cells row, n int, hasTurn bool) {
	if text := cells.cell(r.columns.rules, 0); text != "" && n == 0 && !total.MatchString(text) {
		r.rulesAbove = statedRules{text, r.line}
	}
	cell := r.rulesAbove
	if !hasTurn || cell.text == "" {
		return
	}
	r.rulesAbove = statedRules{}
	r.leaveFinished()
	rules, err := sheet.ParseRules(cell.text)
	if len(r.columns.rules) > 1 {
		err = badinput.Errorf("two columns are headed Rules: rename the one that does not apply")
	}
	switch {
	case err != nil && r.over():
		r.nextGame()
	case err != nil:
	case r.moveLines == 0:
		r.own = &rules
	case r.state != nil && rules == r.state.Rules(), r.own != nil && rules == *r.own:
	case r.name == "":
		r.nextGame()
		r.own = &rules
	case r.err == nil:
		err = badinput.Errorf("the rules change from %s to %s in mid-game: correct the Rules column, or begin a new game in the Game column", r.state.Rules().Short(), rules.Short())
	}
	r.fail(cell.line, err)
}
