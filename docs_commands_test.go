package senet_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/cli/analyze"
	"github.com/senet/senet/internal/cli/senet"
	"github.com/senet/senet/internal/cli/solve"
)

var programs = map[string]func() cli.Program{"senet": senet.Program, "analyze": analyze.Program, "solve": solve.Program}

// TestMain puts the programs on the path.
func TestMain(m *testing.M) {
	mains := map[string]func(){}
	for name, program := range programs {
		mains[name] = program().Main
	}
	testscript.Main(m, mains)
}

// words splits a command as a shell would, up to any comment, pipe or redirection.
func words(command string) (all []string) {
	for _, word := range regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`).FindAllString(command, -1) {
		if strings.ContainsAny(word[:1], "#|<>&") {
			break
		}
		all = append(all, strings.Trim(word, `"'`))
	}
	return all
}

// runIn runs a command in a folder, which holds its database too.
func runIn(t *testing.T, dir, line string) string {
	t.Helper()
	args := words(line)
	command := exec.CommandContext(t.Context(), args[0], args[1:]...)
	command.Dir, command.Env = dir, append(os.Environ(), "SENET_DB="+filepath.Join(dir, "db"))
	return run(t, command)
}

// Many of the commands would take minutes, so they are only parsed.
func TestTheCommandsInTheDocsAreUnderstood(t *testing.T) {
	t.Setenv("SENET_DB", t.TempDir())
	commands, checked := regexp.MustCompile(`(?m)^(?:\$ |go run \./cmd/)?((?:senet|analyze|solve) [^*].*)$`), 0
	for _, p := range manual(t) {
		text, indented := strings.CutPrefix(p.text, "    ")
		if !indented && !p.fenced {
			continue
		}
		for _, command := range commands.FindAllStringSubmatch(strings.ReplaceAll(text, "\\\n", " "), -1) {
			var said strings.Builder
			args := words(strings.ReplaceAll(command[1], "RULES", "kendall"))
			if programs[args[0]]().Run(t.Context(), append(args[1:], "--help"), &cli.Console{Out: &said, Err: &said}) != 0 {
				t.Errorf("%s: %s\n%s", p, command[1], &said)
			}
			checked++
		}
	}
	if checked < 50 {
		t.Errorf("only %d commands were found", checked)
	}
}

func TestTheProtocolsTranscriptIsTrue(t *testing.T) {
	shown := blockIn(t, "docs/apps.md: The line protocol", "console")
	parts := regexp.MustCompile(`^\$ printf '(.*)' \| senet engine\n((?s).*)$`).FindStringSubmatch(shown)
	if parts == nil {
		t.Fatalf("there are no requests in %s", shown)
	}
	engine := exec.CommandContext(t.Context(), "senet", "engine", "--db", t.TempDir())
	engine.Stdin = strings.NewReader(strings.ReplaceAll(parts[1], `\n`, "\n"))
	if replies := run(t, engine); replies != parts[2] {
		t.Errorf("the replies are:\n%s", replies)
	}
}

// .ci/packages runs those that need the wheel.
func TestThePythonExamplesRunAsTheyAreShown(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	for section, s := range map[string]scaffold{
		"docs/apps.md: The line protocol": {},
		"docs/formats.md: The raw format": {
			commands: []string{"solve --pieces 5", "solve export --table 3v2 --format raw -o 3v2.raw"},
			after:    `print(round(chance(open("3v2.raw", "rb").read(), [20, 24, 26], [22, 25]), 4))  # 0.4693`,
		},
		"docs/matches.md: Test positions": {
			commands: []string{"solve --rules pieces=2", "solve export --sample 200 --rules pieces=2 -o small.csv"},
			prints:   `\d+\.\d\d points a game\n`,
		},
	} {
		t.Run(section, func(t *testing.T) {
			dir, script := t.TempDir(), blockIn(t, section, "python")+s.after
			if err := os.WriteFile(filepath.Join(dir, "example.py"), []byte(script), 0o666); err != nil {
				t.Fatal(err)
			}
			s.prepare(t, dir)
			s.check(t, script, runIn(t, dir, "python3 example.py"))
		})
	}
}
