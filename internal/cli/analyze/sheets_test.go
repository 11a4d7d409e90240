package analyze

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/must"
)

func TestAnOpeningsSheetHasEachMovesSquares(t *testing.T) {
	for args, want := range map[string][]string{
		"--rules=standard": {"2|9-11|9|11", "3|1x4|1|4"},
		"--rules=mehen":    {"|3?2||"},
		"--rules=pieces=1 5:1-6 5:6-11 5:11-16 5:16-21 5:21-26": {"5|26-off|26|off"},
		"--rules=pieces=1 5:1-6 5:6-11 5:11-16 5:16-21 4:21-25": {"3|pass||"},
	} {
		got := analyze(t, t.TempDir(), "", strings.Fields("opening --format=csv --throws=1 --games=0 --depth=1 "+args)...)
		var moves []string
		for _, row := range must.Get(csv.NewReader(strings.NewReader(got.out)).ReadAll()) {
			moves = append(moves, strings.Join([]string{row[2], row[3], row[12], row[13]}, "|"))
		}
		for _, move := range append(want, "throw|move|from|to") {
			if !slices.Contains(moves, move) {
				t.Errorf("%s: no %s in %q %s", args, move, moves, got.err)
			}
		}
	}
}

func TestAReviewsSheetIsReadBackAfterASpreadsheetHasHadIt(t *testing.T) {
	dateLike := regexp.MustCompile(`,\d:\d+-\d+`)
	for _, rules := range []string{"standard", "kendall", "bell"} {
		dir := t.TempDir()
		run := func(input string, args ...string) string {
			got := analyze(t, dir, input, append(args, "--rules", rules, "--depth=1")...)
			if got.status != 0 {
				t.Fatalf("%s: %v gives %s", rules, args, got.err)
			}
			return got.out
		}
		sheetOf := func(games string) string {
			path := filepath.Join(dir, "review.csv")
			run(games, "review", "-", "-o", path)
			return strings.ReplaceAll(string(must.Get(os.ReadFile(path))), ",random,", ",,") // the moves, whoever made them
		}
		sheet := sheetOf(run("", "match", "random", "random", "--games=2", "-o", files.Standard))
		if again := sheetOf(dateLike.ReplaceAllString(sheet, ",11-Sep")); again != sheet {
			t.Errorf("%s: the sheet\n%.400s\nis read back as\n%.400s", rules, sheet, again)
		}
		for _, row := range must.Get(csv.NewReader(strings.NewReader(sheet)).ReadAll())[1:] {
			if best := strings.NewReplacer("x", "-", "pass", "-").Replace(row[6]); best != row[15]+":"+row[18]+"-"+row[19] {
				t.Fatalf("%s: the best move's squares are wrong in %q", rules, row)
			}
		}
	}
}
