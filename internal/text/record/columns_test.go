package record

import (
	"slices"
	"strings"
	"testing"
)

const openingTurns = "2:9-11 2:10-12 3:1x4"

var sheets = map[string]string{
	"two columns":        "throw,move\n2,9-11\n2,10-12\n3,1x4\n,\n",
	"numbered":           "n;throw;move\n1;2;9-11\n2;2;10-12\n3;3;1x4",
	"reordered":          "MOVE\tSide\tRoll\n9-11\tCones\t2\n\t\t\n10-12\ts\t2\n1x4\t\t3\n",
	"title and footer":   "sep=,\nFriday 12-10,,\n,,\n#,Throw,Move\n1,2,9-11\n# a remark, 2, 3\n2,2,10-12\n3,3,1x4\n4,,\nTotal,,\n,7,Total\n",
	"from and to":        "Move,Throw,From,To\n1,2,9,11\n2,2,10,12\n3,3,1,4\n",
	"decimals and total": "Throw;From;To;Side\n2.0;9.0;11.0;Cones.\n2,00;10;12\n3;1;4\n17;;\n",
	"sums of squares":    "Side,Throw,From,To\nc,2,9,11\ns,2,10,12\nc,3,1,4\nTotal:,7,20,27\n",
	"full-width digits":  "Throw,From,To\n２,９,１１\n2,10,12\n3,1,4\n",
	"no throws":          "From,To,Kind\n9,11,move\n10,12,move\n1,4,swap\n",
	"notes":              "Notes,Throw,Move\n\"or 3:1x4,\n#1\",2,9-11\n,2,10-12?!,odd\n\"\",3,3:1x4\n",
	"whole turns":        "Move,Remark\n2:9-11,forced\n2:10-12,\n3:1x4,good\n",
	"side by side":       "No,Throw,Move,Throw,Move\n1,2,9-11,2,10-12\n2,3,1x4,,\n",
	"a column a side":    "Move,Cones,Spools\n1.,2:9-11,2:10-12\n,3:1x4,\n",
	"Markdown":           "| Move | Throw |\n|---|---|\n| 9-11 | 2 |\n| 10-12 | 2 |\n| 1x4 | 3 |\n",
	"header given again": "Move,Throw\n9-11,2\nThrow;Move\n2;10-12\n3:1x4\n",
}

func TestSheetsReadAsPlainTextDoes(t *testing.T) {
	want := mustRead(t, openingTurns, 1)[0].Turns
	for name, text := range sheets {
		if got := mustRead(t, text, 1)[0].Turns; !slices.Equal(got, want) {
			t.Errorf("%s reads as %v", name, got)
		}
	}
	for text, plain := range map[string]string{
		"Start: 28/29 c\nThrow,From,To\n1,,\n1,pass,\n1,-,-\n2,29,off": "Start: 28/29 c\n1:pass 1:pass 1:pass 2:29-off",
		"Start: 28/29 c\nSticks shown,Move\n1,pass":                    "Start: 28/29 c\n1:pass",
		"Rules,Mehen\nGuess,Hidden\n2,3\n5,5":                          "Rules: mehen\n3?2 5?5",
		"Player,Throw,Move\nMe,2,9-11\nMy Dad,2,10-12\nme,3,1x4":       "Cones: Me\nSpools: My Dad\n" + openingTurns,
		"Side,Player,Played\ncones,Me,2:9-11\nspools,Dad,2:10-12":      "Cones: Me\nSpools: Dad\n2:9-11 2:10-12",
	} {
		if got, want := mustRead(t, text, 1)[0].String(), mustRead(t, plain, 1)[0].String(); got != want {
			t.Errorf("%q reads as\n%s", text, got)
		}
	}
}

func TestAGameColumnPartsGames(t *testing.T) {
	records, faults := readAll("Rules: seven\nGame,Throw,Move\nA,2,13-15\n,2,14-16\nB,2,1-2\nB,2,14-16\nC,2,13-15\nTotal,,\n")
	if len(records) != 2 || len(records[0].Turns) != 2 || len(records[1].Turns) != 1 ||
		len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), "game 2, line 5: move 1:") {
		t.Errorf("got %v and %v", records, faults)
	}
}

func TestAHeaderHoldsForTheGamesAfter(t *testing.T) {
	second := mustRead(t, "Move,Throw\n9-11,2\nStart: 26/30 c,\n26-off,5\n", 2)[1]
	if second.Result() != "cones" {
		t.Errorf("the second game reads as\n%s", second)
	}
}

func TestFaultsOfSheets(t *testing.T) {
	wantFaults(t, map[string]string{
		"Throw,Move\n2,11-Sep":                 `line 2: the spreadsheet has turned a move into the date "11-sep"`,
		"Throw,Move\nN/A,9-11":                 `line 2: beside "9-11" stands "N/A", which is not a number thrown`,
		"Throw;Move\n2;09.11.2026":             "into the date",
		"Throw,Move\n2,9-11,2,10-12":           "line 2: the row has 4 cells but the header has 2",
		"Throw,Move\n2,\"9-11\n2,10-12":        "line 2: a quotation mark is opened",
		"Throw,Move\n2,9-11\n2,\n":             "line 3: move 2: pass is illegal",
		"Side,Throw,Move\nSpools,2,9-11":       "move 1: the record gives it to the spools",
		"Zug,Wurf,Wer\n9-11,2,ich\n10-12,2,du": "head a sheet's columns Throw and Move",
		"Throw,Move\n":                         "no game found",
	})
}

func TestACellBesideATurnNeverJoinsIt(t *testing.T) {
	wantFaults(t, map[string]string{
		"Rules: mehen\n1,3?\n2,5?5":          "line 3: move 1:",
		"Rules: mehen\n1;3?;4":               "line 2: move 1:",
		"Rules: mehen\nMove,Note\n3?,\n2?2,": "line 3: move 1:",
		"1\t2:9-\t11":                        `"9-" is not a move`,
		"2:9-11\n2,10,-12":                   "line 2: move 2:",
		"Start:\t1\t20,24/22 c\n2:20-22":     "is ambiguous",
		"Start: 5;20,24/22 c":                "is ambiguous",
		"Start: 26/28 c\n1,26-29\n2,pass":    "pass needs its throw",
	})
	for text, want := range map[string]string{
		"2,:,9,-,11,-\n2:,10-12,?\n3\t1\tx\t4":       openingTurns,
		"Start,\"20,24/22 c\",\nThrow,Move\n1,20-21": "Start: 20,24/22 c\n1:20-21",
		"Start: 28/29 c\n1,1,pass\n2,4,pass":         "Start: 28/29 c\n1:pass 4:pass",
		"Start: 28/29 c\n4 pass 1 pass 3 28-off":     "Start: 28/29 c\n4:pass 1:pass 3:28-off",
	} {
		if got, want := mustRead(t, text, 1)[0].String(), mustRead(t, want, 1)[0].String(); got != want {
			t.Errorf("%q reads as\n%s", text, got)
		}
	}
}
