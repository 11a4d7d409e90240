package protocol

import (
	"strconv"
	"strings"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/notation"
)

// setters holds the requests that change a setting. One that fails changes nothing.
var setters = map[string]func(s *session, value string) error{
	"rules": (*session).setRules,
	"level": func(s *session, value string) error {
		level, err := engine.ParseLevel(value)
		if err == nil {
			s.Player.Level = level
		}
		return err
	},
	"noise": func(s *session, value string) error {
		noise, err := strconv.ParseFloat(value, 64)
		return setWithin(&s.Player.Noise, noise, 1, "noise is a number", err)
	},
	"depth": func(s *session, value string) error {
		depth, err := strconv.Atoi(value)
		return setWithin(&s.Player.Limits.Depth, depth, engine.MaxDepth, "depth is a whole number", err)
	},
	"time": func(s *session, value string) error {
		duration, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(value, " ", "")))
		return setWithin(&s.Player.Limits.Time, duration, engine.MaxTime, "time is a duration such as 100ms,", err)
	},
	"seed": func(s *session, value string) error {
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return notation.Errorf("a seed is a whole number from 0 to 2^64-1, not %s", notation.Quote(value))
		}
		s.Seed = &seed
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
	return notation.Errorf("%s from 0 to %v", kind, most)
}

func (s *session) setRules(value string) (err error) {
	options := s.Options
	if options.Rules, err = game.ParseRules(value); err != nil || options.Rules == s.Options.Rules {
		return err
	}
	opened, err := engine.Open(options)
	if err != nil {
		return err
	}
	s.engine.Close()
	s.engine, s.Options = opened, options
	return nil
}
