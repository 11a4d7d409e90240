package book

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/senet"
)

// played returns the positions of some random games, each with cones to throw and a
// random entry.
func played(rules senet.Rules, count int) map[senet.Position]Entry {
	random := rand.New(rand.NewPCG(3, 4))
	entries := map[senet.Position]Entry{}
	for p := rules.Start(); len(entries) < count; {
		if p.Over() {
			p = rules.Start()
		}
		p = Canonical(p)
		entries[p] = Entry{random.Float64(), random.Float64()}
		throw := rules.ThrowOf(random.Uint64())
		moves := rules.Moves(p, throw)
		p, _ = rules.Play(p, throw, moves[random.IntN(len(moves))])
	}
	return entries
}

func TestABookHoldsWhatWasPutInAndNoMore(t *testing.T) {
	for _, name := range []string{"standard", "seven", "bell"} {
		rules, _ := senet.ParseRules(name)
		entries := played(rules, 1000)
		b, err := Decode(Encode(rules, false, entries), rules)
		if err != nil || b.Exact() {
			t.Fatalf("%s: %v, exact %t", name, err, b.Exact())
		}
		for p := range played(rules, 2000) {
			want, held := entries[p]
			p.Turn = senet.Spools
			got, found := b.Probe(p)
			if found != held || math.Abs(got.Win-want.Win) > 1e-5 || math.Abs(got.Margin-want.Margin) > 1e-5 {
				t.Fatalf("%s %s: got %v %t, want %v %t", name, rules.Format(p), got, found, want, held)
			}
		}
	}
}

func TestEveryDamagedByteIsRefused(t *testing.T) {
	var rules senet.Rules
	file := Encode(rules, true, played(rules, 100))
	for i := range file {
		flipped := slices.Clone(file)
		flipped[i] ^= 4
		for _, damaged := range [][]byte{flipped, file[:i]} {
			if _, err := Decode(damaged, rules); !errors.Is(err, badinput.Err) {
				t.Fatalf("damage at byte %d gave %v", i, err)
			}
		}
	}
	other, _ := senet.ParseRules("backward")
	if _, err := Decode(file, other); err == nil || !strings.Contains(err.Error(), "other rules") {
		t.Errorf("other rules gave %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	var rules senet.Rules
	entries := played(rules, 70)
	body, _ := format.Open(Encode(rules, false, entries))
	f.Add(body)
	f.Fuzz(func(t *testing.T, body []byte) {
		// A true checksum lets the fuzzer reach the look-up.
		b, err := Decode(format.Seal(body), rules)
		if err != nil {
			return
		}
		for p := range entries {
			if entry, _ := b.Probe(p); entry.Win < 0 || entry.Win > 1 {
				t.Fatalf("a chance of %v", entry.Win)
			}
		}
	})
}
