package train

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// maxThrows stops a game that the rules let go on for ever. Most take under 300.
const maxThrows = 2000

// lambda is the share of the next throw's correction that a target takes on.
const lambda = 0.8

// styles is how many games it takes for the ways of playing them to come round.
const styles = 16

// A lesson is a Decision under the rules of a course.
type lesson struct {
	Decision
	Course uint32
}

// A Decision is one throw of a game, with what each of its moves should be worth.
type Decision struct {
	Position senet.Position
	Throw    senet.Throw
	Targets  [senet.MaxMoves]float32 // the mover's chance, in the order of the legal moves
}

// successors are positions that one move leads to.
type successors struct {
	positions []senet.Position
	again     []bool // the mover throws next
}

func (s *successors) clear() { *s = successors{s.positions[:0], s.again[:0]} }

// add appends the position after each legal move of a throw, and returns how many
// positions there then are.
func (s *successors) add(rules senet.Rules, p senet.Position, t senet.Throw) int {
	var moves [senet.MaxMoves]senet.Move
	for _, m := range rules.AppendMoves(moves[:0], p, t) {
		after, again := rules.Play(p, t, m)
		s.positions, s.again = append(s.positions, after), append(s.again, again)
	}
	return len(s.positions)
}

// forMover turns the value of successor i into the mover's chance.
func (s *successors) forMover(i int, value float64) float64 {
	if s.again[i] {
		return value
	}
	return 1 - value
}

// An assignment is what a game is played under.
type assignment struct {
	course  uint32
	setting *nn.Setting
	tables  Tables
	throws  int  // after which the game stops
	sparse  bool // some games start with two pieces a side
}

// A player plays games against itself, on one goroutine.
type player struct {
	assignment
	rules     senet.Rules // the assignment's
	evaluator *nn.Evaluator

	choices successors
	replies lookahead.Step
	err     error // the first from the tables
}

// A verdict is what a player found out about one throw.
type verdict struct {
	lesson
	moves   int
	exact   [senet.MaxMoves]bool
	best    int
	played  int
	again   bool    // after the move played
	residue float64 // the best move's target less the network's value of it
}

// play plays the game with this number, which settles its sticks and its style, and
// returns its lessons. Most games are played as well as possible from the start, and
// only those are scored. The rest show the network what other players get into.
func (pl *player) play(ctx context.Context, a assignment, seed, number uint64) ([]lesson, Score, error) {
	pl.assignment, pl.rules, pl.err = a, a.setting.Rules, nil
	pl.evaluator.Use(a.setting)
	random := rand.New(rand.NewPCG(seed, number))
	p, careless, scored := pl.rules.Start(), [2]bool{}, false
	switch style := number % styles; {
	case style == 7:
		careless[random.IntN(2)] = true
	case style == 15:
		p = scatter(pl.rules, random)
	case style%4 == 1 && pl.sparse:
		four := senet.BitboardOf(1, 2, 3, 4)
		p.Mine, p.Theirs = p.Mine&four, p.Theirs&four
	default:
		scored = true
	}
	var verdicts []verdict
	var score Score
	var watch stallWatch
	for !p.Over() && len(verdicts) < pl.throws && pl.err == nil && ctx.Err() == nil {
		watch.see(pl.rules, p)
		v := pl.judge(p, pl.rules.ThrowOf(random.Uint64()), watch, &score)
		v.played = v.best
		if careless[p.Turn] {
			v.played = random.IntN(v.moves)
		}
		p, v.again = pl.choices.positions[v.played], pl.choices.again[v.played]
		verdicts = append(verdicts, v)
	}
	score.Games = 1
	if !scored {
		score = Score{}
	}
	return lessonsOf(verdicts), score, cmp.Or(pl.err, ctx.Err())
}

// scatter returns a position with pieces on random squares.
func scatter(rules senet.Rules, random *rand.Rand) senet.Position {
	var p senet.Position
	for range 2 {
		for count := rules.Pieces() - random.IntN(rules.Pieces())*random.IntN(2); p.Mine.Count() < count; {
			p.Mine |= senet.Square(1+random.IntN(int(senet.Last))).Bit() & rules.Squares() &^ p.Theirs
		}
		if rules.Scored() {
			p.MineOff = uint8(random.IntN(rules.Pieces() - p.Mine.Count() + 1))
		}
		p = p.Passed()
	}
	return p
}

// judge finds the targets of a throw's moves, and adds to score how the network alone
// would have fared. It leaves the moves' positions in pl.choices.
func (pl *player) judge(p senet.Position, t senet.Throw, watch stallWatch, score *Score) verdict {
	pl.choices.clear()
	v := verdict{lesson: lesson{Decision{Position: p, Throw: t}, pl.course}, moves: pl.choices.add(pl.rules, p, t)}
	var values [senet.MaxMoves]float64
	pl.evaluator.Values(pl.choices.positions, values[:])
	favourite := 0
	for i, after := range pl.choices.positions {
		target, exact := pl.probe(after)
		if !exact {
			target = watch.tolled(pl.rules, after, pl.expectimax(after))
		}
		v.Targets[i], v.exact[i] = float32(pl.choices.forMover(i, target)), exact
		values[i] = pl.choices.forMover(i, values[i])
		if v.Targets[i] > v.Targets[v.best] {
			v.best = i
		}
		if values[i] > values[favourite] {
			favourite = i
		}
	}
	v.residue = float64(v.Targets[v.best]) - values[v.best]
	score.add(float64(v.Targets[v.best]-v.Targets[favourite]), v.residue, v.exact[v.best])
	return v
}

// probe returns the thrower's exact chance, if it is known.
func (pl *player) probe(p senet.Position) (win float64, ok bool) {
	if p.Over() {
		return pl.rules.Score(p), true
	}
	win, ok, err := pl.tables(p)
	if pl.err == nil {
		pl.err = err
	}
	return win, ok
}

// expectimax returns the thrower's chance by the best move of each throw, as the
// tables or else the network value it.
func (pl *player) expectimax(p senet.Position) float64 {
	step := &pl.replies
	step.Expand(pl.rules, p)
	pl.evaluator.Values(step.Children(), step.Wins[:])
	for i, child := range step.Children() {
		if exact, ok := pl.probe(child); ok {
			step.Wins[i] = exact
		}
	}
	step.Choose()
	return step.Mean()
}

// lessonsOf returns a game's lessons. One step of expectimax brings news of the end
// only one throw nearer, so each estimate is also moved by the residues that the game
// went on to find, as in TD(λ), but without the luck of the sticks. The moves of a
// throw are all moved alike, which leaves their differences as they were.
func lessonsOf(verdicts []verdict) []lesson {
	lessons := make([]lesson, len(verdicts))
	ahead := 0.0 // the correction of the position after the move, for its thrower
	for i := range slices.Backward(verdicts) {
		v := &verdicts[i]
		shift := float64(lambda * ahead)
		switch {
		case v.played != v.best || v.exact[v.played]:
			shift = 0
		case !v.again:
			shift = -shift
		}
		for m := range v.moves {
			if !v.exact[m] {
				v.Targets[m] += float32(shift)
			}
		}
		lessons[i], ahead = v.lesson, v.residue+shift
	}
	return lessons
}
