package nn

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/senet/senet/internal/must"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/vectors"
	"github.com/senet/senet/senet"
)

// randomGame returns the positions of a game of random moves, the finished one included.
func randomGame(rules senet.Rules, seed uint64) []senet.Position {
	random := rand.New(rand.NewPCG(seed, 0))
	game := []senet.Position{rules.Start()}
	for p := game[0]; !p.Over(); game = append(game, p) {
		moves := rules.Moves(p, rules.ThrowOf(random.Uint64()))
		p, _ = rules.Apply(p, moves[random.IntN(len(moves))])
	}
	return game
}

func TestFeaturesAreInRangeAndTellPositionsApart(t *testing.T) {
	for _, name := range vectors.RuleSets {
		rules, seen := must.Get(senet.ParseRules(name)), map[[mostActive]uint16]senet.Position{}
		for seed := range uint64(30) {
			for _, p := range randomGame(rules, seed) {
				if p.Over() {
					continue
				}
				features := appendFeatures(nil, rules, p)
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
	defer func(was bool) { simd.AVX2 = was }(simd.AVX2)
	var rules senet.Rules
	evaluator, game := Shipped(rules).NewEvaluator(), randomGame(rules, 1)
	values := make([]float64, len(game))
	if allocations := testing.AllocsPerRun(1, func() { evaluator.Values(game, values); evaluator.Value(game[0]) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
	if last := values[len(game)-1]; last != 0 {
		t.Errorf("the loser has a chance of %v", last)
	}
	for _, simd.AVX2 = range []bool{simd.AVX2, false} {
		for i, p := range game {
			if alone := evaluator.Value(p); alone != values[i] {
				t.Fatalf("%s is %v alone in %s, and %v in a batch", rules.Format(p), alone, simd.Name(), values[i])
			}
		}
	}
}

func TestShippedNetworksAreSmallAndNearTheKnownValues(t *testing.T) {
	for _, shipped := range []struct {
		folder string
		file   []byte
		error  float64
	}{{"standard", standardFile, 0.005}, {"enemy-blockade+backward", backwardFile, 0.005}, {"seven", sevenFile, 0.008}, {"bell", bellFile, 0.011}} {
		rules := must.Get(senet.ParseRules(vectors.RuleSets[shipped.folder]))
		network := Shipped(rules)
		if network.Rules != rules || len(shipped.file) > 1e6 {
			t.Errorf("%s has a network of %d bytes for %s", rules, len(shipped.file), network.Rules)
		}
		mean := vectors.MeanError(t, shipped.folder, rules.ParsePosition, network.NewEvaluator().Value)
		if t.Logf("%s: mean error %.4f", rules, mean); !(mean <= shipped.error) {
			t.Errorf("%s: want at most %v", rules, shipped.error)
		}
	}
}

func TestOtherRulesUseTheNearestNetwork(t *testing.T) {
	for name, want := range map[string]string{
		"standard,enemy-blockade":   "standard",
		"standard,safe=26":          "standard",
		"standard,backward,safe=26": "standard,enemy-blockade,backward",
		"seven,backward":            "seven",
	} {
		if got := Shipped(must.Get(senet.ParseRules(name))).Rules.String(); got != want {
			t.Errorf("%s uses the network of %s, want %s", name, got, want)
		}
	}
}

// The sample's values pin the features, the layers and the arithmetic on every processor.
func TestVersion1StillOpensWithTheSameValues(t *testing.T) {
	network := must.Get(Decode(vectors.Gunzip(t, "networks/v1.net.gz")))
	evaluator, total := network.NewEvaluator(), 0.0
	for _, p := range randomGame(network.Rules, 1) {
		total += evaluator.Value(p)
	}
	if want := 87.65268924453905; total != want {
		t.Errorf("the values of a game add up to %v, want %v", total, want)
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

func TestLoadRefusesByName(t *testing.T) {
	flipped, newer := bytes.Clone(standardFile), format
	flipped[len(flipped)/2] ^= 1
	newer.Version++
	body := must.Get(format.Open(standardFile))
	for cause, file := range map[string][]byte{
		"fails its checksum":                            flipped,
		"is damaged":                                    standardFile[:len(standardFile)-1],
		"is not a network":                              nil,
		"has format version 2":                          newer.Seal(body),
		"header is cut short":                           format.Seal(body[:10]),
		"do not fill its layers":                        format.Seal(body[:len(body)-2]),
		"do not match their fingerprint":                format.Seal(append([]byte{^body[0]}, body[1:]...)),
		"is too large":                                  make([]byte, format.MaxBytes+1),
		"was made for bell":                             bellFile,
		"was made for seven":                            sevenFile,
		"was made for standard,enemy-blockade,backward": backwardFile,
	} {
		path := filepath.Join(t.TempDir(), "mine.net")
		if err := os.WriteFile(path, file, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Load(path, senet.Rules{})
		if !errors.Is(err, notation.ErrBadInput) || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "mine.net") {
			t.Errorf("got %v, want the file's name and %q", err, cause)
		}
	}
	if _, err := Load("shipped/standard.net", senet.Rules{}); err != nil {
		t.Error(err)
	}
}

// FuzzDecode seals what it is given, or nothing would get past the checksum.
func FuzzDecode(f *testing.F) {
	body := must.Get(format.Open(vectors.Gunzip(f, "networks/v1.net.gz")))
	const head = 512
	f.Add(body[:head])
	f.Fuzz(func(t *testing.T, start []byte) {
		network, err := Decode(format.Seal(slices.Concat(start, body[head:])))
		if err != nil {
			if !errors.Is(err, notation.ErrBadInput) {
				t.Fatal(err)
			}
		} else if value := network.NewEvaluator().Value(network.Rules.Start()); !(value >= 0 && value <= 1) {
			t.Fatalf("the start has a chance of %v", value)
		}
	})
}

func TestHugeWeightsStillGiveAChance(t *testing.T) {
	network := blank(senet.Rules{}, slices.Repeat([]int{64}, MaxLayers))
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
