package senet_test

import (
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
)

func TestTheManualIsShort(t *testing.T) {
	words := 0
	for _, page := range pages() {
		words += len(strings.Fields(string(must.Get(os.ReadFile(page)))))
	}
	if len(pages()) > 20 || words > 22_000 {
		t.Errorf("it has %d pages and %d words", len(pages()), words)
	}
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	anchors, notInAnchors := map[string]bool{}, regexp.MustCompile(`[^\pL\d -]`)
	for _, p := range manual(t) {
		anchors[p.page+"#"+strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(p.heading), ""), " ", "-")] = true
	}
	links, checked := regexp.MustCompile(`\]\(([^):#]*)(#[^)]*)?\)`), 0
	for _, page := range append(pages(), "CHANGELOG.md") {
		for _, link := range links.FindAllStringSubmatch(string(must.Get(os.ReadFile(page))), -1) {
			target := page
			if link[1] != "" {
				target = path.Join(path.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil || link[2] != "" && !anchors[target+link[2]] {
				t.Errorf("%s has a link to %s%s", page, link[1], link[2])
			}
			checked++
		}
	}
	if checked < 100 {
		t.Errorf("only %d links were found", checked)
	}
}
