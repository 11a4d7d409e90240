// Bench measures the project against its targets, and prints a row for each. Run it from the
// repository, on an idle machine:
//
//	go run ./internal/dev/bench [SECTION…]
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/simd"
)

type section struct {
	name  string
	when  string // it runs unasked: usually, or with --full
	run   func(*bench, context.Context) error
	about string
}

// The marks of the sections that run when none is named.
const (
	usually = "*"
	inFull  = "+"
)

// The sections run in this order.
var sections = []section{
	{"solve", usually, (*bench).solveSpeed, "time and peak memory, and the time against any --yardstick"},
	{"threads", usually, (*bench).threads, "two threads against one; the same values on both, and in pure Go"},
	{"others", inFull, (*bench).others, "solves under other rule sets, of which the last is a whole game"},
	{"whole", inFull, (*bench).whole, "the whole game, which the later sections then read"},
	{"error", usually, (*bench).tableError, "the tables against known values, and against --outside"},
	{"size", usually, (*bench).size, "bits a position on disk, and the speed of reading and writing"},
	{"probe", usually, (*bench).probe, "a probe from the cache, and from the files"},
	{"process", usually, (*bench).process, "time and memory of analyze on a solved position"},
	{"search", usually, (*bench).search, "depth 6 against plain expectimax"},
	{"review", usually, (*bench).review, "analyze review of a long game, with no database"},
	{"batch", inFull, (*bench).batch, "analyze --batch on 100,000 positions; needs the whole game"},
	{"strength", inFull, (*bench).strength, "loss on test positions by each level; needs --decisions or the whole game"},
	{"slowest", inFull, (*bench).slowest, "the slowest of 10,000 moves by hard, from a cold start"},
	{"general", "", (*bench).general, "the general network under rule sets that it never met, each solved whole"},
	{"fit", "", (*bench).fit, "the same after a fit of one minute to each"},
	{"opponent", "", (*bench).opponent, "the same for an opponent file, learnt from a program in five minutes"},
	{"ladder", "", (*bench).ladder, "hard against the weaker levels and itself, under many rule sets"},
	{"rollout", inFull, (*bench).rollout, "the variance of rollouts against plain ones"},
	{"levels", inFull, (*bench).levels, "every level against every other"},
}

// bench is the command line, and what the sections share.
type bench struct {
	Sections []string `arg:"" optional:"" name:"section" help:"What to measure."`
	Full     bool     `help:"Also run the sections marked +. They solve two whole games, which takes 11 GiB of memory and 25 GB of disk."`
	cli.RulesFlag
	Pieces    int    `default:"7" min:"2" max:"14" placeholder:"N" help:"Solve up to this many pieces; by default 7."`
	DB        string `name:"db" type:"existingdir" placeholder:"DIR" help:"Tables to read, in place of freshly solved ones."`
	Yardstick string `type:"existingfile" placeholder:"FILE" help:"The compiled solver in C to time against."`
	Vectors   string `type:"existingdir" placeholder:"DIR" help:"Known answers, in place of testdata/vectors."`
	Outside   string `type:"existingfile" placeholder:"FILE" help:"Move values from another solver, under --rules."`
	Decisions string `type:"existingfile" placeholder:"FILE" help:"Choices from perfect play, with each move's exact value."`
	Drawn     int    `default:"10000" min:"1" max:"1000000" placeholder:"N" help:"Positions to draw from perfect play, or that were drawn for --decisions; by default 10000."`
	Sets      int    `min:"1" max:"1000" placeholder:"N" help:"Rule sets to draw; by default 8. The ladder then plays these alone."`
	Net       string `type:"existingfile" placeholder:"FILE" help:"A network to grade, in place of the shipped one."`
	Games     int    `default:"2000" min:"2" max:"100000000" placeholder:"N" help:"Games for each pair of levels, or on the ladder the most; by default 2000."`
	Scratch   string `type:"existingdir" placeholder:"DIR" help:"Where to put temporary files."`
	Keep      string `placeholder:"DIR" help:"Solve into this new folder, and keep it. For drawn rule sets, keep their test positions there for the next run."`

	console *cli.Console
	dir     string // for the programs and every temporary file
	missed  int
}

func main() {
	if os.Getenv(launcherVariable) != "" {
		os.Exit(launch(os.Args[1:]))
	}
	cli.Program{Name: "bench", Summary: "Measure the project against its targets.", Command: &bench{}}.Main()
}

func (*bench) Help() string {
	var text strings.Builder
	text.WriteString("Sections, with * for those that run when none is named:\n\n")
	for _, s := range sections {
		fmt.Fprintf(&text, "    %-10s %s\n", s.name+" "+s.when, s.about)
	}
	return text.String()
}

func (b *bench) Run(ctx context.Context, console *cli.Console) (err error) {
	for _, name := range b.Sections {
		if !slices.ContainsFunc(sections, func(s section) bool { return s.name == name }) {
			return badinput.Errorf("there is no section %s (see --help)", usertext.Quote(name))
		}
	}
	b.console = console
	if b.dir, err = os.MkdirTemp(b.Scratch, "senet-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	const programs = "github.com/senet/senet/cmd/"
	build := exec.CommandContext(ctx, "go", "build", "-o", b.dir+string(filepath.Separator), programs+"solve", programs+"analyze", programs+"senet")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the programs: %w: %s", err, output)
	}

	fmt.Fprintf(console.Out, "%s on %s, with %s\n\n", b.Rules.Short(), strings.TrimSpace(cpuid.CPU.BrandName), simd.Name())
	for _, s := range sections {
		if slices.Contains(b.Sections, s.name) || len(b.Sections) == 0 && s.when == usually || b.Full && s.when != "" {
			if err := s.run(b, ctx); err != nil {
				return fmt.Errorf("%s: %w", s.name, err)
			}
		}
	}
	if b.missed > 0 {
		return fmt.Errorf("targets missed: %d", b.missed)
	}
	return nil
}

// report prints a figure that has no target.
func (b *bench) report(what, measured string) {
	fmt.Fprintf(b.console.Out, "%-62s %s\n", what, measured)
}

// check prints a figure beside its target.
func (b *bench) check(what, measured, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
		b.missed++
	}
	b.report(what, fmt.Sprintf("%-16s %-22s %s", measured, target, verdict))
}

// atMost is check for a figure that must not pass a limit. format writes both.
func (b *bench) atMost(what, format string, measured, limit float64) {
	b.check(what, fmt.Sprintf(format, measured), "at most "+fmt.Sprintf(format, limit), measured <= limit)
}
