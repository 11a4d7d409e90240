package senet

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/senet"
)

func runRules(t *testing.T, status int, args ...string) string {
	t.Helper()
	var screen strings.Builder
	if got := Program().Run(t.Context(), append([]string{"rules"}, args...), &cli.Console{Out: &screen, Err: &screen}); got != status {
		t.Fatalf("rules %v: status %d, want %d: %s", args, got, status, &screen)
	}
	return screen.String()
}

func TestRuleSheets(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"Kendall", 0, "\nwater=stay\n"},
		{"common, safe=26", 0, "--rules common,safe=26\n"},
		{"mehen", 0, "A right guess"},
		{"kendal", 2, "the nearest is kendall"},
		{"--json", 0, `{"option":"water",`},
	} {
		if got := runRules(t, c.status, strings.Fields(c.args)...); !strings.Contains(got, c.want) {
			t.Errorf("rules %s has no %q in:\n%s", c.args, c.want, got)
		}
	}
	var sheet ruleSheet
	err := json.Unmarshal([]byte(runRules(t, 0, "exit=any,pieces=3", "--json")), &sheet)
	if err != nil || sheet.Rules != must.Get(game.ParseRules("pieces=3,exit=any")) || len(sheet.Differences) != 2 || len(sheet.Sheet) == 0 {
		t.Errorf("the sheet is %+v (%v)", sheet, err)
	}
}

func TestEveryNameAndOptionIsListedAndDocumented(t *testing.T) {
	listed, documented := runRules(t, 0), string(must.Get(os.ReadFile("../../../docs/rules.md")))
	for _, name := range senet.Names() {
		if !strings.Contains(listed, "\n"+name.Name+"\n") || !strings.Contains(documented, "`"+name.Name+"`") || !strings.Contains(documented, name.Options) {
			t.Errorf("%s is left out", name.Name)
		}
	}
	for _, option := range senet.Options() {
		for _, choice := range option.Choices {
			if !strings.Contains(listed, "  "+choice.Spelling+" ") {
				t.Errorf("%s is not listed", choice.Spelling)
			}
		}
		if !strings.Contains(documented, "`"+option.Choices[0].Spelling+"`") {
			t.Errorf("docs/rules.md lacks %s", option.Choices[0].Spelling)
		}
	}
}

func TestTheRuleSetsThatWeCreditCanBeRead(t *testing.T) {
	cells := regexp.MustCompile("\\| `([a-z]+,[^` ]+)` \\|").FindAllStringSubmatch(string(must.Get(os.ReadFile("../../../docs/rules.md"))), -1)
	if len(cells) < 20 {
		t.Errorf("only %d rule sets are found", len(cells))
	}
	for _, cell := range cells {
		runRules(t, 0, cell[1])
	}
}
