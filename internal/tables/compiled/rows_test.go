//go:build unix

package compiled

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/tables/arena"
	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

var drawn = flag.Int("drawn", 30, "how many rule sets to draw at random")

// rowBench holds a table far too large to solve, with noise in just the rows that
// one row leads to.
type rowBench struct {
	*testing.T
	rules  senet.Rules
	arena  *arena.Arena
	random *rand.Rand
	filled map[int]bool
}

func (b *rowBench) cells(table *index.Table, row int64) []uint16 {
	cells := b.arena.Rows(table, row, row+1)
	if at, _ := b.arena.Span(table, row, row+1); !b.filled[at] {
		b.filled[at] = true
		for i := range cells {
			cells[i] = uint16(index.Lost + b.random.IntN(index.Won))
		}
	}
	return cells[:table.Lanes]
}

// step is one throw of expectimax through package senet.
func (b *rowBench) step(p senet.Position) float64 {
	return must.Get(lookahead.Values(func(after senet.Position) (float64, error) {
		if !after.Over() {
			table := index.Of(b.rules, after)
			b.cells(table, table.Row(after.Occupied()))
		}
		return b.arena.Value(b.rules, after), nil
	}).Mean(b.rules, p))
}

// withEachKernel runs f with the pure Go twins, then with AVX2, then with AVX-512, as far as
// the processor has them.
func withEachKernel(f func(i int)) {
	avx2, avx512 := simd.Kernels, simd.AVX512
	defer func() { simd.Kernels, simd.AVX512 = avx2, avx512 }()
	for i := range 3 {
		simd.Kernels, simd.AVX512 = avx2 && i > 0, avx512 && i > 1
		f(i)
	}
}

func (b *rowBench) check(workers []*Worker, occupied senet.Bitboard) {
	table := workers[0].table
	row := table.Row(occupied)
	next := b.cells(table, (row+1)%table.Rows)
	nextBefore := slices.Clone(next)
	before := slices.Clone(b.cells(table, row))
	for lane := range table.Lanes {
		b.step(table.Position(occupied, lane)) // fills the rows that it leads to
	}
	var solved []uint16
	withEachKernel(func(i int) {
		copy(b.cells(table, row), before)
		for range 4 { // noise leaves a row that is nearly all lost throws far from settled
			workers[i].Solve(row, occupied, 0, nil)
		}
		if i == 0 {
			solved = slices.Clone(b.cells(table, row))
		}
		if !slices.Equal(b.cells(table, row), solved) || !slices.Equal(next, nextBefore) {
			b.Fatalf("%s %s row %d: the %s kernel differs from its twin, or wrote past the row", b.rules, table, row, simd.Name())
		}
	})
	for lane, cell := range solved {
		p := table.Position(occupied, lane)
		if got, want := index.Chance(cell), b.step(p); math.Abs(got-want) > 2*index.Chance(index.Lost+1) {
			b.Fatalf("%s, %s: the row gives %f, the rules %f", b.rules, b.rules.Format(p), got, want)
		}
	}
}

// sparseArena returns an arena for a table that takes memory only where it is touched, and what frees it.
func sparseArena(t *testing.T, rules senet.Rules, table *index.Table) (a *arena.Arena, free func()) {
	t.Helper()
	a, cells := arena.LayOut(slices.DeleteFunc(index.Tables(rules, table.Pieces()), func(t *index.Table) bool {
		return t.Pieces() < table.Pieces()-1 || !table.Reaches(t)
	}))
	region := must.Get(unix.Mmap(-1, 0, cells*arena.CellBytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON|unix.MAP_NORESERVE))
	a.Use(unsafe.Slice((*uint16)(unsafe.Pointer(&region[0])), cells))
	return a, func() {
		if err := unix.Munmap(region); err != nil {
			t.Fatal(err)
		}
	}
}

func checkRows(t *testing.T, rules senet.Rules, table *index.Table, rows int, random *rand.Rand) {
	t.Helper()
	a, free := sparseArena(t, rules, table)
	defer free()
	bench := &rowBench{t, rules, a, random, map[int]bool{}}
	var workers []*Worker
	withEachKernel(func(int) { workers = append(workers, must.Get(New(rules, table, a)).NewWorker()) })
	for range rows {
		bench.check(workers, family.Squares(random, rules, table.Pieces()))
	}
}

func TestSingleRowsObeyRulesDrawnAtRandom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	count := *drawn
	if testing.Short() {
		count /= 10
	}
	for range count {
		rules := family.Rules(random, "pieces=7", "must-leave=no")
		checkRows(t, rules, index.For(rules, 2+random.IntN(4), 1+random.IntN(3)), 40, random)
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
		{"kendall", 5, 5, 30},
		{"kendall", 7, 7, 3},
		{"jequier", 5, 5, 30},
		{"seven,blank=6,bump,back-from=30,stuck-drowns,pass26,last-steps,exit=any,home=21,water=15-only", 7, 7, 3},
		{"die=6,again=6,lucky=15+26", 5, 5, 30},
		{"hit=start", 5, 5, 30},
		{"hit=start,backward,die=4", 3, 2, 400},
		{"seven,odds=64+63+62+61+60+59,hit=start,backward,bump,water=15-only", 7, 7, 3},
		{"bell", 5, 5, 15},
		{"bell", 4, 1, 60},
		{"bell", 4, 3, 30},
	} {
		rules := must.Get(senet.ParseRules(c.rules))
		checkRows(t, rules, index.For(rules, c.a, c.b), c.rows, rand.New(rand.NewPCG(7, 8)))
	}
}
