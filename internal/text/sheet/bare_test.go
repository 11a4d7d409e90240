package sheet

import (
	"slices"
	"strings"
	"testing"
)

func TestACellBesideAPositionNeverJoinsIt(t *testing.T) {
	const refused = "is ambiguous"
	for text, want := range map[string][]string{
		"1\t26/30 c\n2\t26/29 c":                    {"26/30 c", "26/29 c"},
		"0;20 24/22 c\n1;26/29 c":                   {"20,24/22 c", "26/29 c"},
		"1,26/30 c\n2,\"20,24/22 c\"":               {"26/30 c", "20,24/22 c"},
		"No,Board\n1,26/30 c\n2,26/29 c":            {refused},
		",\"20,24/22 c\"\n2,26/29 c":                {"20,24/22 c", "26/29 c"},
		"Club night, Friday\n1,26/30 c\n20,24/22 c": {"a position needs", "1,26/30 c", "20,24/22 c"},
		",,20,24/22 c\n\t26/29 c\n20,25/22 c":       {"20,24/22 c", "26/29 c", "20,25/22 c"},
		"No;Board\n17;26/30 c":                      {refused},
		"position\n1\t20,24/22 c":                   {"20,24/22 c"},
		"1\t20,24/22 c\n2\t12,12/20 c":              {"20,24/22 c", "square 12 holds two"},
		"1,\"20,24/22 c\"\n2,20,25/22 c":            {"20,24/22 c", "the row has 3 cells"},
		"No,Board\n1,20,24/22 c":                    {refused},
		"1;26/30 c\n2;26/29 c":                      {refused},
		"1 20,24/22 c\n2 20,25/22 c":                {refused},
		"17;20,24/22 c":                             {refused},
		"17\t26/30 c":                               {refused},
		"1\t3\t26/30 c":                             {refused},
		"1\t20,24/22\tc":                            {refused},
		"20,24/22;3;c":                              {refused},
		"position,note\n1\t26/30 c":                 {refused},
		"26/30 c\t26/29 c":                          {"two cells hold positions"},
		"2o,24/22 c\n2o;24/22 c":                    {`"2o" is not`, `"2o" is not`},
		"1,2,3,4,5,6/20 c":                          {"there are 6 cones"},
		"1;3;5;7;9/2;4;6;8;10 c\n20;24/22 c":        {"1,3,5,7,9/2,4,6,8,10 c", refused},
		"26/30 c\n17;26/30 c\n20;24/22;25 c":        {"26/30 c", refused, "20,24/22,25 c"},
		"1 3 5/2 4 c\n20\t24/22\t25 c":              {"1,3,5/2,4 c", "20,24/22,25 c"},
		"1,3/2 c\n20, 24 / 22,25; s":                {"1,3/2 c", "20,24/22,25 s"},
		"Start;Friday\nposition\n1,20,24/2 c":       {"1,20,24/2 c"},
	} {
		same := func(got, want string) bool {
			return got == want || strings.Contains(got, ": ") && !strings.Contains(want, "/") && strings.Contains(got, want)
		}
		if got := read(text); !slices.EqualFunc(got, want, same) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
