package index

import (
	"math/rand/v2"
	"testing"

	"github.com/senet/senet/senet"
)

func ruleSets(t *testing.T) (all []senet.Rules) {
	for _, name := range []string{"standard", "seven", "bell", "water=stay", "exit=on-30", "exit=on-30,water=stay"} {
		rules, err := senet.ParseRules(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, rules)
	}
	return all
}

func TestStandardHasItsKnownNumberOfPositions(t *testing.T) {
	var total int64
	for _, table := range Tables(senet.Rules{}, 10) {
		total += table.Positions()
	}
	if total != 8_560_690_670 {
		t.Errorf("got %d positions", total)
	}
}

func TestCellsAndPositionsCorrespond(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range ruleSets(t) {
		for _, table := range Tables(rules, 14) {
			for range 300 {
				row, lane := random.Int64N(table.Rows), random.IntN(table.Lanes)
				p := table.Position(table.Occupied(row), lane)
				if err := rules.Check(p); err != nil {
					t.Fatal(table, row, lane, err)
				}
				if r, l := table.Locate(p); r != row || l != lane || Of(rules, p) != table {
					t.Fatalf("%s: cell %d,%d of %s came back as %d,%d", rules.Format(p), row, lane, table, r, l)
				}
				if _, l := table.Locate(p.Passed()); l != table.Lanes-1-lane {
					t.Fatalf("%s: passing takes lane %d to %d", rules.Format(p), lane, l)
				}
			}
		}
	}
}

func TestRangeWalksRowsInOrder(t *testing.T) {
	for _, rules := range ruleSets(t) {
		table := For(rules, 2, 2)
		for row, occupied := range table.Range(0, table.Rows) {
			if table.Row(occupied) != row || (occupied.Lowest() >= 20) != (row < table.RowsFrom(20)) {
				t.Fatalf("%s: row %d has squares %b", rules, row, occupied)
			}
		}
	}
}

func TestPartsAndBlocksTileTheirTable(t *testing.T) {
	for _, rules := range ruleSets(t) {
		for _, table := range Tables(rules, 14) {
			var next int64
			for _, part := range table.Parts() {
				if parsed, err := ParsePart(rules, part.ID()); err != nil || parsed != part || part.First != next {
					t.Fatalf("%s starts at %d, not %d (%v)", part.ID(), part.First, next, err)
				}
				if table.PartOf(part.First) != part || table.PartOf(part.End-1) != part {
					t.Fatalf("%s does not hold its own rows", part.ID())
				}
				for _, block := range part.Blocks() {
					if block.First != next {
						t.Fatalf("%s has a block at %d, not %d", part.ID(), block.First, next)
					}
					next = block.End
				}
			}
			if next != table.Rows {
				t.Fatalf("%s: the parts end at row %d of %d", table, next, table.Rows)
			}
		}
	}
}

func TestForwardPlayNeverReachesALaterBlock(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, rules := range ruleSets(t) {
		for _, table := range Tables(rules, 14) {
			for _, part := range table.Parts() {
				for _, block := range part.Blocks() {
					// The last rows of a block crowd the squares that the water lands on.
					row := max(block.First, block.End-1-random.Int64N(40))
					p := table.Position(table.Occupied(row), random.IntN(table.Lanes))
					for _, chance := range rules.Chances() {
						for _, m := range rules.Moves(p, chance.Throw) {
							after, _ := rules.Play(p, chance.Throw, m)
							if after.Occupied().Count() == table.Pieces() && table.Row(after.Occupied()) >= block.End {
								t.Fatalf("%s leaves its block by %s", rules.Format(p), m)
							}
						}
					}
				}
			}
		}
	}
}
