//go:build unix

package bot

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

func TestAReplyIsTheSameHoweverItIsSpaced(t *testing.T) {
	var want lookahead.Outcomes
	if err := parseMoves("1: 2,27/30 c; 3/30 s | 3: -/30 s", &want); err != nil || len(want.Positions) != 3 || want.Throws[1] != (lookahead.Throw{Odds: 0.75, First: 2, End: 3}) {
		t.Fatalf("got %+v, %v", want, err)
	}
	for _, reply := range []string{
		"1:2,27/30 c;3/30 s|3:-/30 s",
		"  0.25 :  3/30 S ;27, 2 / 30 cones; 3/30 s; | 7.5e-1: -/30 s | \t",
	} {
		var got lookahead.Outcomes
		if err := parseMoves(reply, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", reply, got, err)
		}
	}
}

func TestAFaultOfAGamesProgramGivesTheRequestAndTheCause(t *testing.T) {
	for answer, cause := range map[string]string{
		"echo":                              "in throw 1, there is no weight",
		"echo '1: 1/2 c | 1/2 s'":           "in throw 2, there is no weight",
		"echo '0: 1/2 c'":                   `the weight "0" is not a number above 0`,
		"echo 'nan: 1/2 c'":                 `the weight "nan" is not`,
		"echo 'inf: 1/2 c'":                 "too large to add up",
		"echo '1: 1/2 c | 1:'":              "in throw 2, there is no position",
		"echo '1: 1/2 c; 3/3 s'":            "position 2: square 3 holds both",
		"echo '1: 31/2 c'":                  `"31" is not a square`,
		"echo '1: 1/2'":                     "no side to throw",
		"echo '1: -/- c'":                   "neither side has a piece",
		"echo '1/2 c'":                      "out of step",
		"echo '1: start'":                   `"start" is not a position`,
		"echo '1: 1,2,3,4,5,6,7,8/9 c'":     "there are 8 cones",
		"echo error no such board":          "refused: no such board",
		"yes | tr -d '\\n'":                 "longer than the limit",
		"echo 'KeyError: 27' >&2; exit 1":   "exited with no answer (exit status 1): KeyError: 27",
		"while :; do sleep 1; done # stall": "no answer in 2s",
	} {
		t.Run(answer, func(t *testing.T) {
			t.Parallel()
			timeout := patient
			if strings.HasSuffix(answer, "stall") {
				timeout = 2 * time.Second
			}
			g := must.Get(OpenGame(t.Context(), "read a; echo 1/2 c; read a; echo '1: 5/2 s'; read a; "+answer, timeout))
			defer g.Close()
			err := g.Expand(t.Context(), []senet.Position{g.Start(), g.Start().Passed()}, make([]lookahead.Outcomes, 2))
			if err == nil || errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), `was asked "moves 1/2 s"`) {
				t.Errorf("got %v", err)
			}
		})
	}
	twice := must.Get(OpenGame(t.Context(), "echo 1/2 c; yes '1: 5/2 s'", patient))
	defer twice.Close()
	if err := twice.Expand(t.Context(), []senet.Position{twice.Start()}, make([]lookahead.Outcomes, 1)); err == nil || !strings.Contains(err.Error(), "out of step") {
		t.Errorf("with lines to spare: got %v", err)
	}
	if _, err := OpenGame(t.Context(), "echo -/2 c", patient); err == nil || !strings.Contains(err.Error(), `"start" and answered "-/2 c": that game is already over`) {
		t.Errorf("got %v", err)
	}
}

func TestMoreRequestsThanAPipeHoldsAreSentAheadOfTheirReplies(t *testing.T) {
	g := must.Get(OpenGame(t.Context(), `while read word position; do echo "${position:+1: }${position:-1/2 c}"; done`, patient))
	defer g.Close()
	positions := slices.Repeat([]senet.Position{lookahead.AnyBoard.Start(), g.Start()}, 3000)
	outcomes := make([]lookahead.Outcomes, len(positions))
	if err := g.Expand(t.Context(), positions, outcomes); err != nil {
		t.Fatal(err)
	}
	for i, p := range positions {
		if !slices.Equal(outcomes[i].Positions, []senet.Position{p}) {
			t.Fatalf("reply %d is %+v", i, outcomes[i])
		}
	}
}

func FuzzMovesReply(f *testing.F) {
	f.Add("4: 25,28/26 c | 6: 26,28/24 s; 24/- s")
	f.Add("1e308: 1/2 c | 1e-308: 1/2 s")
	f.Fuzz(func(t *testing.T, reply string) {
		var o lookahead.Outcomes
		if parseMoves(reply, &o) != nil {
			return
		}
		sum := 0.0
		for _, throw := range o.Throws {
			if sum += throw.Odds; len(o.Choices(throw)) == 0 || lookahead.AnyBoard.Check(o.Choices(throw)[0]) != nil {
				t.Fatalf("got %+v", o)
			}
		}
		if !(sum > 0.999 && sum < 1.001) {
			t.Errorf("the odds add up to %v", sum)
		}
	})
}
