package nn

import "github.com/senet/senet/senet"

// The inputs are features that a position either has or lacks, numbered group by
// group. A side is 0 for the thrower and 1 for the other.
const (
	// Pieces past square 26 show in the houses' feature alone.
	squares     = int(senet.Happiness)
	sideSquares = 2 * squares
	mostPieces  = 7
	mostBehind  = 5 // more pieces than this count as this many
	widestGap   = 7 // and likewise for squares
	throwKinds  = 4 // 1, 2, 3, and the longer throws together
	commonKinds = 3

	// A piece, by the distance to the next of its colour, with 0 for none and one more
	// value for three in a row.
	gapFeatures = 0
	// A piece, by how many of its colour are behind it.
	orderFeatures = gapFeatures + (widestGap+2)*sideSquares
	// A piece, by how many of the enemy are behind it.
	chaseFeatures = orderFeatures + (mostBehind+1)*sideSquares
	// A piece that can swap or capture, by the throw.
	hitFeatures = chaseFeatures + (mostBehind+1)*sideSquares
	// A piece that the enemy or a blockade stops, by the common throw.
	stoppedFeatures = hitFeatures + throwKinds*sideSquares
	// For each side, whether it is on 26, and whether each common throw leaves it
	// no other forward move, one, or more.
	freedomFeatures = stoppedFeatures + commonKinds*sideSquares
	// What stands on each of the last five squares.
	houseFeatures = freedomFeatures + 2*2*3*3*3
	// How many pieces each side has on the board.
	countFeatures = houseFeatures + 3*3*3*3*3
	// Where the game is scored, the thrower's lead in pieces that are not captured.
	leadFeatures = countFeatures + mostPieces*mostPieces
	mostLead     = 4

	// Features is the number of inputs, in a network that is not wide.
	Features = leadFeatures + 2*mostLead + 1

	// A piece has three features, and at most one more for each throw.
	mostActive = 2*mostPieces*(3+senet.MaxThrow) + 5
)

// appendFeatures appends the features of a position whose game is not over.
func appendFeatures(features []uint16, s *Setting, p senet.Position) []uint16 {
	features = appendSide(features, s, p, 0)
	features = appendSide(features, s, p.Passed(), 1)

	houses := 0
	for square := senet.Happiness; square <= senet.Last; square++ {
		houses = 3*houses + occupant(p, square)
	}
	mine, theirs := p.Mine.Count(), p.Theirs.Count()
	features = append(features, uint16(houseFeatures+houses), uint16(countFeatures+(mine-1)*mostPieces+theirs-1))
	if s.Rules.Scored() {
		lead := mine + int(p.MineOff) - theirs - int(p.TheirsOff)
		features = append(features, uint16(leadFeatures+mostLead+min(max(lead, -mostLead), mostLead)))
	}
	return features
}

// appendSide appends the features of p.Mine, as if that side were to throw.
func appendSide(features []uint16, s *Setting, p senet.Position, side int) []uint16 {
	origin := side*squares - 1
	shown := senet.Span(1, senet.Happiness)
	for rest, behind := p.Mine&shown, 0; rest != 0; rest, behind = rest&(rest-1), behind+1 {
		square, gap := rest.Lowest(), 0
		if ahead := p.Mine >> square &^ 1; ahead&0b110 == 0b110 {
			gap = widestGap + 1
		} else if ahead != 0 {
			gap = min(int(ahead.Lowest()), widestGap)
		}
		chasers := (p.Theirs & (square.Bit() - 1)).Count()
		at := origin + int(square)
		features = append(features,
			uint16(gapFeatures+gap*sideSquares+at),
			uint16(orderFeatures+min(behind, mostBehind)*sideSquares+at),
			uint16(chaseFeatures+min(chasers, mostBehind)*sideSquares+at))
	}

	freedom := 2*side + int(p.Mine>>senet.Happiness&1)
	for kind, chance := range s.chances {
		movers := s.advancers(p, chance.Throw)
		hitters := movers & (p.Theirs >> chance.Throw) & shown
		features = appendSquares(features, hitFeatures+min(kind, throwKinds-1)*sideSquares+origin, hitters)
		if kind < commonKinds {
			stopped := p.Mine &^ movers &^ (p.Mine >> chance.Throw) & senet.Span(1, senet.Happiness-senet.Square(chance.Throw))
			features = appendSquares(features, stoppedFeatures+kind*sideSquares+origin, stopped)
			freedom = 3*freedom + min((movers&^senet.Happiness.Bit()).Count(), 2)
		}
	}
	return append(features, uint16(freedomFeatures+freedom))
}

func appendSquares(features []uint16, origin int, pieces senet.Bitboard) []uint16 {
	for ; pieces != 0; pieces &= pieces - 1 {
		features = append(features, uint16(origin+int(pieces.Lowest())))
	}
	return features
}

// occupant returns 0 for an empty square, 1 for one of p.Mine and 2 for one of p.Theirs.
func occupant(p senet.Position, square senet.Square) int {
	return int(p.Mine>>square&1 + p.Theirs>>square&1<<1)
}
