package analyze

import (
	"strings"
	"testing"

	"github.com/senet/senet/internal/cli"
)

func TestMatchesAndRollouts(t *testing.T) {
	t.Setenv("SENET_DB", t.TempDir())
	for _, test := range []struct {
		args            string
		status          int
		out, complaints string // the end of standard output, and some of standard error
	}{
		{"match medium medium --games 1 --start 30/29;c", 0, "Falls in the water  0.00\n", ""},
		{"match medium medium --games 1 --start 30/29;c -o - --json", 0, "-off\n\n", `"opener_margin":1,`},
		{"match easy random --games 4 -o -", 0, "-off\n\n", "Share of easy"},
		{"match easy random --start -/26;s", 2, "", "--start: the game is already over"},
		{"match greedy random --noise 0.5", 2, "", "--noise is for a level"},
		{"rollout 26/30 c --throw 5 --games 1", 0, "100.00%    forced  1\n", ""},
	} {
		var out, complaints strings.Builder
		status := Program().Run(t.Context(), strings.Fields(test.args), &cli.Console{Out: &out, Err: &complaints})
		if status != test.status || !strings.HasSuffix(out.String(), test.out) || !strings.Contains(complaints.String(), test.complaints) {
			t.Errorf("%s: status %d, output %q, errors %q", test.args, status, &out, &complaints)
		}
	}
}
