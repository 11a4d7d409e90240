package rowkernel

// Throws is how many there are, in every game.
const Throws = 5

// Odds are those of the throws, in 16. The kernels have them built in.
var Odds = [Throws]int32{4, 6, 4, 1, 1}

// MaxTiers is the most that a Shape can have.
const MaxTiers = 3

// Shape says how the moves of a row make its values.
//
// Each move has a slot, which keeps the best value of its moves in every lane. Slot s is throw
// s%5, in ascending order, and tier s/5. A throw's value is that of its first tier with a move
// in the lane; failing those, that of the last resort; and failing that, the throw is lost.
type Shape struct {
	Tiers      int
	LastResort bool         // one more slot follows the tiers', and serves every throw
	LostAgain  [Throws]bool // the throws that keep the turn when they are lost
	// ClosedForm is for two tiers, where only a lost throw stays in the row and it passes the
	// turn. Otherwise the moves within the row are repeated until it settles.
	ClosedForm bool
}

// Slots returns the number of slots.
func (s Shape) Slots() int {
	if s.LastResort {
		return s.Tiers*Throws + 1
	}
	return s.Tiers * Throws
}
