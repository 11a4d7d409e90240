package compiled

// motion is a move with its squares forgotten: what it does to the colours of a run of
// pieces. A colouring has a bit for each piece, from the front, set if it is the thrower's.
type motion struct {
	before, after uint8                        // how many pieces the run has
	sends         bool                         // one of them is sent back, to somewhere behind the run
	passes        bool                         // the turn passes
	scores        uint8                        // the pieces that it adds to those counted as brought off
	outcomes      [1 << (maxSight + 1)]outcome // by the run's colouring
}

// outcome is a run's colouring after a move, above two flags; 0 is an illegal move.
type outcome uint16

const (
	legal        outcome = 1 << iota
	sendsMine            // the piece that goes back is the thrower's
	outcomeFlags = iota  // how many those are
)

func outcomeOf(colouring uint, sentIsMine bool) outcome {
	if sentIsMine {
		return outcome(colouring)<<outcomeFlags | sendsMine | legal
	}
	return outcome(colouring)<<outcomeFlags | legal
}

func (o outcome) colouring() uint { return uint(o >> outcomeFlags) }

// trim drops the pieces at either end of the run that the move neither heeds nor changes, so
// that like moves share a motion. It returns how many it dropped from the front.
func (m *motion) trim() (front int) {
	for m.after > 0 && m.drop(m.before-1, m.after-1) {
		continue
	}
	for m.after > 0 && m.drop(0, 0) {
		front++
	}
	return front
}

// drop takes out a piece, given its numbers before and after the move, if it is a bystander.
func (m *motion) drop(before, after uint8) bool {
	for colouring := range uint(1) << (m.before - 1) {
		enemy, mine := m.outcomes[with(colouring, before, 0)], m.outcomes[with(colouring, before, 1)]
		if bit := outcome(1) << (after + outcomeFlags); enemy|mine != 0 && (enemy&bit != 0 || mine != enemy|bit) {
			return false
		}
	}
	m.before, m.after = m.before-1, m.after-1
	for colouring := range uint(1) << m.before {
		o := m.outcomes[with(colouring, before, 0)]
		m.outcomes[colouring] = outcome(without(uint(o), after+outcomeFlags))
	}
	clear(m.outcomes[1<<m.before:][:1<<m.before])
	return true
}

// isStep reports whether all that the motion asks is that one piece is the thrower's, and it keeps its place.
func (m *motion) isStep() bool {
	return m.before == 1 && m.after == 1 && m.outcomes[0] == 0 && m.outcomes[1] == outcomeOf(1, false)
}

// with puts one more piece into a colouring.
func with(colouring uint, piece uint8, mine uint) uint {
	front := uint(1)<<piece - 1
	return colouring&front | mine<<piece | colouring&^front<<1
}

// without takes one out.
func without(colouring uint, piece uint8) uint {
	front := uint(1)<<piece - 1
	return colouring&front | colouring>>1&^front
}
