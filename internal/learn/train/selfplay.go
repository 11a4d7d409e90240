package train

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/learn/race"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// maxThrows stops a game that the rules let go on for ever. Most take under 300.
const maxThrows = 2000

// patience is the throws after which both sides press, as hard does, so that a game which has stalled moves on.
const patience = 400

// lambda is the share of the next throw's correction that a target takes on.
const lambda = 0.7

// styles is how many games it takes for the ways of playing them to come round.
const styles = 16

// lookaheadPositions is about the most that are scored for one lesson. It never binds under a rule set.
const lookaheadPositions = mostOptions * lookahead.MaxChildren

// An assignment is what a game is played under.
type assignment struct {
	course  uint32
	game    lookahead.Game
	setting *nn.Setting
	tables  Tables
	throws  int  // after which the game stops
	sparse  bool // some games start with two pieces a side
	strange bool // nothing is known of the game but what it says, so no position may be made up
}

// A player plays one game against itself. Players that never run at once may share an evaluator.
type player struct {
	assignment
	evaluator *nn.Evaluator

	now     lookahead.Outcomes // of the position in hand
	open    []senet.Position   // the choices of its throw that were judged with no table
	replies [mostOptions]lookahead.Outcomes
	wins    []float64
}

// A verdict is what a player found out about one throw.
type verdict struct {
	lesson
	exact   [mostOptions]bool
	best    int
	played  int
	residue float64 // the best move's target less the network's value of it
}

// A style is how one game is played.
type style struct {
	start    senet.Position
	careless [2]int // for how many throws of the game each side moves at random
	patience int
	scored   bool
	fewest   int // moves to judge, where each is costly
}

// styleOf returns that of the game with a number. Most games are played as well as possible from the start,
// and only those are scored. The rest show the network what other players get into.
func (a assignment) styleOf(number uint64, random *rand.Rand) style {
	s := style{start: a.game.Start(), patience: patience, fewest: 1}
	switch kind := number % styles; {
	case kind == 0: // one move alone teaches more for its cost, but shows no loss for the curve
		s.scored, s.fewest = true, 2
	case kind == 7:
		s.careless[random.IntN(2)] = a.throws
	case kind == 15 && a.strange:
		throws := random.IntN(patience / 2)
		s.careless = [2]int{throws, throws}
	case kind == 15:
		s.start = scatter(a.setting.Rules, random)
	case kind%8 == 3:
		s.patience = 0
	case kind%4 == 1 && a.sparse:
		four := senet.BitboardOf(1, 2, 3, 4)
		s.start.Mine, s.start.Theirs = s.start.Mine&four, s.start.Theirs&four
	default:
		s.scored = true
	}
	return s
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

// play plays the game with this number, which settles its throws and its style, and returns its lessons.
func (pl *player) play(ctx context.Context, seed, number uint64) ([]lesson, Score, error) {
	pl.evaluator.Use(pl.setting)
	random := rand.New(rand.NewPCG(seed, number))
	style, press := pl.styleOf(number, random), race.NewPress(pl.setting.Rules, race.Firm(pl.setting.Rules))
	var verdicts []verdict
	score := Score{Games: 1}
	for p := style.start; !p.Over() && len(verdicts) < pl.throws; {
		if err := cmp.Or(ctx.Err(), pl.enter(ctx, p)); err != nil {
			return nil, Score{}, err
		}
		careless := len(verdicts) < style.careless[p.Turn]
		choices := pl.now.Choices(pl.now.Draw(random.Float64()))
		if careless { // it plays the first, which is always judged
			lot := random.IntN(len(choices))
			choices[0], choices[lot] = choices[lot], choices[0]
		}
		forced := len(choices) == 1
		if choices = pl.contenders(p.Turn, choices, style.fewest, careless); len(choices) == 1 && !forced {
			style.scored = false
		}
		v, err := pl.judge(ctx, p.Turn, choices, &score)
		if err != nil {
			return nil, Score{}, err
		}
		if !careless {
			if v.played = v.best; len(verdicts) >= style.patience {
				v.played = v.pressed(press)
			}
		}
		p, verdicts = choices[v.played], append(verdicts, v)
	}
	if !style.scored {
		score = Score{}
	}
	return lessonsOf(verdicts), score, nil
}

// enter sets pl.now to the outcomes of p, which the last throw has most often asked for already.
func (pl *player) enter(ctx context.Context, p senet.Position) (err error) {
	i := slices.Index(pl.open, p)
	if i < 0 {
		i, err = 0, pl.game.Expand(ctx, []senet.Position{p}, pl.replies[:1])
	}
	pl.now, pl.replies[i] = pl.replies[i], pl.now
	return err
}

// contenders returns the choices to judge. Where there are too many, or each leads to very many more, they
// are the network's favourites, after the first if that is to be kept.
func (pl *player) contenders(mover senet.Side, choices []senet.Position, fewest int, keepFirst bool) []senet.Position {
	room := min(max(lookaheadPositions/len(pl.now.Positions), fewest), mostOptions)
	if len(choices) <= room {
		return choices
	}
	wins := pl.estimates(choices)
	for i := range room {
		favourite := i
		for j := i + 1; j < len(choices) && (i > 0 || !keepFirst); j++ {
			if lookahead.For(mover, choices[j], wins[j]) > lookahead.For(mover, choices[favourite], wins[favourite]) {
				favourite = j
			}
		}
		choices[i], choices[favourite], wins[favourite] = choices[favourite], choices[i], wins[i]
	}
	return choices[:room]
}

// estimates returns the network's values of some positions, in memory that the next call reuses.
func (pl *player) estimates(positions []senet.Position) []float64 {
	pl.wins = pl.evaluator.ValuesReusing(positions, pl.wins)
	return pl.wins
}

// judge finds the targets of a throw's moves, and adds to score how the network alone would have fared.
func (pl *player) judge(ctx context.Context, mover senet.Side, choices []senet.Position, score *Score) (v verdict, err error) {
	var targets [mostOptions]float64
	pl.open = pl.open[:0]
	for i, after := range choices {
		if targets[i], v.exact[i], err = pl.probe(after); err != nil {
			return v, err
		} else if !v.exact[i] {
			pl.open = append(pl.open, after)
		}
	}
	replies := pl.replies[:len(pl.open)]
	if err := pl.game.Expand(ctx, pl.open, replies); err != nil {
		return v, err
	}
	v.lesson = lesson{pl.course, make([]option, len(choices))}
	for i, after := range choices {
		if !v.exact[i] {
			if targets[i], err = pl.expectimax(&replies[0]); err != nil {
				return v, err
			}
			replies = replies[1:]
		}
		v.options[i] = newOption(mover, after, lookahead.For(mover, after, targets[i]))
	}

	values, favourite := pl.estimates(choices), 0
	for i, after := range choices {
		if v.options[i].Target > v.options[v.best].Target {
			v.best = i
		}
		if values[i] = lookahead.For(mover, after, values[i]); values[i] > values[favourite] {
			favourite = i
		}
	}
	best := v.options[v.best].Target
	v.residue = float64(best) - values[v.best]
	score.add(float64(best-v.options[favourite].Target), v.residue, v.exact[v.best])
	return v, nil
}

// pressed returns the move that is best once the race is given its share.
func (v *verdict) pressed(press *race.Press) (best int) {
	most := -1.0
	for i, o := range v.options {
		if score := press.Score(senet.Cones, o.After, float64(o.Target)); score > most {
			best, most = i, score
		}
	}
	return best
}

// probe returns the thrower's exact chance, if it is known.
func (pl *player) probe(p senet.Position) (win float64, ok bool, err error) {
	switch {
	case p.Over():
		return pl.setting.Rules.Score(p), true, nil
	case pl.tables == nil:
		return 0, false, nil
	}
	return pl.tables(p)
}

// expectimax returns the thrower's chance by the best move of each throw, as the
// tables or else the network value it.
func (pl *player) expectimax(o *lookahead.Outcomes) (float64, error) {
	wins := pl.estimates(o.Positions)
	for i, child := range o.Positions {
		if exact, ok, err := pl.probe(child); err != nil {
			return 0, err
		} else if ok {
			wins[i] = exact
		}
	}
	return o.Mean(wins), nil
}

// lessonsOf returns a game's lessons. One step of expectimax brings news of the end
// only one throw nearer, so each estimate is also moved by the residues that the game
// went on to find, as in TD(λ), but without the luck of the throws. The moves of a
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
		case !v.options[v.played].again():
			shift = -shift
		}
		for m := range v.options {
			if !v.exact[m] {
				v.options[m].Target += float32(shift)
			}
		}
		lessons[i], ahead = v.lesson, v.residue+shift
	}
	return lessons
}
