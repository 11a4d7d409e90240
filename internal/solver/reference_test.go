package solver

import (
	"math"

	"github.com/senet/senet/internal/index"
	"github.com/senet/senet/senet"
)

// reference solves tables in double precision through package senet's rules, and
// shares nothing with the kernels but the index.
type reference struct {
	rules  senet.Rules
	values map[*index.Table][]float64
}

// outcome is what a move is worth to the mover: base + sign × *value.
type outcome struct {
	base, sign float64
	value      *float64
	closes     float64 // the odds of the throw, if this is its last move
}

func (r *reference) outcomes(list []outcome, p senet.Position) []outcome {
	var buffer [senet.MaxMoves]senet.Move
	for _, chance := range r.rules.Chances() {
		for _, m := range r.rules.AppendMoves(buffer[:0], p, chance.Throw) {
			after, again := r.rules.Apply(p, m)
			o := outcome{sign: 1}
			if !again {
				o = outcome{base: 1, sign: -1}
			}
			if after.Over() {
				score := r.rules.Score(after)
				o.value = &score
			} else {
				table := index.Of(r.rules, after)
				row, lane := table.Locate(after)
				o.value = &r.values[table][int(row)*table.Lanes+lane]
			}
			list = append(list, o)
		}
		list[len(list)-1].closes = chance.Odds()
	}
	return list
}

// solve sweeps a table, from a first guess, until no value moves by precision.
func (r *reference) solve(table *index.Table, precision float64, guess func(row int64, lane int) float64) []float64 {
	values := make([]float64, table.Positions())
	for i := range values {
		values[i] = guess(int64(i/table.Lanes), i%table.Lanes)
	}
	r.values[table] = values
	lists := make([][]outcome, table.Lanes)
	for moved := 1.0; moved > precision; {
		moved = 0
		for row, occupied := range table.Range(0, table.Rows) {
			for lane := range lists {
				lists[lane] = r.outcomes(lists[lane][:0], table.Position(occupied, lane))
			}
			for step := 1.0; step > precision/50; moved = max(moved, step) {
				step = update(values[int(row)*table.Lanes:], lists)
			}
		}
	}
	return values
}

func update(row []float64, lists [][]outcome) (step float64) {
	for lane, list := range lists {
		var mean, best float64
		for _, o := range list {
			if best = max(best, o.base+o.sign**o.value); o.closes != 0 {
				mean, best = mean+o.closes*best, 0
			}
		}
		step = max(step, math.Abs(mean-row[lane]))
		row[lane] = mean
	}
	return step
}
