package senet_test

import (
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/senet"
)

type fataler interface{ Fatal(...any) }

func mustRules(t fataler, text string) senet.Rules {
	r, err := senet.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func mustPosition(t fataler, r senet.Rules, text string) senet.Position {
	p, err := r.ParsePosition(text)
	if err != nil {
		t.Fatal(text, err)
	}
	return p
}

var vectorsDir = flag.String("vectors", knownanswers.Testdata("vectors"), "the folder of known answers")

// eachLine yields the lines of every folder's file of some name, with their rules.
func eachLine(t *testing.T, file string, visit func(r senet.Rules, line knownanswers.Line)) {
	folders := maps.Clone(knownanswers.RuleSets)
	folders["family"], folders["dice"] = "", "" // their lines name their own
	for folder, name := range folders {
		if name == "bell" && file == "perft.tsv" {
			continue // it has none
		}
		lines, err := knownanswers.ReadFile(filepath.Join(*vectorsDir, folder, file))
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range lines {
			visit(mustRules(t, name+line["rules"]), line)
		}
	}
}

func TestLegalMoveVectors(t *testing.T) {
	type key struct {
		rules    senet.Rules
		position string
	}
	want := map[key][]string{}
	eachLine(t, "legal.tsv", func(r senet.Rules, line knownanswers.Line) {
		k := key{r, line["position"]}
		want[k] = append(want[k], line["throw"]+" "+line["move"]+" "+line["after"])
	})
	for k, lines := range want {
		r, p := k.rules, mustPosition(t, k.rules, k.position)
		var got []string
		for _, chance := range r.Chances() {
			for _, m := range r.Moves(p, chance.Throw) {
				after, _ := r.Play(p, chance.Throw, m)
				got = append(got, fmt.Sprint(chance.Throw, " ", m, " ", r.Format(after)))
			}
		}
		slices.Sort(got)
		slices.Sort(lines)
		if !slices.Equal(got, slices.Compact(lines)) {
			t.Errorf("%s, %s:\n got %q\nwant %q", r, k.position, got, lines)
		}
	}
}

// perft counts the sequences of depth (throw, move) pairs from p. A lost throw is
// one move, and a game that has ended counts once.
func perft(r senet.Rules, p senet.Position, depth int) (count uint64) {
	if depth == 0 || p.Over() {
		return 1
	}
	var buffer [senet.MaxMoves]senet.Move
	for _, chance := range r.Chances() {
		for _, m := range r.AppendMoves(buffer[:0], p, chance.Throw) {
			after, _ := r.Play(p, chance.Throw, m)
			count += perft(r, after, depth-1)
		}
	}
	return count
}

func TestPerftVectors(t *testing.T) {
	eachLine(t, "perft.tsv", func(r senet.Rules, line knownanswers.Line) {
		for depth := 1; depth <= 5; depth++ {
			got := perft(r, mustPosition(t, r, line["position"]), depth)
			if want := line[strconv.Itoa(depth)]; fmt.Sprint(got) != want {
				t.Errorf("%s, %s, depth %d: got %d, want %s", r, line["position"], depth, got, want)
			}
		}
	})
}
