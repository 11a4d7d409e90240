package train

import (
	"context"
	"maps"
	"math/rand/v2"

	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/tables/endgames"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// A general run plays each course so many times, one game in each style, which pays for solving
// its endgames. The games are spread out, so that a round meets many rule sets.
const (
	courseGames  = styles
	courseStride = 16
	coursesInUse = courseGames * courseStride
)

// exactPieces is the most in the endgames of a course. One more would double the time of a run.
const exactPieces = 3

// courseThrows is less than maxThrows, or the few rule sets with endless games would give a third of the lessons.
const courseThrows = 600

// A syllabus says which rule set each game of a run is played under. Rule sets are numbered, and
// called courses. A run for one rule set has only course 0. It serves one goroutine.
type syllabus struct {
	options  Options
	inputs   int // of the network, whose courses have only the options that it is told of
	settings map[uint32]*nn.Setting
	endgames map[uint32]*endgames.Tables
}

func newSyllabus(o Options) *syllabus {
	return &syllabus{o, nn.AllFeatures, map[uint32]*nn.Setting{}, map[uint32]*endgames.Tables{}}
}

// courseOf returns the course of a game. No later game's is lower than the firstCourse.
func (s *syllabus) courseOf(game int64) uint32 {
	if !s.options.General {
		return 0
	}
	return firstCourse(game) + uint32(game%courseGames*courseStride)
}

func firstCourse(game int64) uint32 { return uint32(game / courseGames) }

// reached reports whether a run may have met a course within so many games.
func (s *syllabus) reached(course uint32, games int64) bool {
	return course == 0 || s.options.General && int64(course) < games/courseGames+coursesInUse
}

func (s *syllabus) setting(course uint32) *nn.Setting {
	if s.settings[course] == nil {
		rules := s.options.Rules
		if s.options.General {
			random := rand.New(rand.NewPCG(s.options.Seed, courseStream+uint64(course)))
			rules = family.ForTraining(random, func(c senet.Choice) bool { return nn.Told(s.inputs, c) })
		}
		s.settings[course] = nn.NewSetting(rules)
	}
	return s.settings[course]
}

// board returns rules that allow every position of a course.
func (s *syllabus) board(course uint32) senet.Rules {
	if s.options.Program != nil {
		return lookahead.AnyBoard
	}
	return s.setting(course).Rules
}

// assign returns all that a player needs for a game.
func (s *syllabus) assign(ctx context.Context, game int64) assignment {
	course := s.courseOf(game)
	a := assignment{course: course, setting: s.setting(course), tables: s.options.Tables, throws: maxThrows, strange: s.options.Program != nil}
	a.game = lookahead.Under(a.setting.Rules)
	if s.options.General {
		if s.endgames[course] == nil {
			s.endgames[course] = endgames.New(a.setting.Rules, 1) // the games run side by side
		}
		small := s.endgames[course]
		a.tables = func(p senet.Position) (float64, bool, error) {
			if p.Occupied().Count() > exactPieces {
				return 0, false, nil
			}
			win, err := small.Value(ctx, p)
			return win, err == nil, err
		}
		a.throws, a.sparse = courseThrows, true
	}
	return a
}

// close ends any solve that a stop has left unfinished.
func (s *syllabus) close() {
	for _, small := range s.endgames {
		small.Close()
	}
}

// forget frees what neither the games from the next on nor the lessons from the oldest on will need.
func (s *syllabus) forget(next int64, oldest uint32) {
	if s.options.General {
		maps.DeleteFunc(s.endgames, func(course uint32, _ *endgames.Tables) bool { return course < firstCourse(next) })
		maps.DeleteFunc(s.settings, func(course uint32, _ *nn.Setting) bool { return course+coursesInUse < oldest })
	}
}
