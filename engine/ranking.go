package engine

import (
	"cmp"
	"slices"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// ranking is the moves of a position while they are scored and put in order.
type ranking struct {
	state  game.Senet
	throws []choice
	press  *race.Press // nil, if the moves go by their values alone

	depth int
	nodes int64
}

// choice is the moves of one throw.
type choice struct {
	senet.Chance
	moves []*candidate
}

// candidate is a move. Its Value is the mover's.
type candidate struct {
	move  senet.Move
	place int // among the legal moves, which settles ties
	after senet.Position
	again bool // the mover throws in after
	Value
	score float64 // what it is ordered by
}

// rankingRoom is the memory of a request's ranking, which the next request has again.
type rankingRoom struct {
	ranking    ranking
	throws     [senet.MaxThrow]choice
	candidates [senet.MaxThrow * senet.MaxMoves]candidate
	moves      [senet.MaxThrow * senet.MaxMoves]*candidate
}

// list begins a ranking with the moves of the throw that s holds, or else of every throw. whole asks for every
// throw in any case, as the value of the position needs.
func (room *rankingRoom) list(s game.Senet, whole bool) *ranking {
	r := &room.ranking
	if *r = (ranking{state: s}); s.Position.Over() {
		return r
	}
	r.throws = room.throws[:0]
	var buffer [senet.MaxMoves]senet.Move
	used := 0
	for _, chance := range s.Game.Chances() {
		if !whole && !r.asks(chance.Throw) {
			continue
		}
		first := used
		for i, move := range s.Game.AppendMoves(buffer[:0], s.Position, chance.Throw) {
			c := &room.candidates[used]
			*c = candidate{move: move, place: i}
			c.after, c.again = s.Game.Play(s.Position, chance.Throw, move)
			room.moves[used] = c
			used++
		}
		r.throws = append(r.throws, choice{chance, room.moves[first:used:used]})
	}
	return r
}

// asks reports whether the caller wants the moves of a throw.
func (r *ranking) asks(throw senet.Throw) bool { return r.state.Throw == 0 || r.state.Throw == throw }

// set takes the value of c.after, which is that of the side to throw there.
func (c *candidate) set(value Value) {
	c.Value = value
	if !c.again {
		c.Win = 1 - value.Win
	}
}

// search sets each of moves from one search of the positions after them.
func (r *ranking) search(moves []*candidate, run func([]senet.Position) (search.Result, error)) error {
	if len(moves) == 0 {
		return nil
	}
	positions := make([]senet.Position, len(moves))
	for i, c := range moves {
		positions[i] = c.after
	}
	result, err := run(positions)
	if err != nil {
		return err
	}
	for i, c := range moves {
		c.set(Value{Win: result.Values[i].Win, Exact: result.Values[i].Exact, Source: Search})
	}
	r.depth = max(r.depth, result.Depth+1)
	r.nodes += result.Nodes
	return nil
}

func (r *ranking) sort() {
	for _, throw := range r.throws {
		r.sortMoves(throw.moves)
	}
}

// sortMoves scores some moves of one throw, and puts the best first.
func (r *ranking) sortMoves(moves []*candidate) {
	for _, c := range moves {
		c.score = c.Win
	}
	if r.press != nil {
		r.pressMoves(moves)
	}
	slices.SortFunc(moves, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), r.sooner(a, b), cmp.Compare(a.place, b.place))
	})
}

// value is that of the move with the best chance. It is exact only if all are, since a move with an
// estimate may in truth be the best.
func (c choice) value() Value {
	value := slices.MaxFunc(c.moves, func(a, b *candidate) int { return cmp.Compare(a.Win, b.Win) }).Value
	if value.Exact && slices.ContainsFunc(c.moves, func(other *candidate) bool { return !other.Exact }) {
		value.Exact, value.Source = false, Search
	}
	return value
}

// expectation is the value before the throw, from a ranking of every throw.
func (r *ranking) expectation() Value {
	total := Value{Exact: true, Source: Search}
	for _, throw := range r.throws {
		value := throw.value()
		total.Win += float64(throw.Odds() * value.Win)
		total.Exact = total.Exact && value.Exact
	}
	return total
}

// analysis writes out the moves that were asked for.
func (r *ranking) analysis(value Value) *Analysis {
	rules := r.state.Game
	a := &Analysis{Rules: rules.String(), Position: r.state.String(), Value: value, Depth: r.depth, Nodes: r.nodes, state: r.state}
	for _, throw := range r.throws {
		if !r.asks(throw.Throw) {
			continue
		}
		moves, best := make([]Move, len(throw.moves)), throw.value().Win
		for i, c := range throw.moves {
			moves[i] = Move{
				Move: c.move.String(), After: rules.Format(c.after),
				Value: c.Value, Loss: best - c.Win, Action: game.Action{Move: c.move},
			}
		}
		a.Throws = append(a.Throws, Throw{int(throw.Throw), throw.Odds(), moves})
		if r.state.Step() == game.Move {
			a.Choices = moves
		}
	}
	return a
}
