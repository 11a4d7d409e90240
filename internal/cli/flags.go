package cli

import (
	"reflect"
	"runtime"
	"strconv"
	"time"

	"github.com/alecthomas/kong"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// RulesFlag is --rules, for a command to embed.
type RulesFlag struct {
	Rules game.Rules `placeholder:"RULES" help:"${rules_help}"`
}

// DBFlag is --db, for a command to embed.
type DBFlag struct {
	DB string `name:"db" default:"${db}" placeholder:"DIR" help:"The folder of tables. Also SENET_DB; now ${db}."`
}

// JSONFlag is --json, for a command to embed.
type JSONFlag struct {
	JSON bool `name:"json" help:"Write JSON, one object a line."`
}

// ThreadsFlag is --threads, for a command to embed.
type ThreadsFlag struct {
	Threads int `default:"${threads}" min:"1" max:"256" placeholder:"N" help:"Threads to work on, up to 256; by default ${threads}."`
}

// SeedFlag is --seed, for a command to embed.
type SeedFlag struct {
	Seed *uint64 `placeholder:"N" help:"Seed for the throws and every random choice: the same seed gives the same result."`
}

// SeedOr returns the seed given, or else fallback.
func (f SeedFlag) SeedOr(fallback uint64) uint64 {
	if f.Seed == nil {
		return fallback
	}
	return *f.Seed
}

func flagDefaults() kong.Vars {
	return kong.Vars{
		"db": files.DefaultDB(), "threads": strconv.Itoa(min(runtime.GOMAXPROCS(0), engine.MaxThreads)),
		"rules_help": usertext.List(ruleNames()) + "; by default standard. Options may follow, as in kendall,pieces=5; 'senet rules' lists them.",
	}
}

// ruleNames returns the rule sets that have a name.
func ruleNames() (names []string) {
	for _, named := range senet.Names() {
		names = append(names, named.Name)
	}
	return append(names, game.Mehen{}.Rules().String())
}

// checkLimits holds each flag on the command line to its min and max tags.
func checkLimits(parsed *kong.Context) error {
	for _, step := range parsed.Path {
		if step.Flag == nil || !step.Flag.Tag.Has("max") {
			continue
		}
		least, most := step.Flag.Tag.Get("min"), step.Flag.Tag.Get("max")
		value := reflect.Indirect(step.Flag.Target)
		if number := value.Convert(reflect.TypeFor[float64]()).Float(); !(number >= limit(least) && number <= limit(most)) {
			return badinput.Errorf("--%s must be from %s to %s, not %v", step.Flag.Name, least, most, value)
		}
	}
	return nil
}

// warnOfRepeats names each flag that takes one value and was given several.
func warnOfRepeats(parsed *kong.Context, console *Console) {
	given := map[*kong.Flag]int{}
	for _, step := range parsed.Path {
		if flag := step.Flag; flag != nil && !flag.IsBool() && !flag.IsCumulative() {
			if given[flag]++; given[flag] == 2 {
				last := any(reflect.Indirect(flag.Target))
				if rules, ok := reflect.TypeAssert[game.Rules](flag.Target); ok {
					last = rules.Short()
				}
				console.Warnf("--%s is given more than once, and only the last counts: %v", flag.Name, last)
			}
		}
	}
}

// limit reads a tag that holds a number, or a duration as nanoseconds.
func limit(tag string) float64 {
	if duration, err := time.ParseDuration(tag); err == nil {
		return float64(duration)
	}
	number, err := strconv.ParseFloat(tag, 64)
	if err != nil {
		panic("a flag's min and max must both be numbers or durations, not " + strconv.Quote(tag))
	}
	return number
}
