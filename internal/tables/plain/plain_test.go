package plain

import (
	"math"
	"strconv"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/senet"
)

func TestKnownValuesFromAPoorGuess(t *testing.T) {
	lines := knownanswers.Read(t, "family/values.tsv")
	for _, line := range knownanswers.Read(t, "bell/values.tsv") {
		line["rules"] = "bell"
		lines = append(lines, line)
	}
	for _, name := range []string{"bell", "common", "jequier", "kendall"} {
		rules, _ := senet.ParseRules(name)
		twoAgainstOne := senet.Position{Mine: senet.BitboardOf(1, 3), Theirs: senet.BitboardOf(2)}
		tables, err := Solve(t.Context(), rules, twoAgainstOne, func(senet.Position) (float64, error) { return 0.3, nil })
		if err != nil {
			t.Fatal(err)
		}
		checked := 0
		for _, line := range lines {
			if line["rules"] != name {
				continue
			}
			p, _ := rules.ParsePosition(line["position"])
			want, _ := strconv.ParseFloat(line["win"], 64)
			got, ok := tables.Value(p)
			if ok != (p.Occupied().Count() <= 3) || ok && math.Abs(got-want) > 3e-7 {
				t.Errorf("%v: got %.8f, %t", line, got, ok)
			}
			if ok {
				checked++
			}
		}
		if checked == 0 {
			t.Errorf("%s has no known value", name)
		}
	}
}
