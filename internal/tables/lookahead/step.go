package lookahead

import "github.com/senet/senet/senet"

// MaxChildren is the most moves that a position has, over all its throws.
const MaxChildren = senet.MaxThrow * senet.MaxMoves

// Step is one throw of expectimax. Expand lists the children of a position, the caller
// fills in their Wins, Choose picks the best of each throw, and Mean averages those.
// It allocates nothing.
type Step struct {
	Count     int // of children
	Moves     [MaxChildren]senet.Move
	Positions [MaxChildren]senet.Position
	Wins      [MaxChildren]float64 // each for the side to throw in that child

	branches [senet.MaxThrow]Branch
	throws   int        // how many of those there are
	turn     senet.Side // who throws in the parent
}

// Branch is the children of one throw.
type Branch struct {
	senet.Chance
	First, End int // its first child, and the one after its last
	Best       int // the child that Choose picked
}

// Expand lists the children of a position whose game is not over.
func (s *Step) Expand(rules senet.Rules, p senet.Position) {
	chances := rules.Chances()
	s.turn, s.Count, s.throws = p.Turn, 0, len(chances)
	for t, chance := range chances {
		moves := rules.AppendMoves(s.Moves[s.Count:s.Count], p, chance.Throw)
		rules.PlayEach(s.Positions[s.Count:], p, chance.Throw, moves)
		s.branches[t] = Branch{Chance: chance, First: s.Count, End: s.Count + len(moves)}
		s.Count += len(moves)
	}
}

// Throws returns those that Expand listed, in ascending order.
func (s *Step) Throws() []Branch { return s.branches[:s.throws] }

// Children returns the positions that Expand listed.
func (s *Step) Children() []senet.Position { return s.Positions[:s.Count] }

// Win returns the chance of the parent's thrower in a child.
func (s *Step) Win(child int) float64 {
	if s.Positions[child].Turn == s.turn {
		return s.Wins[child]
	}
	return 1 - s.Wins[child]
}

// Choose sets each throw's Best. A tie goes to the first of the legal moves.
func (s *Step) Choose() {
	for t := range s.Throws() {
		throw := &s.branches[t]
		throw.Best = throw.First
		for child := throw.First + 1; child < throw.End; child++ {
			if s.Win(child) > s.Win(throw.Best) {
				throw.Best = child
			}
		}
	}
}

// Mean returns the thrower's chance in the chosen children, averaged over the throws.
func (s *Step) Mean() (win float64) {
	for _, throw := range s.Throws() {
		// The conversion forbids a fused multiply-add, whose last bit would differ
		// between processors.
		win += float64(throw.Odds() * s.Win(throw.Best))
	}
	return win
}
