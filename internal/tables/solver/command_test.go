package solver

import (
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

func TestCommand(t *testing.T) {
	for _, c := range [][3]string{
		{"standard", "20,24,26/22,25,28 c", "solve --pieces 6 --from-square 20"},
		{"standard", "start", "solve --full"},
		{"seven,backward", "20,24,26/22,25 s", "solve --pieces 5 --rules seven,backward"},
		{"must-leave", "start", ""},
	} {
		rules := must.Get(senet.ParseRules(c[0]))
		if got, err := Command(rules, must.Get(rules.ParsePosition(c[1]))); got != c[2] || (err != nil) != (got == "") {
			t.Errorf("%s: got %q, want %q", c[1], got, c[2])
		}
	}
}
