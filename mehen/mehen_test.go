package mehen_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/mehen"
)

func Example() {
	p := mehen.Start().Apply(4, 2) // the lion hides four, and the lioness guesses two
	fmt.Println(p)
	fmt.Println(p.Apply(3, 3))
	// Output:
	// 5:5/1:5 lioness
	// 5:5/1:4 lion
}

func TestTurns(t *testing.T) {
	for _, test := range []struct {
		from          string
		hidden, guess int
		want          string
		over          bool
		score         float64 // of the side to hide afterwards
	}{
		{"10:3/12:4 lion", 2, 1, "12:3/12:4 lioness", false, 0},
		{"10:3/14:4 lioness", 4, 4, "10:3/14:3 lion", false, 0},
		{"27:3/14:4 lion", 2, 3, "29:3/14:4 lioness", false, 0},
		{"27:3/14:4 lion", 3, 2, "30:3/14:4 lioness", true, 0},
		{"29:5/14:4 lion", 5, 1, "30:5/14:4 lioness", true, 0},
		{"3:2/29:1 lioness", 1, 1, "3:2/29:0 lion", true, 1},
	} {
		p, err := mehen.ParsePosition(test.from)
		if err != nil {
			t.Fatal(err)
		}
		after := p.Apply(test.hidden, test.guess)
		if after.String() != test.want || after.Over() != test.over || test.over && after.Score() != test.score {
			t.Errorf("%s, %d?%d: got %s, over %v, score %v", p, test.hidden, test.guess, after, after.Over(), after.Score())
		}
	}
}

func TestPositionsAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		" START ":                  "1:5/1:5 lion",
		"10 : 3 / 14 : 4, Lioness": "10:3/14:4 lioness",
		"“010:3/14:4lion”":         "10:3/14:4 lion",
	} {
		if p, err := mehen.ParsePosition(typed); err != nil || p.String() != want {
			t.Errorf("%q: got %s (%v), want %s", typed, p, err, want)
		}
	}
}

func TestImpossiblePositionsNameTheCause(t *testing.T) {
	for typed, cause := range map[string]string{
		"10:3/14:4":               "no side to hide",
		"10:3/14:4 cones":         "not the side to hide",
		"0:3/14:4 lion":           "the lion is on space 0",
		"10:3/31:4 lion":          "the lioness is on space 31",
		"266:3/14:4 lion":         "spaces are numbered 1 to 30",
		"10:6/14:4 lion":          "the lion has a reserve of 6",
		"10:3/14:260 lion":        "the most is 5",
		"30:3/30:4 lion":          "both sides have won",
		"30:0/14:4 lion":          "both sides have won",
		"20,24/22,25 c":           "SPACE:RESERVE",
		strings.Repeat("1", 2000): "the limit is",
	} {
		if _, err := mehen.ParsePosition(typed); !errors.Is(err, badinput.Err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", typed, err, cause)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add("10:3/14:4 lioness")
	f.Add("30 : 1;/1:5,LION,")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := mehen.ParsePosition(text)
		if err != nil {
			if !errors.Is(err, badinput.Err) {
				t.Errorf("%v is not marked as bad input", err)
			}
			return
		}
		if again, err := mehen.ParsePosition(p.String()); err != nil || again != p {
			t.Errorf("%s reads back as %s (%v)", p, again, err)
		}
	})
}
