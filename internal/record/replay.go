package record

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/notation"
)

// replay checks turns against the rules as it adds them to a record.
type replay struct {
	*Record
	state   game.State
	mover   game.Side // of the last turn
	written int       // turns that the text gave, which leaves out guessed passes
}

// play adds the turns of one line, and returns the word that was no legal turn, if that is
// why it fails. A bare number before a turn is the turn's number, or else its throw.
func (r *replay) play(words []string) (refused string, err error) {
	label := ""
	for i := 0; i < len(words); i++ {
		word, number := words[i], r.written+1
		if isLabel(word) {
			label = word
			continue
		}
		if isNumber(word) && i+1 < len(words) {
			switch next := words[i+1]; {
			case strings.ContainsAny(next, ":?"), isLabel(next), word == strconv.Itoa(number) && next != "pass":
				continue
			case !isNumber(next):
				word += ":" + next
				i++
			}
		}
		if err := r.add(word); err != nil {
			return word, notation.Errorf("move %d: %w", number, err)
		}
		r.written++
		if err := r.checkSide(label); err != nil {
			return "", err
		}
		label = ""
	}
	return "", r.checkSide(label)
}

func (r *replay) add(word string) error {
	switch {
	case len(r.Turns) == MaxTurns:
		return notation.Errorf("the limit is %d moves a game", MaxTurns)
	case strings.ContainsRune(word, utf8.RuneError):
		return notation.Errorf("%s is neither UTF-8 nor UTF-16: save the file as UTF-8", notation.Quote(word))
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
	if r.take(pass); word == "pass" {
		return nil
	}
	return r.add(word)
}

func (r *replay) take(turn game.Turn) {
	r.Turns = append(r.Turns, turn)
	r.mover, r.state = r.state.Actor(), turn.After(r.state)
}

// checkSide refuses a label that gives the last turn to the side that did not make it.
func (r *replay) checkSide(label string) error {
	if side, ok := sideNamed(label); ok && side != r.mover && r.written > 0 {
		rules := r.state.Rules()
		return notation.Errorf("move %d: the record gives it to the %s, but by the rules it belongs to the %s",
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
