package senet_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/senet"
)

// refused reports whether there is an error, and holds it to one line of bad input.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && (!errors.Is(err, badinput.Err) || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
		t.Fatalf("the error is %q", err)
	}
	return err != nil
}

func FuzzParseRules(f *testing.F) {
	f.Add("Seven; enemy blockade, backwards safe=26+28")
	f.Add("bell")
	f.Add("jequier,odds=5+10+10+5+1+1,again=4+5,lucky=15+26,backward=no")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := senet.ParseRules(text)
		if refused(t, err) {
			return
		}
		for _, spelling := range []string{r.String(), r.Short()} {
			if again, err := senet.ParseRules(spelling); err != nil || again != r {
				t.Errorf("%s reads back as %s (%v)", spelling, again, err)
			}
		}
	})
}

func FuzzParsePosition(f *testing.F) {
	f.Add("standard", "20,24/22,25 c")
	f.Add("bell", "-/22 s 2-1")
	f.Add("seven,safe=3+4", "start")
	f.Fuzz(func(t *testing.T, rules, text string) {
		r, _ := senet.ParseRules(rules)
		p, err := r.ParsePosition(text)
		if refused(t, err) {
			return
		}
		if again, err := r.ParsePosition(r.Format(p)); err != nil || again != p {
			t.Errorf("%s reads back as %s (%v)", r.Format(p), r.Format(again), err)
		}
	})
}

func FuzzParseMove(f *testing.F) {
	f.Add("backward", "25,26/22,28 c", uint8(0), "26 -> water")
	f.Add("bell", "20,28/23 c 2-1", uint8(3), "28—OFF")
	f.Fuzz(func(t *testing.T, rules, position string, throw uint8, text string) {
		r, _ := senet.ParseRules(rules)
		p, err := r.ParsePosition(position)
		if err != nil {
			p = r.Start()
		}
		fits, m, err := r.ParseMove(p, senet.Throw(throw), text)
		if refused(t, err) {
			return
		}
		if !slices.Contains(r.Moves(p, fits), m) || throw != 0 && fits != senet.Throw(throw) {
			t.Errorf("%q with a %d reads as %d:%s", text, throw, fits, m)
		}
		if _, again, err := r.ParseMove(p, fits, m.String()); err != nil || again != m {
			t.Errorf("%s reads back as %s (%v)", m, again, err)
		}
	})
}
