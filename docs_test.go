package senet_test

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
)

// passage is a line of a page, or a whole fenced block.
type passage struct {
	page    string
	line    int    // of the text's start
	heading string // the last before it
	fenced  bool
	tongue  string // the language that the fence names
	text    string
}

func (p passage) String() string { return fmt.Sprintf("%s:%d", p.page, p.line) }

// section names the passage in a way that outlasts most edits of its page.
func (p passage) section() string { return p.page + ": " + p.heading }

// pages returns the README, and those under docs.
func pages() []string { return append(must.Get(fs.Glob(os.DirFS("."), "docs/*.md")), "README.md") }

// manual returns the passages of every page.
func manual(t *testing.T) (passages []passage) {
	t.Helper()
	for _, page := range pages() {
		at := passage{page: page}
		for i, line := range strings.Split(strings.ReplaceAll(string(must.Get(os.ReadFile(page))), "\r\n", "\n"), "\n") {
			tongue, fence := strings.CutPrefix(strings.TrimSpace(line), "```")
			switch {
			case fence && !at.fenced:
				at.line, at.fenced, at.tongue, at.text = i+2, true, strings.ToLower(strings.TrimSpace(tongue)), ""
			case fence:
				passages = append(passages, at)
				at.fenced, at.tongue = false, ""
			case at.fenced:
				at.text += line + "\n"
			case strings.HasPrefix(line, "#"):
				at.heading = strings.TrimLeft(line, "# ")
			default:
				at.line, at.text = i+1, line
				passages = append(passages, at)
			}
		}
		if at.fenced {
			t.Fatalf("the block at %s has no end", at)
		}
	}
	return passages
}

// blockIn returns the first block of some language in a section.
func blockIn(t *testing.T, section, tongue string) string {
	t.Helper()
	for _, p := range manual(t) {
		if p.tongue == tongue && p.section() == section {
			return p.text
		}
	}
	t.Fatalf("%s has no block of %s", section, tongue)
	return ""
}
