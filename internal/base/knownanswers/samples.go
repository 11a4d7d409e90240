package knownanswers

import (
	"compress/gzip"
	"io"
	"math"
	"os"
	"strconv"
	"testing"
)

// Gunzip returns the contents of a compressed file under testdata.
func Gunzip(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.Open(Testdata(name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	reader, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// MeanError returns the mean distance of an estimate from the known values in a folder
// of RuleSets. parse reads a position under those rules.
func MeanError[P any](t testing.TB, folder string, parse func(string) (P, error), estimate func(P) float64) float64 {
	t.Helper()
	lines, total := Read(t, folder+"/values.tsv"), 0.0
	for _, line := range lines {
		p, err := parse(line["position"])
		if err != nil {
			t.Fatal(err)
		}
		win, err := strconv.ParseFloat(line["win"], 64)
		if err != nil {
			t.Fatal(err)
		}
		total += math.Abs(estimate(p) - win)
	}
	return total / float64(len(lines))
}
