package book

import (
	"io/fs"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/senet"
)

// moverWin returns the book's value of a move, and the position after it.
func moverWin(t *testing.T, b *Book, p senet.Position, throw senet.Throw, m senet.Move) (float64, senet.Position) {
	t.Helper()
	after, again := b.rules.Play(p, throw, m)
	entry, held := b.Probe(after)
	if !held {
		t.Fatalf("the book lacks %s from %s", m, b.rules.Format(p))
	}
	if !again {
		return 1 - entry.Win, after
	}
	return entry.Win, after
}

func checkAgainstVectors(t *testing.T, b *Book, wanted func(senet.Position) bool) {
	t.Helper()
	checked := 0
	for _, line := range knownanswers.Read(t, "standard/opening.tsv") {
		p, _ := b.rules.ParsePosition(line["position"])
		if !wanted(p) {
			continue
		}
		throw, m, err := b.rules.ParseMove(p, 0, line["move"])
		want, _ := strconv.ParseFloat(line["win"], 64)
		if got, _ := moverWin(t, b, p, throw, m); err != nil || math.Abs(got-want) > 2e-4 {
			t.Errorf("%v: got %v, %v", line, got, err)
		}
		checked++
	}
	if checked == 0 || !b.Exact() {
		t.Errorf("checked %d moves; exact %t", checked, b.Exact())
	}
}

func TestTheShippedBookAgreesWithTheVectors(t *testing.T) {
	checkAgainstVectors(t, Shipped(senet.Rules{}), func(senet.Position) bool { return true })
}

func TestFormat1StillOpens(t *testing.T) {
	var rules senet.Rules
	b, err := Load(knownanswers.Testdata("books/format-1.book"), rules)
	if err != nil {
		t.Fatal(err)
	}
	checkAgainstVectors(t, b, func(p senet.Position) bool { return p == rules.Start() })
}

func TestShippedBooksAreSmallAndConsistent(t *testing.T) {
	paths, _ := fs.Glob(embedded, "books/*.book")
	if len(paths) != len(published) {
		t.Errorf("the folder holds %v, but the list of published books is %v", paths, published)
	}
	for _, path := range paths {
		file, _ := embedded.ReadFile(path)
		rules, err := senet.ParseRules(strings.TrimSuffix(strings.TrimPrefix(path, "books/"), ".book"))
		b := Shipped(rules)
		if err != nil || b == nil || b.Exact() == (path == "books/kendall.book" || path == "books/jequier.book") {
			t.Fatalf("%s is not the right kind of book under its rules' name: %v", path, err)
		}
		if name, _ := ShippedFile(rules); "books/"+name != path || len(file) > 2_000_000 {
			t.Errorf("%s takes %d bytes, and is published as %q", path, len(file), name)
		}
		layer := map[senet.Position]bool{rules.Start(): true}
		layer = checkLayer(t, b, layer)
		for throws := 0; throws < 4 && b.Exact(); throws++ {
			layer = checkLayer(t, b, layer)
		}
	}
}

func TestABookServesOnlyRulesWithItsValuesAndItsPieces(t *testing.T) {
	for spelling, served := range map[string]bool{"evens-first": true, "seven,pieces=5": true, "pieces=4": false, "seven": false, "backward": false} {
		rules, _ := senet.ParseRules(spelling)
		_, named := ShippedFile(rules)
		if b := Shipped(rules); named != served || (b != nil) != served || served && b != Shipped(senet.Rules{}) {
			t.Errorf("%s: a file is named: %t; a book is held: %t", spelling, named, b != nil)
		}
	}
}

// checkLayer compares each position's value with its moves', and returns the next layer.
func checkLayer(t *testing.T, b *Book, layer map[senet.Position]bool) map[senet.Position]bool {
	t.Helper()
	next := map[senet.Position]bool{}
	for p := range layer {
		want := 0.0
		for _, chance := range b.rules.Chances() {
			best := 0.0
			for _, m := range b.rules.Moves(p, chance.Throw) {
				win, after := moverWin(t, b, p, chance.Throw, m)
				best, next[Canonical(after)] = max(best, win), true
			}
			want += chance.Odds() * best
		}
		if entry, _ := b.Probe(p); math.Abs(entry.Win-want) > 1e-4+entry.Margin || entry.Margin > 0.005 || (entry.Margin == 0) != b.Exact() {
			t.Fatalf("%s is %+v, but its moves give %v", b.rules.Format(p), entry, want)
		}
	}
	return next
}

func BenchmarkOpen(b *testing.B) {
	for b.Loop() {
		opened.Clear()
		Shipped(senet.Rules{})
	}
}

func BenchmarkProbe(b *testing.B) {
	var rules senet.Rules
	shipped := Shipped(rules)
	for b.Loop() {
		shipped.Probe(rules.Start())
	}
}
