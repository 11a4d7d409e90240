package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

func read(text string) []string { return readFrom(text, true) }

func readFrom(text string, allThere bool) (rows []string) {
	for row := range Positions(strings.NewReader(text), game.Rules{}, allThere) {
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
	"numbered, tabs":        "1\t20,24/22 c\n2\t-/26 s\n",
	"numbered, semicolons":  "1;20,24/22 c\n2;-/26 s\n",
	"numbered, commas":      "7,\"20,24/22 c\"\n9,-/26 s\n",
	"numbered, bars":        "| 1 | 20,24/22 c |\n| 2 | -/26 s |\n",
	"numbered by nl":        "     1\t20,24/22 c\n     2\t-/26 s\n",
	"a title with a date":   "Club,Friday\nDate,12/03/2026\nposition\n20,24/22 c\n-/26 s\n",
	"cells on both sides":   "12\t3\t20,24/22 c\t5\n13\t4\t-/26 s\t6\n",
	"notes, no header":      "20,24/22 c;hard\n-/26 s;over\n",
	"failed formulas":       "#DIV/0!,\"20,24/22 c\"\n#N/A,-/26 s\n#REF! is a remark here\n",
	"the same, semicolons":  "#¡DIV/0!;20,24/22 c\n#NV;-/26 s;#WERT! # a remark\n",
	"the same, in mid-row":  "1\t#NAME?\t20,24/22 c\n2\t#NUM!\t-/26 s\n#26/30 c\n",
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
		"position\n#REF!\n26/30 c\n":                            {"2: a position needs", good},
		"position,id\n#VALUE!,1\n26/30 c,2\n":                   {"2: a position needs", good},
		"#DIV/0!,20,24/22 c\n26/30 c\n":                         {"1: ", good},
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

func TestEachRowIsUnderItsOwnRules(t *testing.T) {
	const tooWide = "the row has 3 cells"
	for text, want := range map[string][]string{
		"RULES,position\nkendall,26/30 c\n,26/30 c\nBell,20/22 c 4-4\nmehen,start": {"kendall", "seven", "bell", "mehen"},
		"position;Rule set\n26/30 c;standard,backward\n26/30 c\n26/30 c; ":         {"standard,backward", "seven", "seven"},
		"rules,position\nkendal,26/30 c\npieces=1,\"1,2/3 c\"\ncommon,start":       {"in the Rules column, unknown", "there are 2 cones", "standard,enemy"},
		"position,rules\n26/30 c,standard,backward\n26/30 c,standard,":             {tooWide, "standard"},
		"rules,position\nstandard,backward,26/30 c":                                {tooWide},
		"rules,position,rules\nbell,start,seven":                                   {"two columns are headed rules"},
		"kendall,\"20/26,28 c\"\n26/30 c;bell":                                     {`"kendall" may be the row's rules`, `"bell" may be`},
	} {
		var got []string
		for row := range Positions(strings.NewReader(text), must.Get(game.ParseRules("seven")), true) {
			if row.Err != nil {
				got = append(got, row.Err.Error())
			} else {
				got = append(got, row.State.Rules().String())
			}
		}
		if !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzPositions(f *testing.F) {
	for _, text := range savedForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line := 0
		for row := range Positions(strings.NewReader(text), game.Rules{}, true) {
			if row.Line <= line || (row.Err == nil) == (row.State == nil) || row.Err != nil && !errors.Is(row.Err, game.ErrBadInput) {
				t.Fatalf("after line %d comes %+v", line, row)
			}
			line = row.Line
		}
	})
}
