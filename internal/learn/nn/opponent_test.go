package nn

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

func sampleOpponent() []byte {
	return must.Get(os.ReadFile(knownanswers.Testdata("opponent/v1.opponent")))
}

func TestVersion1OfAnOpponentStillHasTheSameInputsAndScores(t *testing.T) {
	n := must.Get(Decode(sampleOpponent()))
	for _, line := range must.Get(knownanswers.ReadFile(knownanswers.Testdata("opponent/v1.tsv"))) {
		p := must.Get(lookahead.AnyBoard.ParsePosition(line["mine"] + "/" + line["theirs"] + " c"))
		if got := n.Press.Score(p.Turn, p, n.NewEvaluator().Value(p)); math.Abs(got-must.Get(strconv.ParseFloat(line["score"], 64))) > 1e-6 {
			t.Errorf("%v scores %v", line, got)
		}
		if p.Over() {
			continue
		}
		if got := slices.Sorted(slices.Values(appendFeatures(nil, anyGame, p))); fmt.Sprint(got) != "["+strings.ReplaceAll(line["inputs"], ",", " ")+"]" {
			t.Errorf("%v has the inputs %v", line, got)
		}
	}
	if again := must.Get(Decode(n.Encode())); *again.Press != *n.Press || !bytes.Equal(again.Encode(), n.Encode()) {
		t.Error("it is not written back as it was read")
	}
}

func TestAnOpponentFileKeepsWithinItsLimit(t *testing.T) {
	n := ShippedNarrow(senet.Rules{}).AsPortable(senet.Rules{})
	if size := len(n.Encode()); size > MaxOpponentBytes || CheckPortable(n.Widths()) != nil {
		t.Errorf("the usual layers take %d bytes", size)
	}
	widths := []int{256, 192}
	size := len(Blank(senet.Rules{}, Features, widths).AsPortable(senet.Rules{}).Encode())
	if err := CheckPortable(append(widths, 64)); CheckPortable(widths) != nil || size > MaxOpponentBytes || !errors.Is(err, badinput.Err) {
		t.Errorf("%v take %d bytes, and with another layer: %v", widths, size, err)
	}
}

// FuzzDecodeOpponent seals what it is given, or nothing would get past the checksum.
func FuzzDecodeOpponent(f *testing.F) {
	const head = 64
	body := must.Get(opponentFormat.Open(sampleOpponent()))
	f.Add(body[:head], len(body))
	f.Add(body[:head], len(body)-1)
	f.Add(body[:head], 35)
	f.Add(append(slices.Clone(body[:34]), 0), 35)
	f.Add(append(slices.Clone(body[:34]), 1, 0, 0, 0, 0x40), len(body))
	f.Fuzz(func(t *testing.T, start []byte, length int) {
		changed := slices.Concat(start, body[min(len(start), len(body)):])
		n, err := Decode(opponentFormat.Seal(changed[:min(max(length, 0), len(changed))]))
		if err != nil {
			if !errors.Is(err, badinput.Err) {
				t.Fatal(err)
			}
			return
		}
		p := senet.Rules{}.Start()
		if score := n.Press.Score(p.Turn, p, n.NewEvaluator().Value(p)); !(score >= 0 && score <= 1) {
			t.Fatalf("the start scores %v", score)
		}
	})
}
