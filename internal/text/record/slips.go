package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/guide"
	"github.com/senet/senet/senet"
)

// guessPasses is the tag of a record that leaves out lost throws, or their numbers.
var guessPasses = Tag{"Passes", "guess"}

// missingPass returns the likeliest pass in s that hands the turn over, if word is a pass
// with no throw or is legal only after one. All such passes lead to the same position, so
// the choice changes no value.
func missingPass(s game.State, word string) (pass game.Turn, missing bool) {
	odds := 0.0
	for _, chance := range s.Chances() {
		if turn := (game.Turn{chance.Action}); chance.Odds > odds && mayPass(s, chance) && turn.After(s) != s {
			pass, odds = turn, chance.Odds
		}
	}
	return pass, odds > 0 && (word == "pass" || fits(pass.After(s), word))
}

func mayPass(s game.State, throw game.Chance) bool {
	return slices.Contains(s.Apply(throw.Action).Actions(), game.Action{})
}

// mayPassAndThrowAgain reports whether a pass in s can leave the turn where it is.
func mayPassAndThrowAgain(s game.State) bool {
	return slices.ContainsFunc(s.Chances(), func(throw game.Chance) bool {
		return mayPass(s, throw) && game.Turn{throw.Action}.After(s) == s
	})
}

// throwsOf returns the throws with which a move is legal in s.
func throwsOf(s game.State, move string) (throws []game.Action) {
	for _, chance := range s.Chances() {
		if fits(s, chance.Action.String()+":"+move) {
			throws = append(throws, chance.Action)
		}
	}
	return throws
}

func fits(s game.State, word string) bool {
	_, err := game.ParseTurn(s, word)
	return err == nil
}

// likelySlip says what may have gone wrong in noting a game, when word is no legal turn
// in s. It returns "" if it has nothing to add to the refusal.
func likelySlip(s game.State, word string) string {
	if s.Step() == game.Over || fits(s, word) {
		return ""
	}
	if _, missing := missingPass(s, word); missing {
		return fmt.Sprintf("if lost throws were not noted in full, put %s above the moves", guessPasses)
	}
	throw, move, thrown := strings.Cut(word, ":")
	if !thrown {
		move = throw
	}
	if !strings.ContainsAny(move, "0123456789") && move != "pass" {
		return "start a note with #, or head a sheet's columns Throw and Move"
	}
	if throws := throwsOf(s, move); throws != nil && !thrown {
		return "" // the refusal asks for the throw
	} else if throws != nil && move != "pass" {
		return "that move needs a " + usertext.List(throws)
	}
	var slips []string
	if tags := otherRules(s, word); tags != nil {
		slips = append(slips, "if you played by other rules, it fits "+usertext.List(tags))
	}
	if board, onSquares := s.(game.Senet); onSquares && turnLike.MatchString(move) {
		slips = append(slips, wrongBoard(board, word))
	}
	return strings.Join(slips, "; ")
}

// wrongBoard says why the board may not be the one on which word was played.
func wrongBoard(s game.Senet, word string) string {
	passed := game.Senet{Game: s.Game, Position: s.Position.Passed()}
	switch {
	case fits(passed, word):
		return fmt.Sprintf("it fits the %s, so a move may be missing before it", passed.Position.Turn)
	case s.Position == s.Game.Start():
		return `if the notes begin in mid-game, put that position above them, as in [Start "20,24/22,25 c"]`
	}
	return fmt.Sprintf("if the board was not %s, an earlier move is wrong", s)
}

// otherRules finds a rule set near that of s under which word is legal, and one with a die if a die would do as well.
func otherRules(s game.State, word string) (tags []Tag) {
	var names []string
	position := s.String()
	if s == s.Rules().Start() {
		for _, named := range senet.Names() {
			names = append(names, named.Name)
		}
		names, position = append(names, "mehen"), "start"
	}
	names = append(names, oneOptionAway(s.Rules())...)
	found := map[senet.Lots]bool{senet.OtherLots: true} // which are only an example
	for _, name := range names {
		if rules, err := game.ParseRules(name); err == nil && !found[rules.Lots()] {
			if there, err := rules.ParsePosition(position); err == nil && fits(there, word) {
				tags, found[rules.Lots()] = append(tags, Tag{"Rules", rules.Short()}), true
			}
		}
	}
	return tags
}

// oneOptionAway spells the rule sets that one choice of an option makes of some rules.
func oneOptionAway(rules game.Rules) (names []string) {
	if !guide.TakesOptions(rules) {
		return nil
	}
	board, _ := rules.Senet()
	for _, option := range senet.Options() {
		for _, choice := range option.Choices[1:] {
			if amended, err := guide.Amend(board, choice.Spelling); err == nil {
				names = append(names, amended.String())
			}
		}
	}
	return names
}
