package sheet

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// begunWith writes a line for each number, which a form puts before the same position.
func begunWith(form string, numbers ...int) string {
	var text strings.Builder
	for _, number := range numbers {
		fmt.Fprintf(&text, form+"28,29/30 c\n", number)
	}
	return text.String()
}

func TestANumberedFileGetsNoAnswer(t *testing.T) {
	counts := [][]int{{1, 2}, {0, 1, 2}, {17, 18}, {17, 18, 19}, {101, 102, 103}, {1, 2, 5}, {1, 3, 4}, {3, 2, 1}, {1, 2, 1, 2}, {2, 5, 7, 9, 12, 20}}
	for _, form := range []string{"%d,", "%d, ", "%d ", "%d. ", "%d) ", "(%d) ", "%02d,", ",%d,", "# note\n\n%d,"} {
		for _, numbers := range counts {
			text := begunWith(form, numbers...)
			if got := read(text); len(got) != 1 || !strings.Contains(got[0], "begin with a count") {
				t.Errorf("%q: got %q", text, got)
			}
		}
	}
	for _, text := range []string{"No,Board\n7,26/30 c", "Club night\nid;Positions\n\n17;20,24/22 c\n3;-/26 s", "Rules\tBoard\nbell\t20/22 c 4-4"} {
		if got := read(text); len(got) != 1 || !strings.Contains(got[0], `is named "position"`) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAPipeStopsAsSoonAsACountShows(t *testing.T) {
	for answers, numbers := range map[int][]int{1: {1, 2, 3, 4}, 2: {17, 18, 19, 20}, 5: {2, 4, 6, 8, 10, 12, 14}} {
		got := readFrom(begunWith("%d,", numbers...), false)
		if len(got) != answers+1 || !strings.Contains(got[answers], "no answer above can be trusted") {
			t.Errorf("%v: got %q", numbers, got)
		}
	}
}

func TestBoardsMayBeginWithAnySquares(t *testing.T) {
	counted := []string{"1,28,29/30 c", "2,28,29/30 c", "3,28,29/30 c"}
	for text, want := range map[string][]string{
		"Position\n" + begunWith("%d,", 1, 2, 3):       counted,
		`"` + strings.Join(counted, "\"\n\"") + "\"\n": counted,
		begunWith("%d,", 1):                            counted[:1],
		begunWith("%d,", 1, 1, 2, 3):                   slices.Concat(counted[:1], counted),
		"1,3/2 c\n7,9/2 c\n20,24/2 c":                  {"1,3/2 c", "7,9/2 c", "20,24/2 c"},
		"1/30 c\n2/30 c\n3/30 c":                       {"1/30 c", "2/30 c", "3/30 c"},
	} {
		for _, allThere := range []bool{true, false} {
			if got := readFrom(text, allThere); !slices.Equal(got, want) {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}
