// Package cli is what the three programs share: parsing a command line, common
// flags, exit statuses, metrics and progress.
//
// A command is a kong struct whose Run method may ask for a context.Context, which
// Ctrl-C, SIGTERM, SIGHUP and a closed output cancel, and a *Console. Its Help method
// gives the examples.
// A number or duration flag with the tags min and max is refused outside them.
// The tag suggest lists a flag's usual values for shell completion.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/tables/endgames"
)

// The exit statuses.
const (
	statusOK       = 0
	statusFailed   = 1
	statusBadInput = 2
)

// Program is one of the executables.
type Program struct {
	Name    string
	Summary string
	Command any // a pointer to the kong struct
}

// Main runs the program on the process's arguments and exits.
func (p Program) Main() {
	ctx, stdout, stderr := watchPipes(untilStopped())
	exit(ctx, p.Run(ctx, os.Args[1:], &Console{In: interruptible(ctx, os.Stdin), Out: stdout, Err: stderr}))
}

// Run parses args, runs the command that they name and returns the exit status,
// having reported any error on one line.
func (p Program) Run(ctx context.Context, args []string, console *Console) int {
	console.program = p.Name
	err := p.run(endgames.Watched(ctx, console.solveWatch()), args, console)
	switch {
	case err == nil:
		return statusOK
	case stoppedByPipe(ctx, err):
	case err.Error() == context.Canceled.Error(): // the command had nothing to add
		console.Warnf("interrupted")
	default:
		console.Warnf("%v", err)
	}
	if errors.Is(err, badinput.Err) {
		return statusBadInput
	}
	return statusFailed
}

// globalFlags are the flags of every command.
type globalFlags struct {
	Version    kong.VersionFlag `help:"Show the version."`
	Completion completionFlag   `placeholder:"SHELL" suggest:"bash,zsh,fish" help:"Print the completion script for bash, zsh or fish."`
	metricsFlags
}

func (p Program) run(ctx context.Context, args []string, console *Console) error {
	var global globalFlags
	answered := false // by --help, --version or --completion
	parser, err := kong.New(p.Command,
		kong.Name(p.Name), kong.Description(p.Summary), kong.Embed(&global),
		kong.Writers(console.Out, console.Err), kong.Exit(func(int) { answered = true }),
		kong.HelpOptions{Compact: true, FlagsLast: true, NoExpandSubcommands: true, WrapUpperBound: 100}, kong.Help(printHelp),
		flagDefaults(), kong.Vars{"version": p.Name + " " + describeBuild()},
		kong.KindMapper(reflect.Int, wholeNumber), kong.KindMapper(reflect.Int64, wholeNumber), kong.KindMapper(reflect.Uint64, wholeNumber),
		kong.BindFor(ctx), kong.Bind(console))
	if err != nil {
		return fmt.Errorf("the command line is defined wrongly: %w", err)
	}
	if len(args) > 0 && args[0] == completeWord {
		for _, word := range completions(parser.Model.Node, args[1:]) {
			fmt.Fprintln(console.Out, word)
		}
		return nil
	}
	parsed, err := parser.Parse(shieldPositions(args))
	if answered {
		return nil
	}
	if err != nil {
		return badinput.Errorf("%w (see --help)", err)
	}
	if err := checkLimits(parsed); err != nil {
		return err
	}
	warnOfRepeats(parsed, console)
	return global.around(ctx, func() error { return parsed.Run() })
}

// noCones matches a position such as "-/26 s", which is no flag.
var noCones = regexp.MustCompile(`^-+[ ,;/]`)

// shieldPositions puts a space, which notation ignores, before each argument that
// kong would mistake for a flag.
func shieldPositions(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if noCones.MatchString(arg) {
			args[i] = " " + arg
		}
	}
	return args
}
