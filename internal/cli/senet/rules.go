package senet

import (
	"context"
	"fmt"
	"strings"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/draw/render"
	"github.com/senet/senet/internal/text/guide"
	"github.com/senet/senet/senet"
)

type rulesCommand struct {
	Rules []string `arg:"" optional:"" sep:"none" help:"A name and any options, as for --rules. With none, every name and option is listed."`
	Like  *string  `placeholder:"exec:COMMAND" help:"Name the rule set that is nearest to the game of a program that lists its moves."`
	timeoutFlag
	cli.JSONFlag
}

func (*rulesCommand) Help() string {
	return `Examples:

  senet rules
  senet rules kendall
  senet rules common,home=21 --json
  senet rules --like "exec:python3 mygame.py"

With --json, a rule set is one object:

  rules, title, origin
  sheet         title and text of each rule
  marks         square, sign, name and meaning
  differences   from standard: option, question, answer and standard

The list has an object for each name (name, rules, title, label, about, options, origin), and then for each option (option, group, question, list, choices). The first choice is the default.

With --like:

  rules        the nearest rule set
  agreement    the share of throws, by their odds, that lead to just the same positions
  positions    how many were compared; same_start says whether the games start alike
  examples     each a position, and some that follow it only_program and only_rules;
               if both are empty, the odds differ`
}

func (c *rulesCommand) Run(ctx context.Context, console *cli.Console) error {
	if c.Like != nil && len(c.Rules) > 0 {
		return badinput.Errorf("give rules or --like, not both; a command of several words goes in quotes")
	} else if c.Like != nil {
		return c.identify(ctx, console)
	}
	pen := render.Pen(console.Colour())
	if len(c.Rules) == 0 && c.JSON {
		return listAsJSON(console)
	} else if len(c.Rules) == 0 {
		_, err := fmt.Fprint(console.Out, listing(pen))
		return err
	}
	rules, err := game.ParseRules(strings.Join(c.Rules, " "))
	if err != nil {
		return err
	}
	g := guide.For(rules)
	if c.JSON {
		return console.JSON(ruleSheet{rules, g.Title, g.Origin, g.Rules, g.Marks, g.Differences})
	}
	_, err = fmt.Fprint(console.Out, sheetText(pen, rules, g))
	return err
}

type ruleSheet struct {
	Rules       game.Rules         `json:"rules"`
	Title       string             `json:"title"`
	Origin      string             `json:"origin"`
	Sheet       []guide.Rule       `json:"sheet"`
	Marks       []guide.Mark       `json:"marks"`
	Differences []guide.Difference `json:"differences"`
}

func sheetText(pen render.Pen, rules game.Rules, g guide.Guide) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n  --rules %s\n%s\n\n%s\n", pen.Paint(render.Bold, g.Title), rules.Short(), guide.Indent(g.Origin), render.Text(rules.Start(), bool(pen)))
	for _, rule := range g.Paragraphs() {
		fmt.Fprintf(&text, "%s\n%s\n", pen.Paint(render.Bold, rule.Title), guide.Indent(rule.Text))
	}
	if len(g.Differences) > 0 {
		fmt.Fprintf(&text, "\n%s\n", pen.Paint(render.Bold, "What differs from standard"))
	}
	for _, d := range g.Differences {
		fmt.Fprintf(&text, "%s\n%s\n", d.Option, guide.Indent(fmt.Sprintf("%s %s. In standard: %s.", d.Question, d.Answer, d.Standard)))
	}
	return text.String()
}

func listing(pen render.Pen) string {
	var text strings.Builder
	text.WriteString("A rule set is a name and any options, parted by commas, as in kendall,pieces=5.\n" +
		"A written option replaces the name's own. Each option's first spelling is\n" +
		"standard's, and restores the default. `senet rules RULES` gives the rule sheet.\n\n" + pen.Paint(render.Bold, "Names") + "\n")
	for _, name := range guide.Names() {
		fmt.Fprintf(&text, "%s\n%s\n", name.Name, guide.Indent(name.Origin+"."))
		if name.Options != "" {
			fmt.Fprintln(&text, guide.Indent("Options: "+strings.ReplaceAll(name.Options, ",", ", ")))
		}
	}
	var group string
	for _, option := range senet.Options() {
		if option.Group != group {
			group = option.Group
			fmt.Fprintf(&text, "\n%s\n", pen.Paint(render.Bold, group))
		}
		fmt.Fprintln(&text, option.Question)
		for _, choice := range option.Choices {
			fmt.Fprintf(&text, "  %-20s %s\n", choice.Spelling, choice.Meaning)
		}
	}
	return text.String()
}

// listAsJSON writes an object for each name, and then one for each option.
func listAsJSON(console *cli.Console) error {
	type choice struct {
		Spelling string `json:"spelling"`
		Meaning  string `json:"meaning"`
	}
	type option struct {
		Option   string   `json:"option"`
		Group    string   `json:"group"`
		Question string   `json:"question"`
		List     bool     `json:"list"`
		Choices  []choice `json:"choices"`
	}
	for _, name := range guide.Names() {
		if err := console.JSON(name); err != nil {
			return err
		}
	}
	for _, o := range senet.Options() {
		line := option{o.Name, o.Group, o.Question, guide.IsList(o), nil}
		for _, c := range o.Choices {
			line.Choices = append(line.Choices, choice{c.Spelling, c.Meaning})
		}
		if err := console.JSON(line); err != nil {
			return err
		}
	}
	return nil
}
