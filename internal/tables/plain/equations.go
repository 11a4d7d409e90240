package plain

import "github.com/senet/senet/senet"

// leastThrows is the fewest that a position has room for. Under rules with fewer, the rest have no odds.
const leastThrows = 5

// equations is the one-throw operator of a set: a position's value is the mean, over the throws,
// of its best move's.
type equations struct {
	odds   [senet.MaxThrow]float64
	throws int // that each position has room for
	// For each position, the thrower's chance and then the other side's. After those, the known
	// chances that moves out of the set lead to.
	wins   []float64
	chosen []place   // by position and throw: where the move that seems best leads
	rivals [][]rival // by batch: the other moves
}

// place is an index of equations.wins.
type place uint32

// rival is a move that is not the chosen one of its throw.
type rival struct {
	of uint32 // an index of equations.chosen
	to place
}

func (e *equations) set(position int, win float64) {
	e.wins[2*position+1], e.wins[2*position] = 1-win, win
}

// choose picks the best move of each throw in a batch.
func (e *equations) choose(batch, _, _ int) {
	wins, chosen, rivals := e.wins, e.chosen, e.rivals[batch]
	for i := range rivals {
		if r := &rivals[i]; wins[r.to] > wins[chosen[r.of]] {
			r.to, chosen[r.of] = chosen[r.of], r.to
		}
	}
}

// sweep gives each position in turn the mean of its chosen moves. The sum is written out, in the
// order that lets a processor overlap it most, since this loop is the part that threads do not share.
func (e *equations) sweep() {
	wins, o0, o1, o2, o3, o4, o5 := e.wins, e.odds[0], e.odds[1], e.odds[2], e.odds[3], e.odds[4], e.odds[5]
	for to, own, six := e.chosen, wins, e.throws > leastThrows; len(to) >= leastThrows && len(own) >= 2; own = own[2:] {
		win := float64(o0*wins[to[0]]) + (float64(o1*wins[to[1]]) + float64(o2*wins[to[2]])) + (float64(o3*wins[to[3]]) + float64(o4*wins[to[4]]))
		if to = to[leastThrows:]; six {
			win, to = win+float64(o5*wins[to[0]]), to[1:]
		}
		own[0], own[1] = win, 1-win
	}
}

// residual returns the mean of a position's chosen moves, less its value.
func (e *equations) residual(position int) float64 {
	residual := -e.wins[2*position]
	for t, odds := range e.odds[:e.throws] {
		residual += float64(odds * e.wins[e.chosen[position*e.throws+t]])
	}
	return residual
}
