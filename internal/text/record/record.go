// Package record reads and writes game records: tag lines such as
// [Rules "standard"], then the turns in order of play, many games to a file.
// It also reads them as people type them, or keep them in a sheet.
package record

import (
	"iter"
	"strconv"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/usertext"
)

// Version is the format that this package writes, in the Format tag. A record
// without that tag is version 1.
const Version = 1

// The limits of a record.
const (
	MaxTurns    = 100_000 // in one game
	MaxTags     = 64      // in one game
	MaxTagBytes = 1024    // of a name and its value
	MaxLine     = 4 << 20 // bytes
)

// Record is one game, finished or not.
type Record struct {
	Start   game.State // the position before the first turn; it carries the rules
	Players [2]string  // by game.Side; empty if unnamed
	Tags    []Tag      // those that no other field holds, such as Date
	Turns   []game.Turn
}

// Tag is a line such as [Date "2026-03-14"]. Its name is letters and digits.
type Tag struct{ Name, Value string }

// Tag returns the value of one of Tags, whatever the letter case of its name, or "".
func (r *Record) Tag(name string) string {
	for _, tag := range r.Tags {
		if strings.EqualFold(tag.Name, name) {
			return tag.Value
		}
	}
	return ""
}

// Played yields each turn with the state in which it began.
func (r *Record) Played() iter.Seq2[game.State, game.Turn] {
	return func(yield func(game.State, game.Turn) bool) {
		state := r.Start
		for _, turn := range r.Turns {
			if !yield(state, turn) {
				return
			}
			state = turn.After(state)
		}
	}
}

// End returns the state after the last turn.
func (r *Record) End() game.State {
	state := r.Start
	for _, turn := range r.Turns {
		state = turn.After(state)
	}
	return state
}

const turnsPerLine = 10

// String writes the record. It ends in a blank line, so that records can be joined.
func (r *Record) String() string {
	var text strings.Builder
	for _, tag := range r.header() {
		if tag.Value != "" {
			text.WriteString(tag.String() + "\n")
		}
	}
	for i, turn := range r.Turns {
		separator := " "
		if i%turnsPerLine == 0 {
			separator = "\n"
		}
		text.WriteString(separator + turn.String())
	}
	return strings.TrimSuffix(text.String(), "\n") + "\n\n"
}

func (r *Record) header() []Tag {
	rules := r.Start.Rules()
	tags := []Tag{{"Rules", rules.String()}, {"Format", strconv.Itoa(Version)}}
	for side, player := range r.Players {
		tags = append(tags, Tag{usertext.Capital(rules.SideName(game.Side(side))), player})
	}
	if r.Start != rules.Start() {
		tags = append(tags, Tag{"Start", r.Start.String()})
	}
	result := r.Result()
	for _, tag := range r.Tags {
		if result == "" || !strings.EqualFold(tag.Name, "Result") {
			tags = append(tags, tag)
		}
	}
	return append(tags, Tag{"Result", result})
}
