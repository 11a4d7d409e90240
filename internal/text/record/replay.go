package record

import (
	"strconv"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
)

// replay checks turns against the rules as it adds them to a record.
type replay struct {
	*Record
	state   game.State
	mover   game.Side // of the last turn
	written int       // turns that the text gave, which leaves out guessed passes
	// Whether a bare number before a turn has been seen to be its number, or its throw.
	numbered, thrown bool
}

// play adds the turns of one line, and returns the word that was no legal turn, if that is
// why it fails. A bare number before a turn is the turn's number, or else its throw.
func (r *replay) play(words []string) (refused string, err error) {
	label, hasNumber := "", false
	for i := 0; i < len(words); i++ {
		word, number := words[i], r.written+1
		if isLabel(word) {
			label = word
			continue
		}
		if isNumber(word) && i+1 < len(words) {
			switch next := words[i+1]; {
			case strings.ContainsAny(next, ":?"), isLabel(next):
				hasNumber = true
				continue
			case word == strconv.Itoa(number) && !r.isThrow(next, hasNumber):
				r.numbered = r.numbered || isNumber(next) || !fits(r.state, word+":"+next)
				hasNumber = true
				continue
			case !isNumber(next):
				r.thrown = r.thrown || word != strconv.Itoa(number)
				word += ":" + next
				i++
			}
		}
		if err := r.add(word); err != nil {
			return word, badinput.Errorf("move %d: %w", number, err)
		}
		r.written++
		if err := r.checkSide(label); err != nil {
			return "", err
		}
		label, hasNumber = "", false
	}
	return "", r.checkSide(label)
}

// isThrow reports whether a number that is the turn's own is its throw too. That matters
// only to a move that belongs to several throws, and the turns before it decide.
func (r *replay) isThrow(move string, hasNumber bool) bool {
	switch {
	case isNumber(move) || fits(r.state, move):
		return false
	case hasNumber || r.thrown:
		return true
	}
	return move == "pass" && !r.numbered
}

func (r *replay) add(word string) error {
	if len(r.Turns) == MaxTurns {
		return badinput.Errorf("the limit is %d moves a game", MaxTurns)
	}
	turn, err := game.ParseTurn(r.state, word)
	if err == nil {
		r.take(turn)
		return nil
	}
	pass, missing := missingPass(r.state, word)
	if !missing || !strings.EqualFold(r.Tag(guessPasses.Name), guessPasses.Value) {
		return err
	}
	if word != "pass" {
		r.take(pass)
		return r.add(word)
	}
	// Where a pass may or may not end the turn, the next move tells which it did.
	if r.mover = r.state.Actor(); !mayPassAndThrowAgain(r.state) {
		r.take(pass)
	}
	return nil
}

func (r *replay) take(turn game.Turn) {
	r.Turns = append(r.Turns, turn)
	r.mover, r.state = r.state.Actor(), turn.After(r.state)
}

// checkSide refuses a label that gives the last turn to the side that did not make it.
func (r *replay) checkSide(label string) error {
	if side, ok := sideNamed(label); ok && side != r.mover && r.written > 0 {
		rules := r.state.Rules()
		return badinput.Errorf("move %d: the record gives it to the %s, but by the rules it belongs to the %s",
			r.written, rules.SideName(side), rules.SideName(r.mover))
	}
	return nil
}

// ParseTurns reads turns alone, as a command line or a link gives them, and returns
// the game that they make from start.
func ParseTurns(start game.State, text string) (*Record, error) {
	turns, left, err := words("", text)
	if err != nil {
		return nil, err
	}
	if left != "" {
		turns = append(turns, left)
	}
	r := replay{Record: &Record{Start: start}, state: start}
	if _, err := r.play(turns); err != nil {
		return nil, err
	}
	return r.Record, nil
}
