package printout

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/klauspost/compress/zlib"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/family"
)

// drawing returns the operators that draw the document's first page.
func drawing(t *testing.T, document []byte) string {
	t.Helper()
	_, stream, _ := bytes.Cut(document, []byte("stream\n"))
	reader, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		t.Fatal(err)
	}
	operators, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return string(operators)
}

func TestEveryGameFitsOnOnePage(t *testing.T) {
	const longest = "kendall,enemy-blockade,no-corners,again=1+2+3+4,lost-again,back-from=30,back-one,back-ends-turn,last-steps,home=21," +
		"safe=2+3+4+8+9+10+14+15+16+20+21+22+26+28+29,exposed=1+5+6+7+11+12+13+17+18+19+23+24+25"
	dashes := regexp.MustCompile(`\[[\d.]+ [\d.]+\] [\d.]+ d`)
	for _, test := range []struct {
		rules, lastWords string
		cutOuts          int
	}{
		{"standard", "House of Horus", 10 + 4},
		{longest, "House of Horus", 14 + 4},
		{longest + ",die=6,hit=start,must-leave,lucky=2+4+6+8+10+12+14+16+18+20+22+24+26+28+30", "House of Horus", 14 + 1},
		{"odds=5+10+10+5+1+1", "paper clip", 10 + 1},
		{"jequier", "J\xe9quier", 10 + 4},
		{"bell", "One stroke", 10 + 4},
		{"mehen", "The head", 12},
	} {
		rules, err := game.ParseRules(test.rules)
		if err != nil {
			t.Fatal(err)
		}
		for paper, size := range map[Paper]string{"a4": "841.89 595.28", "letter": "792.00 612.00"} {
			var document bytes.Buffer
			if err := Write(&document, rules, paper); err != nil {
				t.Fatalf("%s on %s: %v", rules, paper, err)
			}
			if text := document.String(); !strings.Contains(text, "/Count 1\n") || !strings.Contains(text, "/MediaBox [0 0 "+size) {
				t.Errorf("%s is not one page of %s", rules, paper)
			}
			page := drawing(t, document.Bytes())
			if got := len(dashes.FindAllString(page, -1)); got != test.cutOuts || !strings.Contains(page, test.lastWords) {
				t.Errorf("%s on %s has %d things to cut out, want %d, and the words %q", rules, paper, got, test.cutOuts, test.lastWords)
			}
		}
	}
}

func TestRuleSetsDrawnAtRandomFit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4 {
		rules := game.FromSenet(family.Rules(random, "water=stay", "backward"))
		if err := Write(io.Discard, rules, "letter"); err != nil {
			t.Errorf("%s: %v", rules, err)
		}
	}
}

func TestPaperNames(t *testing.T) {
	var paper Paper
	if err := paper.UnmarshalText([]byte("Letter")); err != nil || paper != "letter" {
		t.Errorf("got %q (%v)", paper, err)
	}
	if err := paper.UnmarshalText([]byte("A3")); !errors.Is(err, game.ErrBadInput) {
		t.Errorf("A3 gave %v", err)
	}
}
