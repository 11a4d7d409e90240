package review

import (
	"math"
	"os"
	"strconv"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
)

func TestWithNoDatabaseAReviewIsCloseToTheExactOne(t *testing.T) {
	text, err := os.ReadFile(knownanswers.Testdata("vectors/records/clean.txt"))
	if err != nil {
		t.Fatal(err)
	}
	r, exact := reviewOf(t, read(t, string(text))), knownanswers.Read(t, "records/review.tsv")
	if len(r.Moves) != len(exact) {
		t.Fatalf("got %d moves, want %d", len(r.Moves), len(exact))
	}
	var lossError, luckError float64
	for i, m := range r.Moves {
		want := exact[i]
		loss, _ := strconv.ParseFloat(want["loss"], 64)
		luck, _ := strconv.ParseFloat(want["luck"], 64)
		lossOff, luckOff := math.Abs(m.Loss-loss), math.Abs(m.Luck-luck)
		if m.Side != want["side"] || strconv.Itoa(m.Throw) != want["throw"] || m.Move != want["move"] || m.Exact && max(lossOff, luckOff) > 2e-4 {
			t.Errorf("move %d is %+v, want %v", i+1, m, want)
		}
		lossError += lossOff / float64(len(exact))
		luckError += luckOff / float64(len(exact))
	}
	if t.Logf("mean errors: loss %.5f, luck %.5f", lossError, luckError); lossError > 0.001 || luckError > 0.002 {
		t.Fail()
	}
}
