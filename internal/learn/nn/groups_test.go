package nn

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

// fileWith returns a network's file with another list of groups, and only the first layer's rows for those that are known.
func fileWith(n *Network, list ...storedGroup) []byte {
	contents, size, rowBytes := n.contents(), binary.Size(header{}), 2*n.Layers[0].Width
	body := append(must.Get(binary.Append([]byte{n.kind(), byte(len(list))}, binary.LittleEndian, list)), contents[:size]...)
	for _, stored := range list {
		for i, g := range groups {
			if named(g.name, 0).Name == stored.Name {
				body = append(body, contents[size+g.first*rowBytes:size+endOf(i)*rowBytes]...)
			}
		}
	}
	return format.Seal(append(body, contents[size+n.Inputs()*rowBytes:]...))
}

func named(name string, inputs int) storedGroup {
	g := storedGroup{Inputs: uint32(inputs)}
	copy(g.Name[:], name)
	return g
}

func TestAFileMayListAnyGroupsInAnyOrder(t *testing.T) {
	n, random := Blank(senet.Rules{}, AllFeatures, []int{64, 64}), rand.New(rand.NewPCG(1, 2))
	for _, layer := range n.Layers {
		for i := range layer.Data {
			layer.Data[i] = random.Float32()
		}
	}
	whole := must.Get(Decode(n.Encode()))
	read := must.Get(Decode(fileWith(n, named("hit", 1), named("counts", 49))))
	if read.Inputs() != hitStartFeature+1 || !slices.Equal(read.Layers[1].Data, whole.Layers[1].Data) {
		t.Fatalf("it has %d inputs, or another second layer", read.Inputs())
	}
	for input := range read.Inputs() {
		want := make([]float32, 64)
		if input == hitStartFeature || input >= countFeatures && input < leadFeatures {
			want = whole.Layers[0].Row(input)
		}
		if !slices.Equal(read.Layers[0].Row(input), want) {
			t.Fatalf("input %d has the wrong weights", input)
		}
	}
	for cause, file := range map[string][]byte{
		`"two-dice", which this release does not know`: fileWith(n, named("counts", 49), named("two-dice", 3)),
		"counts are of the wrong number":               fileWith(n, named("counts", 50)),
		"hit are of the wrong number":                  fileWith(n, named("hit", 1), named("hit", 1)),
		"header is cut short":                          format.Seal([]byte{wideKind, 3, 0}),
	} {
		if _, err := Decode(file); !errors.Is(err, badinput.Err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestANetworkIsToldOnlyOfTheOptionsThatItHasInputsFor(t *testing.T) {
	var untold []string
	for _, option := range senet.Options() {
		for _, choice := range option.Choices[1:] {
			if !Told(AllFeatures, choice) {
				t.Errorf("no network is told of %s", choice.Spelling)
			} else if !Told(firstWideFeatures, choice) {
				untold = append(untold, choice.Spelling)
			}
		}
	}
	if got, want := strings.Join(untold, " "), "die=6 die=5 die=4 odds=5+10+10+5+1+1 lucky=15+26 hit=start must-leave water-ends-turn"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
