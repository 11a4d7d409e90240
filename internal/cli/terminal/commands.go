package terminal

import (
	"context"
	"regexp"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/text/guide"
)

const help = `Type a move such as 9-11, or just the square to move from; in Mehen, a number.
Enter alone takes the only choice.
  hint       rank the choices
  undo       take back your last choice
  board      draw the board again
  rules      the rules in brief
  review     grade the game so far
  save FILE  keep the game in that file from now on
  quit       leave; the game is saved, as it is by Ctrl-C`

// obey carries out a line if it is a command.
func (s *session) obey(ctx context.Context, line string) (obeyed bool, err error) {
	word, argument, _ := strings.Cut(line, " ")
	switch strings.ToLower(word) {
	case "help", "?":
		if s.OwnSticks {
			s.say("%s\nThe move may follow on the same line, as in 3 1x4.", throwWords[s.state.Rules().Lots()].help)
		}
		s.say("%s", help)
	case "hint":
		err = s.hint(ctx)
	case "undo":
		err = s.undo()
	case "board":
		s.drawBoard()
	case "rules":
		s.explain()
	case "review":
		err = s.review(ctx)
	case "save":
		err = s.saveTo(strings.Trim(argument, ` "'`))
	case "quit", "exit", "q":
		err = errLeft
	default:
		return false, nil
	}
	return true, err
}

// undo goes back to before the last thing that a person typed.
func (s *session) undo() error {
	keep := -1
	if step := s.state.Step(); step == game.Move && s.OwnSticks || step == game.Guess && s.TwoPlayers {
		keep = len(s.record.Turns)
	} else {
		number := 0
		for state, turn := range s.record.Played() {
			if s.OwnSticks || state.Step() == game.Hide || s.isPerson(state.Actor()) && !mustPass(state.Apply(turn[0])) {
				keep = number
			}
			number++
		}
	}
	if keep < 0 {
		return badinput.Errorf("there is nothing of yours to take back")
	}
	s.record.Turns = s.record.Turns[:keep]
	s.state = s.record.End()
	s.undos++
	s.say("Back at move %d.", keep+1)
	return errUndone
}

// fullLine matches as many words as an indented line of 80 columns holds.
var fullLine = regexp.MustCompile(`(.{1,76})(?: |$)`)

func (s *session) explain() {
	words := guide.For(s.state.Rules())
	for _, rule := range append(words.Paragraphs(), guide.Rule{Title: "Origin", Text: words.Origin}) {
		s.say("%s\n  %s", s.pen.Paint(render.Bold, rule.Title), strings.TrimSpace(fullLine.ReplaceAllString(rule.Text, "$1\n  ")))
	}
}

// saveTo saves in a new file, or with no path in the present one. The game goes on
// whatever happens, so every failure is the prompt's to report.
func (s *session) saveTo(path string) error {
	kept := *s.Game
	var err error
	if path != "" {
		err = s.SaveIn(path)
	}
	if s.wanted = true; err == nil {
		err = s.save()
	}
	if err != nil {
		*s.Game = kept
		return badinput.Errorf("not saved: %w", err)
	}
	s.say("Saved in %s", files.Printable(s.path))
	return nil
}
