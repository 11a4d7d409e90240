package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/text/record"
)

// formatVersion is the version of a stored room, which is the JSON of stored. Version 2
// had no resigning, and version 1 kept that same JSON in Badger.
const formatVersion = 3

var errNewerFormat = errors.New("they were saved by a newer version of senet")

type stored struct {
	Version int        `json:"version"`
	Rules   game.Rules `json:"rules"`
	Turns   string     `json:"turns"` // as in a record
	Begun   int        `json:"begun"` // 0 between turns
	sitting
}

func (s *sitting) encode() ([]byte, error) {
	turns := make([]string, len(s.turns))
	for i, turn := range s.turns {
		turns[i] = turn.String()
	}
	return json.Marshal(stored{formatVersion, s.state.Rules(), strings.Join(turns, " "), s.begun.Number, *s})
}

// decodeSitting reads a stored room, and plays its game through again to check it.
func decodeSitting(value []byte) (sitting, error) {
	var saved stored
	// The version is read even if a newer format makes other fields fail.
	err := json.Unmarshal(value, &saved)
	switch {
	case saved.Version > formatVersion:
		return sitting{}, fmt.Errorf("%w (format %d; this one reads %d)", errNewerFormat, saved.Version, formatVersion)
	case err != nil:
		return sitting{}, err
	case saved.Version < 1 || saved.Game < 1 || saved.First&^1 != 0 || saved.Said < len(saved.Chat) ||
		saved.Resigned != nil && *saved.Resigned&^1 != 0:
		return sitting{}, errors.New("its counts are out of range")
	}
	played, err := record.ParseTurns(saved.Rules.Start(), saved.Turns)
	if err != nil {
		return sitting{}, err
	}
	s := saved.sitting
	s.turns, s.state = played.Turns, played.End()
	if saved.Begun != 0 {
		if s.begun, err = s.state.ParseAction(game.Action{Number: saved.Begun}.String()); err != nil {
			return sitting{}, err
		}
		s.state = s.state.Apply(s.begun)
	}
	return s, nil
}
