package mehensolver

import (
	"math"
	"strconv"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/mehen"
)

func TestValuesAgreeWithTheVectors(t *testing.T) {
	worst := 0.0
	for _, line := range knownanswers.Read(t, "mehen/values.tsv") {
		p, err := mehen.ParsePosition(line["position"])
		if err != nil {
			t.Fatal(err)
		}
		want, err := strconv.ParseFloat(line["win"], 64)
		if err != nil {
			t.Fatal(err)
		}
		distance := math.Abs(Of(p).Win - want)
		if !(distance <= 1e-6) {
			t.Errorf("%s: got %.9f, want %.9f", p, Of(p).Win, want)
		}
		worst = max(worst, distance)
	}
	t.Logf("largest error %.1e", worst)
}

// The payoffs come from the rules alone, so this does not lean on the closed form.
func TestNoPureReplyGains(t *testing.T) {
	const tolerance = 1e-9
	seen, worst := map[mehen.Position]bool{}, 0.0
	for p := range Positions() {
		seen[p] = true
		s := Of(p)
		if s.Win != Win(p) || !isDistribution(s.Hide, p.Choices()) || !isDistribution(s.Guess, p.Choices()) {
			t.Fatalf("%s, worth %v, has the strategy %v", p, Win(p), s)
		}
		for reply := 1; reply <= p.Choices(); reply++ {
			var hiding, guessing float64
			for mixed := 1; mixed <= p.Choices(); mixed++ {
				hiding += s.Guess[mixed-1] * (1 - Win(p.Apply(reply, mixed)))
				guessing += s.Hide[mixed-1] * (1 - Win(p.Apply(mixed, reply)))
			}
			if worst = max(worst, hiding-s.Win, s.Win-guessing); !(worst <= tolerance) {
				t.Fatalf("%s is worth %v, but hiding %d gets %v and guessing it leaves %v", p, s.Win, reply, hiding, guessing)
			}
		}
	}
	if len(seen) != 21025 {
		t.Errorf("tried %d positions, want 21025", len(seen))
	}
	t.Logf("largest gain %.1e", worst)
}

func isDistribution(odds []float64, choices int) bool {
	sum := 0.0
	for _, each := range odds {
		if each < 0 {
			return false
		}
		sum += each
	}
	return len(odds) == choices && math.Abs(sum-1) < 1e-12
}

func TestAFinishedGameHasNoStrategy(t *testing.T) {
	p := mehen.Position{Hider: mehen.Runner{Space: 9, Reserve: 2}, Guesser: mehen.Runner{Space: 20}}
	if s := Of(p); s.Win != 1 || s.Hide != nil || s.Guess != nil {
		t.Errorf("got %v", s)
	}
}

func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		solve()
	}
}
