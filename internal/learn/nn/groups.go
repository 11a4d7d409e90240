package nn

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// A group is a run of inputs, which a file lists by name. Stored networks depend on what each of its
// inputs means, so a group never changes. New inputs are a new group, at the end.
type group struct {
	name  string
	first int
	// options are those of which a network without the group knows nothing. It plays as if they were absent.
	options []string
}

var groups = [...]group{
	{name: "gaps", first: gapFeatures},
	{name: "order", first: orderFeatures},
	{name: "chasers", first: chaseFeatures},
	{name: "hits", first: hitFeatures},
	{name: "stops", first: stoppedFeatures},
	{name: "freedom", first: freedomFeatures},
	{name: "houses", first: houseFeatures},
	{name: "counts", first: countFeatures},
	{name: "lead", first: leadFeatures},

	{name: "shelter", first: shelterFeatures},
	{name: "walls", first: wallFeatures},
	{name: "retreats", first: retreatFeatures},
	{name: "uses", first: useFeatures},
	{name: "strays", first: strayFeatures},
	{name: "choices", first: choiceFeatures},
	{name: "again", first: againFeatures},
	{name: "safe", first: safeFeatures},
	{name: "exposed", first: exposedFeatures},

	{name: "sixth-uses", first: sixthUseFeatures},
	{name: "lucky-throws", first: luckyThrowFeatures},
	{name: "sixth-again", first: sixthAgainFeature},
	{name: "odds", first: oddsFeatures, options: []string{"die", "odds"}},
	{name: "lucky", first: luckyFeatures, options: []string{"lucky"}},
	{name: "hit", first: hitStartFeature, options: []string{"hit"}},
	{name: "must-leave", first: mustLeaveFeature, options: []string{"must-leave"}},
	{name: "water-ends-turn", first: waterEndsTurnFeature, options: []string{"water-ends-turn"}},
}

// endOf returns the input after the last of a group.
func endOf(i int) int {
	if i+1 == len(groups) {
		return AllFeatures
	}
	return groups[i+1].first
}

// WideInputs reports whether a wide network can have so many inputs: those of the first groups, in whole.
func WideInputs(inputs int) bool {
	return inputs == AllFeatures || inputs >= firstWideFeatures && slices.ContainsFunc(groups[:], func(g group) bool { return g.first == inputs })
}

// Told reports whether a wide network with so many inputs has any for a choice of some option.
func Told(inputs int, choice senet.Choice) bool {
	name, _, _ := strings.Cut(choice.Spelling, "=")
	return !slices.ContainsFunc(groups[:], func(g group) bool { return g.first >= inputs && slices.Contains(g.options, name) })
}

// run is some inputs that lie together both in a file and in a network.
type run struct{ first, end int }

// storedGroup is how a file names a group.
type storedGroup struct {
	Name   [24]byte // padded with zeros
	Inputs uint32
}

// appendGroups appends the list of a network's groups, after their count.
func appendGroups(body []byte, inputs int) []byte {
	var list []storedGroup
	for i := 0; i < len(groups) && groups[i].first < inputs; i++ {
		list = append(list, storedGroup{Inputs: uint32(endOf(i) - groups[i].first)})
		copy(list[i].Name[:], groups[i].name)
	}
	return appendFixed(append(body, byte(len(list))), list)
}

// readGroups returns where the inputs of each listed group belong, and the rest of the body. A file
// may list them in any order, and leave any out.
func readGroups(body []byte) (runs []run, rest []byte, err error) {
	if len(body) == 0 {
		return nil, nil, errHeaderCut
	}
	list := make([]storedGroup, body[0])
	size, err := binary.Decode(body[1:], binary.LittleEndian, list)
	if err != nil {
		return nil, nil, errHeaderCut
	}
	for _, stored := range list {
		name := string(bytes.TrimRight(stored.Name[:], "\x00"))
		i := slices.IndexFunc(groups[:], func(g group) bool { return g.name == name })
		if i < 0 {
			return nil, nil, badinput.Errorf("has the inputs %s, which this release does not know: upgrade the program", usertext.Quote(name))
		}
		inputs := run{groups[i].first, endOf(i)}
		if int64(stored.Inputs) != int64(inputs.end-inputs.first) || slices.Contains(runs, inputs) {
			return nil, nil, checksummed.Damaged("its inputs " + name + " are of the wrong number")
		}
		runs = append(runs, inputs)
	}
	return runs, body[1+size:], nil
}
