package senet_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// scaffold is what an example takes for granted. One that stands alone needs none.
type scaffold struct {
	commands      []string // run first, in the example's working folder
	before, after string   // statements
	prints        string   // a pattern for the whole output, where comments do not state it all
}

func (s scaffold) prepare(t *testing.T, dir string) {
	t.Helper()
	for _, command := range s.commands {
		runIn(t, dir, command)
	}
}

// statedOutput matches a line that prints, with a comment that says what.
var statedOutput = regexp.MustCompile(`(?m)^\s*(?:fmt\.Print|print\()(.*)\)\s+(?://|#) (.*)$`)

// check holds an example's output to the lines that its comments state, in order, and to the scaffold's pattern.
func (s scaffold) check(t *testing.T, example, output string) {
	t.Helper()
	stated, lines := statedOutput.FindAllStringSubmatch(example, -1), strings.Split(output, "\n")
	stated = slices.DeleteFunc(stated, func(comment []string) bool { return strings.Contains(comment[1], "file=") })
	for _, comment := range stated {
		i := slices.Index(lines, comment[2])
		if i < 0 {
			t.Fatalf("it does not print %q, but:\n%s", comment[2], output)
		}
		lines = lines[i+1:]
	}
	if len(stated) == 0 && s.prints == "" {
		t.Error("nothing checks the result: state in a comment what a line prints, or give the example a scaffold that does")
	} else if s.prints != "" && !regexp.MustCompile("^"+s.prints+"$").MatchString(output) {
		t.Errorf("it prints %q, which does not match %q", output, s.prints)
	}
}
