// Package precise solves the smallest tables in double precision, by the rules in package
// senet alone.
package precise

import (
	"context"
	"math"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// Pieces is the most pieces in a table that is solved within a second or two.
const Pieces = 4

const (
	// settled is the change in a sweep below which a table is left.
	settled = 1e-8
	// mostSweeps bounds the time under any rules. What is left unsettled shows as residuals.
	mostSweeps = 2000
	// A row is repeated until its change has shrunk by rowShrink, since lost throws and swaps
	// stay in it and can take hundreds of rounds.
	rowShrink  = 8
	mostRounds = 64
	// A guess within nearDraw of a draw is taken as one. The value of an endless game stays where
	// it starts, and no cell holds exactly a half.
	nearDraw = 1e-4
)

// Tables holds the values of some whole tables. It is safe for concurrent use.
type Tables struct {
	rules senet.Rules
	wins  []float64 // a loss, a draw and a win, and then each table's cells
	first map[*index.Table]int
}

// Solve returns the tables of up to Pieces that play from p can reach. A good guess saves sweeps.
func Solve(ctx context.Context, rules senet.Rules, p senet.Position, guess lookahead.Values) (*Tables, error) {
	t := &Tables{rules, []float64{0, 0.5, 1}, map[*index.Table]int{}}
	mine, theirs := p.Mine.Count(), p.Theirs.Count()
	for _, table := range index.Tables(rules, Pieces) {
		if table.Big <= max(mine, theirs) && table.Small <= min(mine, theirs) {
			if err := t.solve(ctx, table, guess); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

// Value returns the thrower's chance in p, if its game is over or its table is held.
func (t *Tables) Value(p senet.Position) (win float64, ok bool) {
	if !p.Over() && t.first[index.Of(t.rules, p)] == 0 {
		return 0, false
	}
	return t.wins[t.place(p)], true
}

func (t *Tables) place(p senet.Position) int {
	if p.Over() {
		return int(2 * t.rules.Score(p))
	}
	table := index.Of(t.rules, p)
	row, lane := table.Locate(p)
	return t.first[table] + int(row)*table.Lanes + lane
}

func (t *Tables) solve(ctx context.Context, table *index.Table, guess lookahead.Values) error {
	first := len(t.wins)
	t.first[table] = first
	for _, occupied := range table.Range(0, table.Rows) {
		for lane := range table.Lanes {
			win, err := guess(table.Position(occupied, lane))
			if err != nil {
				return err
			}
			if math.Abs(win-0.5) < nearDraw {
				win = 0.5
			}
			t.wins = append(t.wins, win)
		}
	}
	rows := t.movesOf(table)
	for sweep, moved := 0, 1.0; sweep < mostSweeps && moved > settled && ctx.Err() == nil; sweep++ {
		moved = 0
		for row, moves := range rows {
			cells := t.wins[first+row*table.Lanes:][:table.Lanes]
			change := t.round(cells, moves)
			moved = max(moved, change)
			for round, enough := 1, max(change/rowShrink, settled); round < mostRounds && change > enough; round++ {
				change = t.round(cells, moves)
			}
		}
	}
	return ctx.Err()
}

// move is the place in Tables.wins of the position that a move leads to, above two flags.
type move uint32

const turnPasses, lastOfThrow move = 1, 2

// movesOf lists each row's moves, by lane and then by throw.
func (t *Tables) movesOf(table *index.Table) [][]move {
	rows := make([][]move, table.Rows)
	var buffer [senet.MaxMoves]senet.Move
	var moves []move
	for row, occupied := range table.Range(0, table.Rows) {
		moves = moves[:0]
		for lane := range table.Lanes {
			p := table.Position(occupied, lane)
			for _, chance := range t.rules.Chances() {
				for _, m := range t.rules.AppendMoves(buffer[:0], p, chance.Throw) {
					after, again := t.rules.Play(p, chance.Throw, m)
					if moves = append(moves, move(t.place(after))<<2); !again {
						moves[len(moves)-1] |= turnPasses
					}
				}
				moves[len(moves)-1] |= lastOfThrow
			}
		}
		rows[row] = append(rows[row], moves...)
	}
	return rows
}

// round gives each of a row's cells the value of its best moves, and returns the greatest change.
func (t *Tables) round(cells []float64, moves []move) (change float64) {
	chances, next := t.rules.Chances(), 0
	for lane := range cells {
		mean := 0.0
		for _, chance := range chances {
			var best uint64 // a chance's bits are in the same order, and compare faster
			for last := false; !last; next++ {
				m := moves[next]
				passes := float64(m & turnPasses)
				best, last = max(best, math.Float64bits(math.Abs(passes-t.wins[m>>2]))), m&lastOfThrow != 0
			}
			mean += float64(chance.Odds() * math.Float64frombits(best)) // the conversion forbids a fused multiply-add
		}
		if moved := math.Abs(mean - cells[lane]); moved > change {
			change = moved
		}
		cells[lane] = mean
	}
	return change
}
