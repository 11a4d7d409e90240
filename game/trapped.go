package game

import "github.com/senet/senet/senet"

// mostTrapped is the most positions that Trapped follows a game through.
const mostTrapped = 500

// Trapped implements State. It looks for a way in which a piece can leave the board.
func (s Senet) Trapped() bool {
	rules, p := s.Game, s.Position
	seen := map[senet.Position]bool{p: true}
	var moves [senet.MaxMoves]senet.Move
	for open := []senet.Position{p}; len(open) > 0; open = open[1:] {
		for _, chance := range rules.Chances() {
			for _, move := range rules.AppendMoves(moves[:0], open[0], chance.Throw) {
				next, _ := rules.Play(open[0], chance.Throw, move)
				if next.Occupied().Count() < p.Occupied().Count() || len(seen) > mostTrapped {
					return false
				}
				if !seen[next] {
					seen[next], open = true, append(open, next)
				}
			}
		}
	}
	return !p.Over()
}
