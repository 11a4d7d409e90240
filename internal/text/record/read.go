package record

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/text/sheet"
)

// Read yields the games of decoded text one by one, holding only the game in hand.
// rules stand in for a missing Rules tag or cell.
//
// A bad game yields a GameError, and reading goes on at the next game's tags. Any other
// error, such as that for text with no game in it, is the last thing yielded.
func Read(text io.Reader, rules game.Rules) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		r := reader{rules: rules, lines: sheet.NewLines(text, MaxLine), yield: yield, draft: draft{rules: rules}}
		defer r.lines.Close()
		for line, ok := r.lines.Next(); ok; line, ok = r.lines.Next() {
			r.line = line.Number
			if r.games == 0 && !r.begun() && strings.ContainsRune(line.Text, 0) && !errors.Is(line.Err, files.ErrDamaged) {
				line.Err = sheet.ErrNotText
			}
			switch {
			case line.Err == nil:
				r.readLine(line.Text)
			case errors.Is(line.Err, textfile.ErrUndecodable):
				r.readUndecodable(line)
			default:
				r.breakOff(line)
			}
			if r.stopped {
				return
			}
		}
		if r.begun() {
			r.refuseStray()
			r.finish()
		} else if r.games == 0 {
			yield(nil, badinput.Errorf("no game found: a record is moves such as 3:1x4 2:10-12, or a sheet with columns headed Throw and Move"))
		}
	}
}

// GameError is bad input in one game. It names the game, the line and the move.
type GameError struct{ error }

func (e GameError) Unwrap() error { return e.error }

// reader divides lines into games.
type reader struct {
	rules   game.Rules
	lines   *sheet.Lines
	columns *columns // of the last header; nil in plain text
	yield   func(*Record, error) bool
	stopped bool
	line    int
	games   int // yielded so far, the bad ones included
	draft

	undecodable int         // the last line with such bytes
	rulesAbove  statedRules // of a row with no turn, for the next that has one
}

// draft is the game being read.
type draft struct {
	rules game.Rules  // if no tag or cell names them
	own   *game.Rules // in a sheet's Rules column
	tags  []Tag
	name  string // in its Game column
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
		if line == r.undecodable { // whatever else is wrong there follows from that
			err = textfile.ErrUndecodable
		}
		r.err = GameError{badinput.Errorf("game %d, line %d: %w", r.games+1, line, err)}
	}
}

// breakOff ends the reading at a line that could not be had whole. The game in hand is kept
// only if it is sure to be whole: it is over, or the next one's tags have begun.
func (r *reader) breakOff(line sheet.Line) {
	if r.over() || r.moveLines > 0 && tagOpening.MatchString(line.Text) {
		r.finish()
	}
	if errors.Is(line.Err, game.ErrBadInput) {
		line.Err = badinput.Errorf("line %d: %w", r.line, line.Err)
	}
	if !r.stopped {
		r.yield(nil, line.Err)
	}
	r.stopped = true
}

// readUndecodable fails the game that a line belongs to, which only reading the line can tell.
func (r *reader) readUndecodable(line sheet.Line) {
	if r.over() {
		r.nextGame()
	}
	r.undecodable = line.Number
	r.readLine(line.Text)
	r.fail(line.Number, line.Err)
}

func (r *reader) readLine(line string) {
	if header := parseHeader(line); header != nil {
		r.columns = header
		return
	}
	for tag, rest, found := cutTag(line); found; tag, rest, found = cutTag(line) {
		r.addTag(tag)
		if strings.EqualFold(tag.Name, "Start") && !tagOpening.MatchString(line) { // no bracket keeps other cells out
			position, _, _ := strings.Cut(line, "#")
			r.fail(r.line, sheet.CheckOneCell(position))
		}
		line = rest
	}
	if tagOpening.MatchString(line) {
		if r.moveLines > 0 {
			r.finish()
		}
		r.fail(r.line, badinput.Errorf(`%s is not a tag: write it as [Name "value"]`, usertext.Quote(line)))
		return
	}
	if r.columns == nil || !r.readRow(line) {
		r.readTurns(line)
	}
}

func (r *reader) readTurns(text string) {
	if r.err != nil && r.moveLines > 0 {
		return
	}
	text, _, _ = strings.Cut(text, "#")
	turns, left, err := words(r.carried, text)
	switch {
	case err != nil:
		r.fail(r.line, err)
	case areTurns(turns):
		r.addTurns(turns)
		r.carried = left
	case left != "" && (len(turns) == 0 || len(turns) == 1 && isNumber(turns[0])): // part of a turn, perhaps numbered
		r.addTurns(nil)
		r.carried = left
	case len(turns) > 0 && r.moveLines > 0 && r.stray == "":
		r.stray, r.strayLine = turns[0], r.line
	}
}

// addTag begins a new game with a tag that follows moves or that the game has already,
// but lets its outcome stand below its moves.
func (r *reader) addTag(tag Tag) {
	repeated := slices.ContainsFunc(r.tags, func(t Tag) bool { return strings.EqualFold(t.Name, tag.Name) })
	if repeated || r.moveLines > 0 && !tag.isOutcome() {
		r.finish()
	}
	if r.tags == nil {
		r.tagLine = r.line
	}
	switch {
	case len(tag.Name)+len(tag.Value) > MaxTagBytes:
		r.fail(r.line, badinput.Errorf("the tag %s is longer than the limit of %d bytes", usertext.Quote(tag.Name), MaxTagBytes))
	case len(r.tags) == MaxTags:
		r.fail(r.line, badinput.Errorf("the limit is %d tags a game", MaxTags))
	default:
		r.tags = append(r.tags, tag)
		if r.Record != nil {
			r.Tags = append(r.Tags, tag)
		}
	}
}

// leaveFinished begins a new game for moves that are set apart from a finished one: by a line
// between, or by each game having one line.
func (r *reader) leaveFinished() {
	if r.err == nil && r.over() && r.moveLines > 0 && (r.lastMoves < r.line-1 || r.moveLines == 1) {
		r.nextGame()
	}
}

func (r *reader) addTurns(turns []string) {
	r.leaveFinished()
	r.refuseStray()
	r.moveLines++
	r.lastMoves = r.line
	r.playAt(r.line, turns...)
}

// playAt adds turns from a line, unless the game has a fault already.
func (r *reader) playAt(line int, turns ...string) {
	if !r.open() {
		return
	}
	refused, err := r.play(turns)
	if refused != "" {
		if slip := likelySlip(r.state, refused); slip != "" {
			err = badinput.Errorf("%w; %s", err, slip)
		}
	}
	r.fail(line, err)
}

func (r *reader) refuseStray() {
	if r.stray != "" && !r.over() {
		r.playAt(r.strayLine, r.stray)
	}
}

// open reads the tags, once, and reports whether the game is sound so far.
func (r *reader) open() bool {
	if r.Record == nil && r.err == nil {
		record, err := r.begin()
		if r.fail(r.tagLine, err); err == nil {
			r.replay = replay{Record: record, state: record.Start}
		}
	}
	return r.err == nil
}

// nextGame begins a game that has no tags, under the rules that the tags before it gave.
func (r *reader) nextGame() {
	rules := r.draft.rules
	if tagged, err := taggedRules(r.tags, rules); err == nil {
		rules = tagged
	}
	r.finish()
	r.draft.rules = rules
}

// endCarried gives up waiting for the rest of a turn that was cut short.
func (r *reader) endCarried() {
	if r.carried != "" {
		r.playAt(r.lastMoves, r.carried)
		r.carried = ""
	}
}

func (r *reader) finish() {
	r.open()
	r.endCarried()
	if r.err != nil {
		r.Record = nil
	}
	r.stopped = r.stopped || !r.yield(r.Record, r.err)
	r.games++
	r.draft = draft{rules: r.rules}
}
