package rowkernel

// MaxThrows is the most that a game has.
const MaxThrows = 6

// MaxTiers is the most that a Shape can have.
const MaxTiers = 3

// Odds are the weights of the throws, in ascending order and up to 64 each, and then zeros.
type Odds [MaxThrows]uint8

// sticks are the odds of four sticks, which the kernels have a shorter sum for.
var sticks = Odds{4, 6, 4, 1, 1}

const stickThrows = 5

// Shape says how the moves of a row make its values.
//
// Each move has a slot, which keeps the best value of its moves in every lane. A throw has one in each
// tier. Its value is that of its first tier with a move in the lane; failing those, that of the
// last resort; and failing that, the throw is lost.
type Shape struct {
	Odds       Odds
	Tiers      int
	LastResort bool            // one more slot follows the tiers', and serves every throw
	LostAgain  [MaxThrows]bool // the throws that keep the turn when they are lost
	// ClosedForm is for sticks and two tiers, where only a lost throw stays in the row and it passes
	// the turn. Otherwise the moves within the row are repeated until it settles.
	ClosedForm bool
}

// Throws returns the number of slots in a tier. Any that is beyond the game's throws has no weight.
func (s Shape) Throws() int {
	if s.Odds == sticks {
		return stickThrows
	}
	return MaxThrows
}

// Slot returns that of a tier and a throw, both numbered from 0.
func (s Shape) Slot(tier, throw int) int { return tier*s.Throws() + throw }

// Split is the inverse of Slot.
func (s Shape) Split(slot int) (tier, throw int) { return slot / s.Throws(), slot % s.Throws() }

// Slots returns the number of slots.
func (s Shape) Slots() int {
	if s.LastResort {
		return s.Slot(s.Tiers, 1)
	}
	return s.Slot(s.Tiers, 0)
}
