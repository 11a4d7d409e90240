// Package knownanswers reads the files of known answers, for tests and benchmarks.
package knownanswers

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// Line is one line of a vector file, by the names in its header.
type Line map[string]string

// RuleSets maps each folder of vectors for the thirty squares to its rules.
var RuleSets = map[string]string{
	"standard":                "standard",
	"enemy-blockade":          "standard,enemy-blockade",
	"backward":                "standard,backward",
	"enemy-blockade+backward": "standard,enemy-blockade,backward",
	"safe":                    "standard,safe=26+28+29+30",
	"seven":                   "seven",
	"bell":                    "bell",
}

// ReadFile reads a tab-separated file with a header, where # starts a comment. One whose
// name ends in .csv has commas.
func ReadFile(path string) ([]Line, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	if reader.Comment = '#'; filepath.Ext(path) != ".csv" {
		reader.Comma = '\t'
	}
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(rows) < 2 {
		return nil, fmt.Errorf("%s holds no vectors", path)
	}
	lines := make([]Line, len(rows)-1)
	for i, row := range rows[1:] {
		lines[i] = Line{}
		for column, name := range rows[0] {
			lines[i][name] = row[column]
		}
	}
	return lines, nil
}

// Testdata returns the path of a file under the repository's testdata folder, for a
// process whose working directory is inside the repository.
func Testdata(name string) string {
	root, _ := os.Getwd()
	for ; root != filepath.Dir(root); root = filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
	}
	return filepath.Join(root, "testdata", filepath.FromSlash(name))
}

// Read reads a file under testdata/vectors, such as "standard/legal.tsv".
func Read(t testing.TB, name string) []Line {
	t.Helper()
	lines, err := ReadFile(Testdata("vectors/" + name))
	if err != nil {
		t.Fatal(err)
	}
	return lines
}
