package senet_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/senet/senet/internal/vectors"
	"github.com/senet/senet/senet"
)

// TestMain seeds the property tests; flags on the command line still override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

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

func TestLegalMoveVectors(t *testing.T) {
	for folder, name := range vectors.RuleSets {
		r := mustRules(t, name)
		want := map[string][]string{}
		for _, line := range vectors.Read(t, folder+"/legal.tsv") {
			want[line["position"]] = append(want[line["position"]], line["throw"]+" "+line["move"]+" "+line["after"])
		}
		for text, lines := range want {
			p := mustPosition(t, r, text)
			var got []string
			for _, chance := range r.Chances() {
				for _, m := range r.Moves(p, chance.Throw) {
					after, _ := r.Apply(p, m)
					got = append(got, fmt.Sprint(chance.Throw, " ", m, " ", r.Format(after)))
				}
			}
			slices.Sort(got)
			slices.Sort(lines)
			if !slices.Equal(got, slices.Compact(lines)) {
				t.Errorf("%s, %s:\n got %q\nwant %q", name, text, got, lines)
			}
		}
	}
}

func TestPerftVectors(t *testing.T) {
	for folder, name := range vectors.RuleSets {
		if name == "bell" {
			continue // it has none
		}
		r := mustRules(t, name)
		for _, line := range vectors.Read(t, folder+"/perft.tsv") {
			for depth := 1; depth <= 5; depth++ {
				got := r.Perft(mustPosition(t, r, line["position"]), depth)
				if want := line[strconv.Itoa(depth)]; fmt.Sprint(got) != want {
					t.Errorf("%s, %s, depth %d: got %d, want %s", name, line["position"], depth, got, want)
				}
			}
		}
	}
}
