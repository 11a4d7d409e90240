package solve

import (
	"context"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/solving/export"
	"github.com/senet/senet/internal/solving/verify"
	"github.com/senet/senet/internal/study/survey"
	"github.com/senet/senet/senet"
)

// A kind is what the commands do with one rule set's tables, which Mehen keeps in a way of its own.
type kind interface {
	kernels() string
	task(*cli.Console, *Command, *buildCommand) (task, error)
	plan(*cli.Console, *Command, *planCommand) ([]plannedPart, error)
	status(dir string) ([]tableStatus, error)
	check(context.Context, *cli.Console, *Command, *verifyCommand) ([]verify.Report, error)
	repair(context.Context, *cli.Console, *Command, *verifyCommand, []verify.Fault) error
	export(context.Context, *cli.Console, *Command, *exportCommand, export.Output) error
	// credit names the solver, and any network, behind a survey.
	credit(dir string, r *survey.Result) error
	// listed returns the name under which a folder of the database is shown.
	listed(dir string) game.Rules
	// within reports whether a wider rule set's plan has all the parts of this one's, and so
	// stands for it, as seven's does for standard's.
	within(wider kind) bool
}

// squares is the kind of the games on the thirty squares. Its methods are beside their commands.
type squares struct{ rules senet.Rules }

func kindOf(ruleSet game.Rules) kind {
	if rules, ok := ruleSet.Senet(); ok {
		return squares{rules}
	}
	return serpent{ruleSet}
}
