package protocol

import (
	"strconv"
	"strings"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// setters holds the requests that change a setting. One that fails changes nothing.
var setters = map[string]func(s *Session, value string) error{
	"rules": (*Session).setRules,
	"level": func(s *Session, value string) error {
		level, err := engine.ParseLevel(value)
		if err == nil {
			s.settings.Player.Level = level
		}
		return err
	},
	"noise": func(s *Session, value string) error {
		noise, err := strconv.ParseFloat(value, 64)
		return setWithin(&s.settings.Player.Noise, noise, 1, "noise is a number", err)
	},
	"depth": func(s *Session, value string) error {
		depth, err := strconv.Atoi(value)
		return setWithin(&s.settings.Player.Limits.Depth, depth, engine.MaxDepth, "depth is a whole number", err)
	},
	"time": func(s *Session, value string) error {
		duration, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(value, " ", "")))
		return setWithin(&s.settings.Player.Limits.Time, duration, engine.MaxTime, "time is a duration such as 100ms,", err)
	},
	"seed": func(s *Session, value string) error {
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return badinput.Errorf("a seed is a whole number from 0 to 2^64-1, not %s", usertext.Quote(value))
		}
		s.settings.Seed = &seed
		clear(s.asked)
		return nil
	},
}

// setWithin stores a value that was read without error and lies from 0 to most.
func setWithin[T int | float64 | time.Duration](setting *T, value, most T, kind string, err error) error {
	if err == nil && value >= 0 && value <= most {
		*setting = value
		return nil
	}
	return badinput.Errorf("%s from 0 to %v", kind, most)
}

func (s *Session) setRules(value string) error {
	rules, err := game.ParseRules(value)
	if err != nil || rules == s.engine.Rules() {
		return err
	}
	return s.open(rules)
}
