package solver

import (
	"math"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/senet"
)

// reference solves tables in double precision through package senet's rules, and
// shares nothing with the kernels but the index.
type reference struct {
	rules  senet.Rules
	values []float64 // a loss, a draw and a win, and then the tables
	first  map[*index.Table]int
}

func newReference(rules senet.Rules) *reference {
	return &reference{rules, []float64{0, 0.5, 1}, map[*index.Table]int{}}
}

// successor is the place in reference.values of the position after a move, above two flags.
type successor uint32

const turnPasses, lastOfThrow successor = 1, 2

func (r *reference) appendSuccessors(list []successor, p senet.Position) []successor {
	var buffer [senet.MaxMoves]senet.Move
	for _, chance := range r.rules.Chances() {
		for _, m := range r.rules.AppendMoves(buffer[:0], p, chance.Throw) {
			after, again := r.rules.Play(p, chance.Throw, m)
			at := int(2 * r.rules.Score(after))
			if !after.Over() {
				table := index.Of(r.rules, after)
				row, lane := table.Locate(after)
				at = r.first[table] + int(row)*table.Lanes + lane
			}
			if list = append(list, successor(at)<<2); !again {
				list[len(list)-1] |= turnPasses
			}
		}
		list[len(list)-1] |= lastOfThrow
	}
	return list
}

// solve sweeps a table, from a first guess, until no value moves by precision.
func (r *reference) solve(table *index.Table, precision float64, guess func(row int64, lane int) float64) []float64 {
	r.first[table] = len(r.values)
	var successors []successor
	for row, occupied := range table.Range(0, table.Rows) {
		for lane := range table.Lanes {
			r.values = append(r.values, guess(row, lane))
			successors = r.appendSuccessors(successors, table.Position(occupied, lane))
		}
	}
	values, chances := r.values[r.first[table]:], r.rules.Chances()
	for moved := 1.0; moved > precision; {
		moved = 0
		var cell, throw int
		var mean, best float64
		for _, s := range successors {
			passes := float64(s & turnPasses)
			if win := passes + (1-2*passes)*r.values[s>>2]; win > best {
				best = win
			}
			if s&lastOfThrow == 0 {
				continue
			}
			mean, best = mean+chances[throw].Odds()*best, 0
			if throw++; throw == throws {
				moved = max(moved, math.Abs(mean-values[cell]))
				values[cell], cell, throw, mean = mean, cell+1, 0, 0
			}
		}
	}
	return values
}
