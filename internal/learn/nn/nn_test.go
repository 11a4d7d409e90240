package nn

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

// randomGame returns the positions of a game of random moves, the finished one included.
func randomGame(rules senet.Rules, seed uint64) []senet.Position {
	random := rand.New(rand.NewPCG(seed, 0))
	game := []senet.Position{rules.Start()}
	for p := game[0]; !p.Over(); game = append(game, p) {
		throw := rules.ThrowOf(random.Uint64())
		moves := rules.Moves(p, throw)
		p, _ = rules.Play(p, throw, moves[random.IntN(len(moves))])
	}
	return game
}

func TestFeaturesAreInRangeAndTellPositionsApart(t *testing.T) {
	for _, name := range knownanswers.RuleSets {
		rules, seen := must.Get(senet.ParseRules(name)), map[[mostActive]uint16]senet.Position{}
		for seed := range uint64(30) {
			for _, p := range randomGame(rules, seed) {
				if p.Over() {
					continue
				}
				features := appendFeatures(nil, NewSetting(rules), p)
				if len(features) > mostActive || int(slices.Max(features)) >= Features {
					t.Fatalf("%s: %s has the features %v", name, rules.Format(p), features)
				}
				var key [mostActive]uint16
				copy(key[:], features)
				if twin, ok := seen[key]; ok && (twin.Mine != p.Mine || twin.Theirs != p.Theirs) {
					t.Fatalf("%s: %s and %s have the same features", name, rules.Format(p), rules.Format(twin))
				}
				seen[key] = p
			}
		}
	}
}

func TestAValueIsTheSameAloneInABatchAndInPureGo(t *testing.T) {
	defer func(was bool) { simd.Kernels = was }(simd.Kernels)
	var rules senet.Rules
	evaluator, game := Shipped(rules).NewEvaluator(), randomGame(rules, 1)
	values := make([]float64, len(game))
	if allocations := testing.AllocsPerRun(1, func() { evaluator.Values(game, values); evaluator.Value(game[0]) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
	if last := values[len(game)-1]; last != 0 {
		t.Errorf("the loser has a chance of %v", last)
	}
	for _, simd.Kernels = range []bool{simd.Kernels, false} {
		for i, p := range game {
			if alone := evaluator.Value(p); alone != values[i] {
				t.Fatalf("%s is %v alone in %s, and %v in a batch", rules.Format(p), alone, simd.Name(), values[i])
			}
		}
	}
}

var standardFile = fileOf("standard")

func fileOf(rules string) []byte {
	return must.Get(embedded.ReadFile("shipped/" + ShippedFile(must.Get(senet.ParseRules(rules)))))
}

func TestShippedNetworksAreNearTheKnownValues(t *testing.T) {
	for folder, limit := range map[string]float64{"standard": 0.005, "enemy-blockade+backward": 0.005, "safe": 0.02, "seven": 0.008, "bell": 0.008} {
		rules := must.Get(senet.ParseRules(knownanswers.RuleSets[folder]))
		mean := knownanswers.MeanError(t, folder, rules.ParsePosition, Shipped(rules).NewEvaluatorFor(rules).Value)
		if t.Logf("%s: mean error %.4f", rules, mean); !(mean <= limit) {
			t.Errorf("%s: want at most %v", rules, limit)
		}
	}
}

func TestEveryRuleSetHasANetworkThatCoversIt(t *testing.T) {
	random, all := rand.New(rand.NewPCG(1, 2)), []senet.Rules{}
	for _, special := range specials {
		all = append(all, special.serves...)
	}
	for range 50 {
		all = append(all, family.Rules(random))
	}
	for _, rules := range all {
		if n, err := DecodeFor(fileOf(rules.String()), rules); err != nil || n.General == Special(rules) {
			t.Errorf("%s gets %s: %v", rules, ShippedFile(rules), err)
		}
	}
	if files := must.Get(embedded.ReadDir("shipped")); len(files) != len(specials)+1 {
		t.Errorf("%d networks ship, and %d are used", len(files), len(specials)+1)
	}
	for rules, want := range map[string]string{"evens-first": "standard.net", "pieces=4": "general.net", "safe=26": "general.net"} {
		if got := ShippedFile(must.Get(senet.ParseRules(rules))); got != want {
			t.Errorf("%s gets %s, want %s", rules, got, want)
		}
	}
}

// The samples hold one network. Its values pin the features, the layers and the arithmetic on every processor.
func TestVersions1To5StillOpenWithTheSameValues(t *testing.T) {
	for _, name := range []string{"v1", "v4", "v5"} {
		network := must.Get(Decode(knownanswers.Gunzip(t, "networks/"+name+".net.gz")))
		evaluator, total := network.NewEvaluator(), 0.0
		for _, p := range randomGame(network.Rules, 1) {
			total += evaluator.Value(p)
		}
		if want := 87.65268924453905; total != want {
			t.Errorf("%s: the values of a game add up to %v, want %v", name, total, want)
		}
	}
}

func TestAFileKeepsTheWeightsTo16Bits(t *testing.T) {
	var squares []string
	for square := 1; square <= 30; square++ {
		squares = append(squares, strconv.Itoa(square))
	}
	everySquare := "seven,enemy-blockade,backward,safe=" + strings.Join(squares, "+")
	network := Random(must.Get(senet.ParseRules(everySquare)), []int{64, 128}, rand.New(rand.NewPCG(1, 2)))
	read := must.Get(Decode(network.Encode()))
	if read.Rules != network.Rules || len(read.Layers) != 2 {
		t.Fatalf("read %d layers for %s", len(read.Layers), read.Rules)
	}
	for l, layer := range network.Layers {
		tolerance := float64(slices.Max(layer.Data)) / (1 << 15)
		if !slices.EqualFunc(layer.Data, read.Layers[l].Data, func(a, b float32) bool { return math.Abs(float64(a-b)) <= tolerance }) {
			t.Errorf("layer %d changed", l)
		}
	}
}

func TestEveryKindAndLengthOfRulesComesBackFromTheNewestVersion(t *testing.T) {
	random, long := rand.New(rand.NewPCG(1, 2)), map[bool]bool{}
	for range 20 {
		rules := family.Rules(random)
		long[len(rules.String()) > len(header{}.Rules)] = true
		narrow := Blank(rules, Features, []int{64})
		general := narrow.Widened(AllFeatures)
		general.General = true
		for _, n := range []*Network{narrow, narrow.Widened(firstWideFeatures), general} {
			file := n.Encode()
			read, err := Decode(file)
			if err != nil || read.Rules != rules || read.Inputs() != n.Inputs() || read.General != n.General || format.VersionOf(file) != format.Version {
				t.Fatalf("%s, of kind %d in version %d: %v", rules, n.kind(), format.VersionOf(file), err)
			}
		}
	}
	if len(long) != 2 {
		t.Errorf("the rules were not both long and short: %v", long)
	}
}

// Checkpoints hold the SHA-256 of these files.
func TestADigestIsThatOfTheFirstVersionToHoldTheNetwork(t *testing.T) {
	for _, name := range []string{"v1", "v2", "v3"} {
		file := knownanswers.Gunzip(t, "networks/"+name+".net.gz")
		if must.Get(Decode(file)).Digest() != sha256.Sum256(file) {
			t.Errorf("%s has another digest", name)
		}
	}
}

func TestVersion2StillOpens(t *testing.T) {
	network := must.Get(Decode(knownanswers.Gunzip(t, "networks/v2.net.gz")))
	if got := network.NewEvaluator().Value(network.Rules.Start()); len(network.Rules.String()) <= 128 || got != 0.5021587579001896 {
		t.Errorf("the start of %s has a chance of %v", network.Rules, got)
	}
}

// The sample's values pin the wide features too.
func TestVersion3StillOpensWithTheSameValues(t *testing.T) {
	network, total := must.Get(Decode(knownanswers.Gunzip(t, "networks/v3.net.gz"))), 0.0
	for _, name := range []string{"kendall", "jequier", "again=2,lost-again,no-corners,back-one,back-no-swap,back-ends-turn,safe=3+4+5,exposed=all,exit=any,home=11,water=15-only"} {
		rules := must.Get(senet.ParseRules(name))
		evaluator := network.NewEvaluatorFor(rules)
		for _, p := range randomGame(rules, 1) {
			total += evaluator.Value(p)
		}
	}
	if want := 436.01392230937734; total != want || !network.General {
		t.Errorf("the values of some games add up to %v, want %v", total, want)
	}
}

func TestWideFeaturesAreInRangeAndKnowEveryChoice(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		s := NewSetting(family.Rules(random, "pieces=7"))
		for range 50 {
			p := family.Position(random, s.Rules)
			features := appendWideFeatures(nil, s, p, AllFeatures)
			slices.Sort(features)
			if count := len(features); int(features[0]) < Features || int(features[count-1]) >= AllFeatures ||
				count > mostActiveWide-mostActive || len(slices.Compact(features)) != count {
				t.Fatalf("%s: %s has the features %v", s.Rules, s.Rules.Format(p), features)
			}
			if known := appendWideFeatures(nil, s, p, firstWideFeatures); int(slices.Max(known)) >= firstWideFeatures {
				t.Fatalf("%s: a network without the later groups gets the features %v", s.Rules, known)
			}
		}
	}
	for _, option := range senet.Options() {
		for _, choice := range option.Choices[1:] {
			rules, plain := must.Get(senet.ParseRules("backward,"+choice.Spelling)), must.Get(senet.ParseRules("backward"))
			if rules.Movement() != plain && slices.Equal(NewSetting(rules).features, NewSetting(plain).features) {
				t.Errorf("the general network is not told of %s", choice.Spelling)
			}
		}
	}
}

func TestWideningChangesNoValue(t *testing.T) {
	var rules senet.Rules
	narrow, wide := Shipped(rules).NewEvaluator(), Shipped(rules).Widened(AllFeatures).NewEvaluator()
	for _, p := range randomGame(rules, 1) {
		if narrow.Value(p) != wide.Value(p) {
			t.Fatalf("%s goes from %v to %v", rules.Format(p), narrow.Value(p), wide.Value(p))
		}
	}
}

// formatOf returns the format at a file's own version.
func formatOf(file []byte) checksummed.Format {
	f := format
	f.Version = f.VersionOf(file)
	return f
}

func TestLoadRefusesByName(t *testing.T) {
	flipped, newest, newer, format := bytes.Clone(standardFile), format, format, formatOf(standardFile)
	flipped[len(flipped)/2] ^= 1
	newer.Version++
	body := must.Get(format.Open(standardFile))
	for cause, file := range map[string][]byte{
		"fails its checksum":                            flipped,
		"is damaged":                                    standardFile[:len(standardFile)-1],
		"is not a network":                              nil,
		"has format version 6":                          newer.Seal(body),
		"of no known kind":                              newest.Seal(append([]byte{narrowKind + 1}, body...)),
		"header is cut short":                           format.Seal(body[:10]),
		"do not fill its layers":                        format.Seal(body[:len(body)-2]),
		"do not match their fingerprint":                format.Seal(append([]byte{^body[0]}, body[1:]...)),
		"is too large":                                  make([]byte, format.MaxBytes+1),
		"was made for bell":                             fileOf("bell"),
		"was made for standard,enemy-blockade,backward": fileOf("enemy-blockade,backward"),
	} {
		path := filepath.Join(t.TempDir(), "mine.net")
		if err := os.WriteFile(path, file, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Load(path, senet.Rules{})
		if !errors.Is(err, badinput.Err) || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "mine.net") {
			t.Errorf("got %v, want the file's name and %q", err, cause)
		}
	}
	for _, file := range []string{"standard.net", "general.net"} {
		if _, err := Load("shipped/"+file, senet.Rules{}); err != nil {
			t.Error(err)
		}
	}
	if _, err := Load("shipped/general.net", must.Get(senet.ParseRules("bell"))); err == nil || !strings.Contains(err.Error(), "any rules with swaps, not bell") {
		t.Errorf("got %v", err)
	}
}

// FuzzDecode seals what it is given, or nothing would get past the checksum.
func FuzzDecode(f *testing.F) {
	files := [][]byte{knownanswers.Gunzip(f, "networks/v1.net.gz"), knownanswers.Gunzip(f, "networks/v3.net.gz"), knownanswers.Gunzip(f, "networks/v4.net.gz"),
		knownanswers.Gunzip(f, "networks/v5.net.gz")}
	const head = 512
	for i, file := range files {
		f.Add(uint(i), must.Get(format.Open(file))[:head])
	}
	f.Fuzz(func(t *testing.T, sample uint, start []byte) {
		file := files[sample%uint(len(files))]
		network, err := Decode(formatOf(file).Seal(slices.Concat(start, must.Get(format.Open(file))[head:])))
		if err != nil {
			if !errors.Is(err, badinput.Err) {
				t.Fatal(err)
			}
		} else if value := network.NewEvaluator().Value(network.Rules.Start()); !(value >= 0 && value <= 1) {
			t.Fatalf("the start has a chance of %v", value)
		}
	})
}

func TestHugeWeightsStillGiveAChance(t *testing.T) {
	network := Blank(senet.Rules{}, Features, slices.Repeat([]int{64}, MaxLayers))
	for _, layer := range network.Layers {
		for i := range layer.Data {
			layer.Data[i] = 1000
		}
	}
	if value := network.NewEvaluator().Value(network.Rules.Start()); !(value >= 0 && value <= 1) {
		t.Errorf("the start has a chance of %v", value)
	}
}

func BenchmarkValues(b *testing.B) {
	var rules senet.Rules
	evaluator, game := Shipped(rules).NewEvaluator(), randomGame(rules, 1)
	values := make([]float64, len(game))
	for b.Loop() {
		evaluator.Values(game, values)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(game)), "ns/position")
}

func BenchmarkDecode(b *testing.B) {
	for b.Loop() {
		must.Get(Decode(standardFile))
	}
}
