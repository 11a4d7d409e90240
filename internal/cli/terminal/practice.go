package terminal

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/study/practice"
	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/internal/text/guide"
)

const practiceHelp = `Type a move such as 9-11, or just the square to move from; in Mehen, a number.
  show   give the answer, and count nothing
  board  draw the board again
  rules  the rules in brief
  quit   leave, as Ctrl-C does`

// drill is one sitting at some puzzles. Its session has no game, and lends the prompt and the board.
type drill struct {
	session
	rules           game.Rules // of the last puzzle
	borrowed        string     // the network last spoken of
	posed           int
	answered, right int
	lost            float64
	estimated       bool
}

// Practise poses puzzles until they run out or the person leaves, and then gives the score.
func Practise(console *cli.Console, puzzles iter.Seq[*practice.Puzzle]) (err error) {
	nextLine, stop := iter.Pull2(files.Lines(console.In, usertext.MaxLength))
	defer stop()
	d := drill{session: session{console: console, pen: render.Pen(console.Colour()), nextLine: nextLine}}
	for p := range puzzles {
		if err = d.pose(p); err != nil {
			break
		}
	}
	if d.answered > 0 {
		d.say("\n%d of %d right, and %s points lost.", d.right, d.answered, chancetext.Points(d.lost, !d.estimated))
	}
	if errors.Is(err, errLeft) {
		return nil
	}
	return err
}

func (d *drill) pose(p *practice.Puzzle) error {
	if err := d.introduce(p); err != nil {
		return err
	}
	for {
		answer, shown, err := d.askOf(p)
		switch {
		case errors.Is(err, game.ErrBadInput):
			d.say("%s", d.pen.Paint(render.Alarm, files.Printable(err.Error())))
		case err != nil:
			return err
		case answer != nil:
			d.count(answer)
			fallthrough
		case shown:
			d.reveal(p, answer)
			return nil
		}
	}
}

// introduce draws a puzzle's board. At a terminal it first lets the last answer be read.
func (d *drill) introduce(p *practice.Puzzle) error {
	if d.posed > 0 && d.console.Interactive() {
		if line, err := d.read("\nEnter for the next, or quit:", false); err != nil && !errors.Is(err, game.ErrBadInput) {
			return err
		} else if isQuit(line) {
			return errLeft
		}
	}
	if rules := p.State.Rules(); d.posed == 0 || rules != d.rules {
		d.rules = rules
		d.say("%s (%s)\nFind the best choice. Losses are in points: hundredths of a win. ~ marks an estimate. Type help for the commands.",
			d.pen.Paint(render.Bold, guide.For(rules).Title), rules.Short())
	}
	if p.Network != "" && p.Network != d.borrowed {
		d.borrowed = p.Network
		d.say("%s", chancetext.Remedy(p.Network, p.Rules))
	}
	d.posed++
	title := fmt.Sprint("Position ", d.posed)
	if p.Number > 0 {
		title += fmt.Sprintf(": %s, game %d, move %d", files.Printable(p.File), p.Game, p.Number)
	}
	d.say("\n%s", d.pen.Paint(render.Bold, title))
	d.state = p.State
	d.drawBoard()
	return nil
}

func isQuit(line string) bool {
	return slices.Contains([]string{"quit", "exit", "q"}, strings.ToLower(line))
}

// askOf reads one line, which is an answer, a request to be shown it, or a command that it obeys.
func (d *drill) askOf(p *practice.Puzzle) (answer *practice.Answer, shown bool, err error) {
	task := "to " + p.Throw
	if d.state.Step() == game.Move {
		task = "with a " + d.pen.Paint(render.Bold, p.Throw)
	}
	line, err := d.read(fmt.Sprintf("%s %s, %s: %s?", d.pen.Piece(d.state.Actor()), usertext.Capital(p.Side), task, usertext.List(d.state.Actions())), false)
	switch word := strings.ToLower(line); {
	case err != nil:
	case isQuit(word):
		err = errLeft
	case word == "show", word == "skip", word == "hint":
		shown = true
	case word == "help", word == "?":
		d.say("%s", practiceHelp)
	case word == "board":
		d.drawBoard()
	case word == "rules":
		d.explain()
	default:
		var action game.Action
		if action, err = parseChoice(d.state, line); err == nil {
			answer = p.Answer(action)
		}
	}
	return answer, shown, err
}

func (d *drill) count(answer *practice.Answer) {
	if d.answered++; answer.Mark == "" {
		d.right++
	}
	d.lost += answer.Loss
	d.estimated = d.estimated || !answer.Exact
}

// reveal gives the verdict on an answer, if there was one, and ranks them all.
func (d *drill) reveal(p *practice.Puzzle, given *practice.Answer) {
	verdict := slices.Concat([]string{"Best is " + p.Answers[0].Move + "."}, p.Answers[0].Verdict[1:])
	if given != nil {
		verdict = given.Verdict
	}
	d.say("\n%s\n", strings.Join(append([]string{d.pen.Paint(render.Bold, verdict[0])}, verdict[1:]...), "\n"))
	heading := "Chance"
	if d.rules.HasDraws() {
		heading = "Score"
	}
	rows := []string{fmt.Sprintf("  Choice\t%7s\t%6s\t\t", heading, "Loss")}
	for i := range p.Answers {
		a := &p.Answers[i]
		var labels []string
		for label, applies := range map[string]bool{"yours": a == given, "played": a.Played, "natural": a.Natural} {
			if applies {
				labels = append(labels, label)
			}
		}
		slices.Sort(labels)
		rows = append(rows, fmt.Sprintf("  %s\t%7s\t%6s\t%s\t%s", a.Move, chancetext.Percent(a.Win, a.Exact), chancetext.Points(a.Loss, a.Exact), strings.Join(labels, ", "), a.Reason))
	}
	fmt.Fprint(d.console.Out, cli.Columns(rows))
}
