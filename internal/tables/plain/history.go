package plain

import "math"

// depth is how many steps a history remembers.
const depth = 5

// history is Anderson acceleration. It finds the mix of the last few steps whose changes come
// nearest to cancelling, and leaps to the same mix of their results.
type history struct {
	*equations
	batches
	trails []trail // by position
	steps  int

	// Over all positions: the products of the rises in change with each other, and with the last change.
	products [depth][depth]float64
	withLast [depth]float64
}

// trail is the past of one value.
type trail struct {
	start, change, result    float64        // of the last step
	changeRises, resultRises [depth]float32 // from one step to the next, for each of the last few
}

func newHistory(e *equations, b batches) *history {
	h := &history{equations: e, batches: b, trails: make([]trail, b.positions)}
	b.each(func(_, first, end int) {
		for i := first; i < end; i++ {
			h.trails[i].start = e.wins[2*i]
		}
	})
	return h
}

// sums is what a batch adds to the record of a step.
type sums struct {
	products [depth]float64
	withLast float64
	change   float64 // the greatest
	mover    int     // whose that is
}

// record notes a step. It returns the greatest change, and the position that changed most in each batch.
func (h *history) record() (change float64, movers []int) {
	slot, all := h.steps%depth, make([]sums, h.count())
	h.each(func(batch, first, end int) { all[batch] = h.recordBatch(slot, first, end) })
	h.steps++

	h.products[slot] = [depth]float64{}
	withLast := 0.0
	for _, s := range all {
		for i, product := range s.products {
			h.products[slot][i] += product
		}
		withLast, change, movers = withLast+s.withLast, max(change, s.change), append(movers, s.mover)
	}
	for i, product := range h.products[slot] {
		h.products[i][slot], h.withLast[i] = product, h.withLast[i]+product
	}
	h.withLast[slot] = withLast
	return change, movers
}

func (h *history) recordBatch(slot, first, end int) sums {
	var p0, p1, p2, p3, p4, withLast, most float64 // Go would keep an array in memory
	wins, mover, begun := h.wins, first, h.steps > 0
	for i := first; i < end; i++ {
		t, result := &h.trails[i], wins[2*i]
		change := result - t.start
		if size := math.Abs(change); size > most {
			most, mover = size, i
		}
		if begun {
			t.changeRises[slot], t.resultRises[slot] = float32(change-t.change), float32(result-t.result)
			rise := float64(float32(change - t.change))
			p0 += float64(rise * float64(t.changeRises[0]))
			p1 += float64(rise * float64(t.changeRises[1]))
			p2 += float64(rise * float64(t.changeRises[2]))
			p3 += float64(rise * float64(t.changeRises[3]))
			p4 += float64(rise * float64(t.changeRises[4]))
			withLast += float64(rise * change)
		}
		t.change, t.result = change, result
	}
	return sums{[depth]float64{p0, p1, p2, p3, p4}, withLast, most, mover}
}

// leap sets the values from which the next step starts.
func (h *history) leap() {
	var w [depth]float32
	for i, weight := range solveLinear(h.products, h.withLast) {
		w[i] = float32(weight)
	}
	h.each(func(_, first, end int) {
		for i := first; i < end; i++ {
			t := &h.trails[i]
			r := &t.resultRises
			win := t.result - float64(float32(w[0]*r[0])+float32(w[1]*r[1])+float32(w[2]*r[2])+float32(w[3]*r[3])+float32(w[4]*r[4]))
			if !(win > 0) {
				win = 0
			} else if win > 1 {
				win = 1
			}
			t.start = win
			h.set(i, win)
		}
	})
}

// solveLinear solves a·x = b, where a is symmetric and has no negative eigenvalue. Its diagonal is
// first raised a little, so that steps which repeat each other, or have not been taken, count for nothing.
func solveLinear(a [depth][depth]float64, b [depth]float64) (x [depth]float64) {
	for i := range a {
		a[i][i] = float64(a[i][i]*(1+1e-7)) + 1e-100
	}
	for pivot := range a {
		for row := range a {
			if share := a[row][pivot] / a[pivot][pivot]; row != pivot {
				for column := range a {
					a[row][column] -= float64(share * a[pivot][column])
				}
				b[row] -= float64(share * b[pivot])
			}
		}
	}
	for i := range x {
		x[i] = b[i] / a[i][i]
	}
	return x
}
