package record

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/files"
	"github.com/senet/senet/internal/notation"
)

// Read yields the games of UTF-8 text one by one, holding only the game in hand.
// rules stand in for a missing Rules tag.
//
// A bad game yields a GameError, and reading goes on at the next game's tags. Any other
// error, such as that for text with no game in it, is the last thing yielded.
func Read(text io.Reader, rules game.Rules) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		r := reader{rules: rules, yield: yield, draft: draft{rules: rules}}
		for line, err := range files.Lines(text, MaxLine) {
			r.line++
			if errors.Is(err, game.ErrBadInput) {
				err = notation.Errorf("line %d: %w", r.line, err)
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if r.readLine(line); r.stopped {
				return
			}
		}
		if r.begun() {
			r.refuseStray()
			r.finish()
		} else {
			yield(nil, notation.Errorf(`no game found: a record is tags such as [Rules "standard"], then moves such as 3:1x4 2:10-12`))
		}
	}
}

// GameError is bad input in one game. It names the game, the line and the move.
type GameError struct{ error }

func (e GameError) Unwrap() error { return e.error }

// reader divides lines into games.
type reader struct {
	rules   game.Rules
	yield   func(*Record, error) bool
	stopped bool
	line    int
	games   int // yielded so far, the bad ones included
	draft
}

// draft is the game being read.
type draft struct {
	rules game.Rules // if no tag names them
	tags  []Tag
	replay
	err error // its first fault

	tagLine   int    // where the tags begin
	moveLines int    // how many lines held moves
	lastMoves int    // the last of them
	carried   string // a turn that the line's end cut in two
	// stray is a line of words among the moves. It is the next game's title if tags
	// follow, and otherwise may be a mistyped move, which must not be dropped.
	stray     string
	strayLine int
}

func (d *draft) begun() bool { return d.tags != nil || d.moveLines > 0 || d.err != nil }

func (d *draft) over() bool { return d.state != nil && d.state.Step() == game.Over }

func (r *reader) fail(line int, err error) {
	if r.err == nil && err != nil {
		r.err = GameError{notation.Errorf("game %d, line %d: %w", r.games+1, line, err)}
	}
}

func (r *reader) readLine(line string) {
	for tag, rest, found := cutTag(line); found; tag, rest, found = cutTag(line) {
		r.addTag(tag)
		line = rest
	}
	if tagOpening.MatchString(line) {
		if r.moveLines > 0 {
			r.finish()
		}
		r.fail(r.line, notation.Errorf(`%s is not a tag: write it as [Name "value"]`, notation.Quote(line)))
		return
	}
	line, _, _ = strings.Cut(line, "#")
	turns, left, err := words(r.carried, line)
	switch {
	case err != nil:
		r.fail(r.line, err)
	case areTurns(turns) || left != "" && len(turns) == 0:
		r.addTurns(turns)
		r.carried = left
	case len(turns) > 0 && r.moveLines > 0 && r.stray == "":
		r.stray, r.strayLine = turns[0], r.line
	}
}

// addTag begins a new game with a tag that follows moves or that the game has already,
// but lets a Result stand below its moves.
func (r *reader) addTag(tag Tag) {
	repeated := slices.ContainsFunc(r.tags, func(t Tag) bool { return strings.EqualFold(t.Name, tag.Name) })
	if repeated || r.moveLines > 0 && !strings.EqualFold(tag.Name, "Result") {
		r.finish()
	}
	if r.tags == nil {
		r.tagLine = r.line
	}
	switch {
	case len(tag.Name)+len(tag.Value) > MaxTagBytes:
		r.fail(r.line, notation.Errorf("the tag %s is longer than the limit of %d bytes", notation.Quote(tag.Name), MaxTagBytes))
	case len(r.tags) == MaxTags:
		r.fail(r.line, notation.Errorf("the limit is %d tags a game", MaxTags))
	default:
		r.tags = append(r.tags, tag)
		if r.Record != nil {
			r.Tags = append(r.Tags, tag)
		}
	}
}

// addTurns begins a new game, under the same rules, with moves that are set apart from
// a finished one: by a line between, or by each game having one line.
func (r *reader) addTurns(turns []string) {
	if r.err == nil && r.over() && r.moveLines > 0 && (r.lastMoves < r.line-1 || r.moveLines == 1) {
		rules := r.state.Rules()
		r.finish()
		r.draft.rules = rules
	}
	r.refuseStray()
	r.moveLines++
	r.lastMoves = r.line
	if r.open() {
		r.fail(r.line, r.play(turns))
	}
}

func (r *reader) refuseStray() {
	if r.stray != "" && !r.over() && r.open() {
		r.fail(r.strayLine, r.play([]string{r.stray}))
	}
}

// open reads the tags, once, and reports whether the game is sound so far.
func (r *reader) open() bool {
	if r.Record == nil && r.err == nil {
		record, err := begin(r.tags, r.draft.rules)
		if r.fail(r.tagLine, err); err == nil {
			r.replay = replay{record, record.Start}
		}
	}
	return r.err == nil
}

func (r *reader) finish() {
	if r.open() && r.carried != "" {
		r.fail(r.lastMoves, r.play([]string{r.carried}))
	}
	if r.err != nil {
		r.Record = nil
	}
	r.stopped = r.stopped || !r.yield(r.Record, r.err)
	r.games++
	r.draft = draft{rules: r.rules}
}
