package train

import (
	"bytes"
	"encoding/binary"
	"io"

	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/senet"
)

// A checkpoint holds a lessonHeader for each lesson, and then all their options.
type lessonHeader struct {
	Course  uint32
	Options uint8
}

// storedLessons returns the lessons as a checkpoint holds them.
func storedLessons(lessons []lesson) (headers []lessonHeader, options []option) {
	for _, l := range lessons {
		headers, options = append(headers, lessonHeader{l.course, uint8(len(l.options))}), append(options, l.options...)
	}
	return headers, options
}

var (
	errCutShort   = checksummed.Damaged("it is cut short")
	errImpossible = checksummed.Damaged("it holds an impossible lesson")
)

// readSlice reads so many values, and takes no memory for them unless they are there.
func readSlice[T any](rest *bytes.Reader, count int) ([]T, error) {
	if count*binary.Size(new(T)) > rest.Len() {
		return nil, errCutShort
	}
	values := make([]T, count)
	return values, read(rest, values)
}

func read(rest io.Reader, into any) error {
	if binary.Read(rest, binary.LittleEndian, into) != nil {
		return errCutShort
	}
	return nil
}

// readLessons reads those of a checkpoint of some version.
func (t *trainer) readLessons(rest *bytes.Reader, version uint32, count int) (lessons []lesson, err error) {
	switch version {
	case 1:
		return readDecisions(t, rest, count, func(d decision) (decision, uint32) { return d, 0 })
	case 2:
		return readDecisions(t, rest, count, func(d courseDecision) (decision, uint32) { return d.Decision, d.Course })
	}
	headers, err := readSlice[lessonHeader](rest, count)
	if err != nil {
		return nil, err
	}
	total := 0
	for _, h := range headers {
		total += int(h.Options)
	}
	options, err := readSlice[option](rest, total)
	if err != nil {
		return nil, err
	}
	for _, h := range headers {
		l := lesson{h.Course, options[:h.Options:h.Options]}
		if !t.possible(l) {
			return nil, errImpossible
		}
		lessons, options = append(lessons, l), options[h.Options:]
	}
	return lessons, nil
}

func (t *trainer) possible(l lesson) bool {
	return t.syllabus.reached(l.course, t.Games) && l.possible(t.syllabus.board(l.course))
}

// A decision is a lesson as versions 1 and 2 hold it, with the targets in the order of the legal moves.
type decision struct {
	Position senet.Position
	Throw    senet.Throw
	Targets  [senet.MaxMoves]float32
}

type courseDecision struct {
	Decision decision
	Course   uint32
}

// readDecisions makes lessons of them, by playing the moves.
func readDecisions[Stored any](t *trainer, rest *bytes.Reader, count int, split func(Stored) (decision, uint32)) (lessons []lesson, err error) {
	all, err := readSlice[Stored](rest, count)
	for _, stored := range all {
		d, course := split(stored)
		if !t.syllabus.reached(course, t.Games) {
			return nil, errImpossible
		}
		rules, l := t.syllabus.setting(course).Rules, lesson{course: course}
		if rules.Check(d.Position) != nil || rules.CheckThrow(d.Throw) != nil {
			return nil, errImpossible
		}
		for i, move := range rules.Moves(d.Position, d.Throw) {
			after, _ := rules.Play(d.Position, d.Throw, move)
			l.options = append(l.options, newOption(d.Position.Turn, after, float64(d.Targets[i])))
		}
		if !t.possible(l) {
			return nil, errImpossible
		}
		lessons = append(lessons, l)
	}
	return lessons, err
}
