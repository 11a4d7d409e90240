package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/game"
)

func read(text string) (rows []string) {
	for row := range Positions(strings.NewReader(text), game.Rules{}) {
		if row.Err != nil {
			rows = append(rows, fmt.Sprintf("%d: %v", row.Line, row.Err))
		} else {
			rows = append(rows, row.State.String())
		}
	}
	return rows
}

var savedForms = map[string]string{
	"plain":                 "20,24/22 c\n-/26 s\n",
	"no last line end":      "20,24/22 c\n-/26 s",
	"CRLF and blank lines":  "\r\n20,24/22 c\r\n \r\n\r\n-/26 s\r\n",
	"comments":              "# from the club\n20,24/22 c # hard\n-/26 s\n",
	"quoted, with padding":  "\"20,24/22 c\",,\n,,\n'-/26 s,,\n",
	"one column":            "Position\n20,24/22 c\n\"-/26 s\"\n",
	"commas":                "id,position,note\n1,\"20,24/22 c\",a\n2,-/26 s,\"b, c\"\n",
	"spaces after commas":   "id, position\n1, \"20,24/22 c\"\n2, -/26 s\n",
	"semicolons":            "sep=;\nwin;POSITION \n0,5;20,24/22 c\n;\n1;-/26 s\n",
	"tabs with empty cells": "a\tb\tposition\n\t\t20,24/22 c\n\t\t\n1\t\t-/26 s\n",
	"bars":                  "```\n| id | position |\n|---|:--|\n| 1 | 20,24/22 c |\n| 2 | -/26 s |\n```\n",
	"title":                 "Club night 12/03,,\nThe position of play,,\n,,\nposition,a,b\n\"20,24/22 c\",,\n-/26 s\n",
	"numbered rows":         "#,position\n#1,\"20,24/22 c\"\n# a remark\n#2,-/26 s\n",
	"line break in a cell":  "note,position\n\"one\n\ntwo\",\"20,24/22 c\"\nsix\" tall,-/26 s\n",
	"a stray zero byte":     "position,a\n\"20,24/22 c\",\x00\n-/26 s\n",
	"two sheets joined":     "position,a\n\"20,24/22 c\",1\nb;position\n2;-/26 s\n",
}

func TestSavedFormsReadAlike(t *testing.T) {
	for name, text := range savedForms {
		if got := read(text); !slices.Equal(got, []string{"20,24/22 c", "-/26 s"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestABadLineIsNamedAndCostsNoOther(t *testing.T) {
	const good = "26/30 c"
	for text, want := range map[string][]string{
		"12/12 c\n26/30 c\n\nnonsense\n":                        {"1: square 12", good, "4: a position needs"},
		"only words\n":                                          {"1: a position needs"},
		"id,position\n1,20,24/22 c\n2,26/30 c\n":                {"2: the row has 3 cells", good},
		"id,position\n1\n2,\n3,26/30 c\n":                       {"2: the row ends", "3: the position is empty", good},
		"id,position\n1,\"20/22 c\n2,\"26/30 c\"\n":             {"2: a quotation mark", good},
		strings.Repeat("1", MaxLine+1) + "\nposition\n" + good:  {"1: the line is longer", good},
		"id,position\n1,\"\n#" + strings.Repeat("x", MaxLine-1): {"2: the row is longer"},
		"position,position\n26/30 c,26/30 s\n":                  {"1: two columns"},
		"PK\x03\x04\x00\n26/30 c\n":                             {"1: this is not text"},
	} {
		if got := read(text); !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%.60q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzPositions(f *testing.F) {
	for _, text := range savedForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line := 0
		for row := range Positions(strings.NewReader(text), game.Rules{}) {
			if row.Line <= line || (row.Err == nil) == (row.State == nil) || row.Err != nil && !errors.Is(row.Err, game.ErrBadInput) {
				t.Fatalf("after line %d comes %+v", line, row)
			}
			line = row.Line
		}
	})
}
