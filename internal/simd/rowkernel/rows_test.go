package rowkernel

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/internal/simd"
)

// sampleRows is how many a sample has. The one in the middle is solved, and its moves lead to the others.
const sampleRows = 9

// sample is a row among rows of noise. Its lanes are the ways to colour some pieces, and it has the
// three kinds of move that a game has: steps, jumps over other pieces, and swaps with the other side's.
type sample struct {
	*Row
	at int
}

// newSample makes a row of a pieces against b. A piece's throw is a step four times in eight,
// a jump twice, a swap once, and otherwise no move.
func newSample(shape Shape, a, b int, seed uint64) sample {
	random, pieces := rand.New(rand.NewPCG(seed, 0)), a+b
	var colourings []int
	for c := range 1 << pieces {
		if bits.OnesCount(uint(c)) == a {
			colourings = append(colourings, c)
		}
	}
	p, stride := NewProgram(len(colourings), shape), Stride(len(colourings))
	passes := func(slot int) bool { return slot%shape.Throws() == 1 || slot%shape.Throws() == 2 }
	p.SetSteps(pieces, func(piece, lane int) bool { return colourings[lane]>>piece&1 == 1 }, passes)

	// exchange returns the lanes that come of a piece of the thrower's changing places with another.
	exchange := func(piece, other int, enemyOnly, mirrored bool) (from []int) {
		for _, c := range colourings {
			after, enemy := c, c>>other&1 == 0
			if enemy {
				after ^= 1<<piece | 1<<other
			}
			lane, _ := slices.BinarySearch(colourings, after)
			if c>>piece&1 == 0 || enemyOnly && !enemy {
				lane = NoLane
			} else if mirrored {
				lane = len(colourings) - 1 - lane
			}
			from = append(from, lane)
		}
		return from
	}
	var moves Moves
	for piece := range pieces {
		for slot := range shape.Slots() {
			tier, t := shape.Split(slot)
			other := (piece + 1 + random.IntN(min(2, pieces-1))) % pieces
			rows := (1 + random.IntN(sampleRows/2)) * (2*random.IntN(2) - 1)
			switch kind := random.IntN(8); {
			case kind < 4 && tier < shape.Tiers && piece < StepPieces:
				moves.Steps[tier][piece][t], moves.Stepping[tier] = int32(rows), moves.Stepping[tier].With(piece, t)
			case kind == 4 || kind == 5:
				shuffle := p.AddFar(slot, exchange(piece, other, false, passes(slot)), len(colourings), passes(slot))
				moves.Far[moves.FarCount] = NewFar(shuffle, rows*stride)
				moves.FarCount++
			case kind == 6 && !shape.ClosedForm:
				moves.Near[moves.NearCount] = p.AddNear(slot, exchange(piece, other, true, false), passes(slot))
				moves.NearCount++
			}
		}
	}

	cells := make([]uint16, sampleRows*stride+2*Margin)
	for i := range cells {
		cells[i] = uint16(1 + random.IntN(ones-1))
	}
	r := NewRow(p, cells)
	r.Moves = moves
	r.RoundTies(uint16(seed & 1))
	return sample{r, Margin + sampleRows/2*stride}
}

var die = Odds{1, 1, 1, 1, 1, 1}

func everyShape() []Shape {
	shapes := []Shape{{Odds: sticks, Tiers: 2, ClosedForm: true}}
	for tiers := 1; tiers <= MaxTiers; tiers++ {
		for _, again := range [][MaxThrows]bool{{}, {true, false, false, true, true, true}} {
			for _, odds := range []Odds{sticks, die} {
				shapes = append(shapes, Shape{Odds: odds, Tiers: tiers, LostAgain: again}, Shape{Odds: odds, Tiers: tiers, LostAgain: again, LastResort: true})
			}
		}
	}
	return shapes
}

func TestEveryTotalOfTheOddsGivesTheTwinsBytes(t *testing.T) {
	random, odds := rand.New(rand.NewPCG(1, 2)), Odds{1, 1, 1, 1}
	for total := odds.total(); total <= MaxThrows*64; total++ {
		twin, kernel := simd.OnBothPaths(func() []uint16 {
			s := newSample(Shape{Odds: odds, Tiers: 1}, 5, 4+total%2, uint64(total))
			if total%3 == 0 { // the greatest sums, and the least
				for i, cell := range s.cells {
					s.cells[i] = []uint16{1, ones - 1}[cell%2]
				}
			}
			s.Rounds, s.FlickerCost = 2, 1
			s.Solve(s.at)
			return s.cells[s.at:][:s.lanes]
		})
		if !slices.Equal(twin, kernel) {
			t.Errorf("odds %v: %s differs from its twin", odds, simd.Name())
		}
		for odds.total() == total && total < MaxThrows*64 {
			throw := random.IntN(MaxThrows)
			odds[throw] = min(odds[throw]+1, 64)
		}
	}
}

func TestEveryShapeGivesItsTwinsBytes(t *testing.T) {
	// These have 2 to 462 lanes, and among them every size of group for the steps.
	sides := [][2]int{{1, 1}, {4, 2}, {3, 3}, {4, 3}, {5, 3}, {4, 4}, {6, 3}, {13, 2}, {5, 4}, {5, 5}, {6, 5}}
	for _, shape := range everyShape() {
		for i := range 3 * len(sides) {
			side := sides[i%len(sides)]
			twin, kernel := simd.OnBothPaths(func() []uint16 {
				s := newSample(shape, side[0], side[1], uint64(i))
				s.Tolerance, s.Rounds, s.FlickerCost = []int{0, 0, 900}[i%3], []int{2, 30, 30, 30}[i%4], 12
				if i%5 == 0 {
					s.NearCount = 0
				}
				change := s.Solve(s.at)
				clear(s.cells[s.at+s.lanes : s.at+s.stride]) // the padding may hold anything
				return append(s.cells, uint16(change))
			})
			if !slices.Equal(twin, kernel) {
				t.Errorf("%+v, %dv%d, seed %d: %s differs from its twin", shape, side[0], side[1], i, simd.Name())
			}
		}
	}
}
