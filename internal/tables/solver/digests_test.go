package solver

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// pinnedVersion is the Version that gave the digests below. If one changes, raise both.
const pinnedVersion = 5

// withCare is the way of a table whose error is twice found too great.
const withCare = "whole, with more care"

// pinned has a case for each way through the solver. A digest covers all its tables.
var pinned = []struct {
	way, rules string
	pieces     int
	digest     string
}{
	{"one sweep", "bell", 4, "4b265f1862a28024"},
	{"by parts", "standard", 4, "8b583e63702e1189"},
	{"by parts, with lifts", "again=1+2+3+4,lost-again,water=stay", 4, "e592feb1265d7d3e"},
	{"a slow block solved plainly", "again=none,stuck-drowns,pass26,exit=any,home=21", 3, "6b2352160a59761e"},
	{"plainly", "kendall", 3, "b1d413dc7e88a54c"},
	{"whole, with pens", "common,pieces=3", 5, "4f5c70b54d515e51"},
	{"whole, with leaps", "jequier,pieces=3", 5, "e3253e20b6aa1393"},
	{"with a die", "pieces=3,die=6,again=6,lucky=15+26", 5, "4f3ba6ffb5a2300b"},
	{"with hits to the start", "pieces=3,odds=5+10+10+5+1+1,hit=start", 5, "ab55aea1a101050d"},
	{"plainly, by parts", "die=4,must-leave", 3, "68e89a7857fd6211"},
	{withCare, "kendall,pieces=3", 5, "a6dbbef364ffbcba"},
}

func digestOf(t *testing.T, rules senet.Rules, pieces, threads int) string {
	t.Helper()
	tables := index.Tables(rules, pieces)
	a, sum := solveAll(t, rules, tables, threads), sha256.New()
	for _, table := range tables {
		for row := range table.Rows {
			sum.Write(must.Get(binary.Append(nil, binary.LittleEndian, a.Rows(table, row, row+1)[:table.Lanes])))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

func TestValuesChangeOnlyWithTheVersion(t *testing.T) {
	if Version != pinnedVersion {
		t.Errorf("the digests are of version %d", pinnedVersion)
	}
	kernels, usual := simd.Kernels, aims
	defer func() { simd.Kernels, aims = kernels, usual }()
	for _, c := range pinned {
		if aims = usual; c.way == withCare {
			aims[0], aims[1] = -1, -1
		}
		for _, threads := range []int{1, 2, 5} {
			if c.pieces > 4 && (testing.Short() || threads == 2) {
				continue
			}
			simd.Kernels = kernels && (threads != 5 || c.pieces > 4) // the twins would take too long for the largest
			if got := digestOf(t, must.Get(senet.ParseRules(c.rules)), c.pieces, threads); got != c.digest {
				t.Errorf("%s, on %d threads with %s: got %s, want %s", c.way, threads, simd.Name(), got, c.digest)
			}
		}
	}
}
