package senet

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/cli"
)

func TestAKilledSolveKeepsItsPartsAndEndsWithTheSameDigests(t *testing.T) {
	scope := strings.Fields("--json --pieces 4 --rules mehen --rules standard --rules standard,backward")
	solve := func(args ...string) string {
		var out, complaints strings.Builder
		if Program().Run(t.Context(), append([]string{"solve"}, args...), &cli.Console{Out: &out, Err: &complaints}) != 0 {
			t.Fatalf("solve %s: %s", args, &complaints)
		}
		return out.String()
	}
	digests := func(dir string) string { return solve("verify", "--db", dir, "--json", "--samples", "20") }

	type place struct{ dir, rules, part string }
	held := map[place]bool{}
	job{
		args:   func(dir string) []string { return slices.Concat([]string{"solve", "--db", dir}, scope) },
		result: digests,
		afterKill: func(dir, printed string) {
			digests(dir) // whatever is there is sound
			for line := range strings.Lines(solve(slices.Concat([]string{"plan", "--db", dir}, scope)...)) {
				var part struct {
					Rules, ID string
					Solved    bool
				}
				if err := json.Unmarshal([]byte(line), &part); err != nil {
					t.Fatal(err)
				}
				at, reported := place{dir, part.Rules, part.ID}, strings.Contains(printed, `"rules":"`+part.Rules+`"`)
				if !part.Solved && (held[at] || reported) {
					t.Errorf("a kill lost part %s of %s", part.ID, part.Rules)
				}
				held[at] = part.Solved
			}
		},
	}.outlivesKills(t)
}
