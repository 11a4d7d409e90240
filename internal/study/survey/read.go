package survey

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/textfile"
	"github.com/senet/senet/internal/study/match"
)

// MaxResults is the most rule sets in a survey.
const MaxResults = 200

const maxLineBytes = 4096

// Results has at most one Result for each rule set.
type Results []Result

// Add puts a result in the place of an earlier one for its rules, or else at the end.
func (all *Results) Add(r Result) error {
	if i := slices.IndexFunc(*all, func(old Result) bool { return old.Rules == r.Rules }); i >= 0 {
		(*all)[i] = r
		return nil
	}
	if len(*all) == MaxResults {
		return badinput.Errorf("a survey holds at most %d rule sets", MaxResults)
	}
	*all = append(*all, r)
	return nil
}

// Read adds results that were written as JSON, one to a line. Errors read on from the file's name.
func (all *Results) Read(r io.Reader) error {
	number := 0
	for line, err := range textfile.DecodedLines(r, maxLineBytes) {
		if number++; err == nil && strings.TrimSpace(line) != "" {
			var result Result
			if result, err = parse(line); err == nil {
				err = all.Add(result)
			}
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}

func parse(line string) (r Result, err error) {
	if err = json.Unmarshal([]byte(line), &r); errors.Is(err, badinput.Err) {
		return r, err
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		name := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return r, badinput.Errorf("its %s is not as `solve survey --json` writes it: a JSON %s cannot stand there", name, wrong.Value)
	}
	var fields map[string]json.RawMessage
	if err != nil || json.Unmarshal([]byte(line), &fields) != nil {
		return r, badinput.Errorf("this is not one JSON object, as each line of `solve survey --json` is")
	}
	needed := []string{"rules", "opener_win", "moves", "perfect_beats_random"}
	shares := []float64{r.OpenerWin, r.OpenerMargin, r.PerfectBeatsRandom, r.PerfectBeatsRandomMargin}
	counts := []float64{r.Moves, r.MovesMargin}
	if r.Course != nil {
		needed = append(needed, "draws", "moves_p10", "moves_p90", "lead_changes", "comebacks", "hard_moves")
		shares = append(shares, r.Draws, r.DrawsMargin, r.Comebacks, r.ComebacksMargin)
		counts = append(counts, float64(r.MovesP10), float64(r.MovesP90), r.LeadChanges, r.LeadChangesMargin, r.HardMoves, r.HardMovesMargin)
	}
	for _, name := range needed {
		if value := string(fields[name]); value == "" || value == "null" {
			return r, badinput.Errorf("it has no %s, which each line of `solve survey --json` has", name)
		}
	}
	if slices.Min(shares) < 0 || slices.Max(shares) > 1 || slices.Min(counts) < 0 || slices.Max(counts) > match.MaxTurns {
		return r, badinput.Errorf("chances must be from 0 to 1, and moves from 0 to %d", match.MaxTurns)
	}
	return r, nil
}
