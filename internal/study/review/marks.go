package review

// Mark is how bad a move is. A sound move has none.
type Mark string

// The marks.
const (
	Doubtful Mark = "doubtful"
	Error    Mark = "error"
	Blunder  Mark = "blunder"
)

// MarkOf returns the mark for a loss. Of moves chosen at random in the standard game,
// about one in ten gets each.
func MarkOf(loss float64) Mark {
	switch {
	case loss >= 0.02:
		return Blunder
	case loss >= 0.01:
		return Error
	case loss >= 0.005:
		return Doubtful
	}
	return ""
}

// Rating sets a loss against that of random play in the same positions, so that one
// scale serves every game, and long games as well as short.
func Rating(loss, randomLoss float64) string {
	if randomLoss == 0 {
		return "unrated"
	}
	switch share := loss / randomLoss; {
	case share < 0.02:
		return "flawless"
	case share < 0.1:
		return "expert"
	case share < 0.25:
		return "strong"
	case share < 0.5:
		return "fair"
	case share < 0.8:
		return "beginner"
	}
	return "haphazard"
}
