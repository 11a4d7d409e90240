package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/internal/must"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/senet"
)

// crowdedRow picks occupied squares from a stretch of the board little longer than
// there are pieces, where blockades and protection abound.
func crowdedRow(random *rand.Rand, rules senet.Rules, pieces int) (occupied senet.Bitboard) {
	length := pieces + 2 + random.IntN(10)
	first := min(1+random.IntN(30), 31-length)
	for occupied.Count() < pieces {
		occupied |= senet.Square(first+random.IntN(length)).Bit() & rules.Squares()
	}
	return occupied
}

// rowBench holds a table far too large to solve, with noise in just the rows that
// one row leads to.
type rowBench struct {
	*testing.T
	rules  senet.Rules
	memory *memory
	random *rand.Rand
	filled map[int]bool
}

func (b *rowBench) cells(table *index.Table, row int64) []uint16 {
	part := index.Part{Table: table, First: row, End: row + 1}
	cells, _ := b.memory.part(part)
	if at, _ := b.memory.span(table, row, row+1); !b.filled[at] {
		if err := b.memory.hold(part); err != nil {
			b.Fatal(err)
		}
		b.filled[at] = true
		for i := range cells {
			cells[i] = uint16(index.Lost + b.random.IntN(index.Won))
		}
	}
	return cells[:table.Lanes]
}

// step is one throw of expectimax through package senet.
func (b *rowBench) step(p senet.Position) (mean float64) {
	for _, chance := range b.rules.Chances() {
		best := 0.0
		for _, m := range b.rules.Moves(p, chance.Throw) {
			after, again := b.rules.Apply(p, m)
			value := b.rules.Score(after)
			if !after.Over() {
				table := index.Of(b.rules, after)
				row, lane := table.Locate(after)
				value = index.Chance(b.cells(table, row)[lane])
			}
			if !again {
				value = 1 - value
			}
			best = max(best, value)
		}
		mean += chance.Odds() * best
	}
	return mean
}

// fillAround fills every row that moving or removing one piece gives. The kernels read
// the row of a move even where no lane ends up using it.
func (b *rowBench) fillAround(table *index.Table, occupied senet.Bitboard) {
	for from := range occupied.Squares() {
		rest := occupied &^ from.Bit()
		inSight := senet.Span(max(from, sight+1)-sight, min(from+sight, senet.Last))
		for to := range (b.rules.Squares() & inSight &^ occupied).Squares() {
			b.cells(table, table.Row(rest|to.Bit()))
		}
		for _, smaller := range smallerTables(b.rules, table) {
			b.cells(smaller, smaller.Row(rest))
		}
	}
}

// withEachKernel runs f with the pure Go twins, then with AVX2, then with AVX-512, as far as
// the processor has them.
func withEachKernel(f func(i int)) {
	avx2, avx512 := simd.AVX2, simd.AVX512
	defer func() { simd.AVX2, simd.AVX512 = avx2, avx512 }()
	for i := range 3 {
		simd.AVX2, simd.AVX512 = avx2 && i > 0, avx512 && i > 1
		f(i)
	}
}

func (b *rowBench) check(workers []*worker, occupied senet.Bitboard) {
	table := workers[0].table
	row := table.Row(occupied)
	next := b.cells(table, (row+1)%table.Rows)
	nextBefore := slices.Clone(next)
	before := slices.Clone(b.cells(table, row))
	b.fillAround(table, occupied)
	for lane := range table.Lanes {
		b.step(table.Position(occupied, lane)) // fills the water's row
	}
	var solved []uint16
	withEachKernel(func(i int) {
		copy(b.cells(table, row), before)
		workers[i].solve(row, row+1, sweep{})
		if i == 0 {
			solved = slices.Clone(b.cells(table, row))
		}
		if !slices.Equal(b.cells(table, row), solved) || !slices.Equal(next, nextBefore) {
			b.Fatalf("%s %s row %d: the %s kernel differs from its twin, or wrote past the row", b.rules, table, row, simd.Name())
		}
	})
	for lane, cell := range solved {
		// Noise can leave a row that is nearly all lost throws short of settled.
		p := table.Position(occupied, lane)
		if got, want := index.Chance(cell), b.step(p); math.Abs(got-want) > 1e-3 {
			b.Fatalf("%s, %s: the row gives %f, the rules %f", b.rules, b.rules.Format(p), got, want)
		}
	}
}

func TestSingleRowsObeyTheRules(t *testing.T) {
	for _, c := range []struct {
		rules      string
		a, b, rows int
	}{
		{"standard", 5, 1, 60},
		{"standard", 5, 3, 30},
		{"standard", 5, 5, 30},
		{"enemy-blockade,backward,safe=15+26+28", 5, 4, 30},
		{"backward", 4, 3, 60},
		{"seven", 6, 4, 20},
		{"seven,backward", 7, 3, 10},
		{"seven,enemy-blockade,backward", 7, 7, 3},
		{"seven", 7, 7, 3},
		{"seven,backward", 7, 6, 2},
		{"bell", 5, 5, 15},
		{"bell", 4, 1, 60},
		{"bell", 4, 3, 30},
	} {
		rules := must.Get(senet.ParseRules(c.rules))
		table := index.For(rules, c.a, c.b)
		m, err := reserveMemory(Plan{Rules: rules, Jobs: []Job{{Parts: table.Parts()}}}, 0)
		if err != nil {
			t.Fatal(err)
		}
		bench := &rowBench{t, rules, m, rand.New(rand.NewPCG(7, 8)), map[int]bool{}}
		var workers []*worker
		withEachKernel(func(int) { workers = append(workers, newWorker(compile(rules, table, m.arena), table, m.arena)) })
		for range c.rows {
			bench.check(workers, crowdedRow(bench.random, rules, table.Pieces()))
		}
		if err := m.close(); err != nil {
			t.Fatal(err)
		}
	}
}
