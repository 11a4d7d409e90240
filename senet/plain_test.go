package senet_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/senet/senet/senet"
)

// board is the rule sheet on an array: 1 for the thrower, -1 for the other side.
type board [33]int

func boardOf(p senet.Position) (b board) {
	for s := range p.Mine.Squares() {
		b[s] = 1
	}
	for s := range p.Theirs.Squares() {
		b[s] = -1
	}
	return b
}

func (b board) blocked(r senet.Rules, from, to int) bool {
	run := 0
	for s := min(from, to) + 1; s < max(from, to); s++ {
		if run++; b[s] != b[s-1] {
			run = 1
		}
		if run >= 3 && (b[s] == -1 || b[s] == 1 && !r.EnemyBlockade()) {
			return true
		}
	}
	return false
}

func (b board) legal(r senet.Rules, from, to int) bool {
	if b[from] != 1 || to < 1 || to > 31 || b[to] == 1 {
		return false
	}
	if r.Game() == senet.Bell {
		return (from > 26) == (to == 31) && (to < 26 || b[to] == 0)
	}
	if from < 26 && to > 26 || from > 26 && to != 31 || b.blocked(r, from, to) {
		return false
	}
	return b[to] == 0 || b[to-1] != -1 && b[to+1] != -1 && !r.Safe().Has(senet.Square(to))
}

func (b board) moves(r senet.Rules, throw int) []senet.Move {
	within := func(first, step int) (moves []senet.Move) {
		for from := first; from <= 30; from++ {
			if to := from + step; b.legal(r, from, to) {
				moves = append(moves, senet.Move{From: senet.Square(from), To: senet.Square(to), Hit: b[to] == -1})
			}
		}
		return moves
	}
	if moves := within(26, throw); r.Game() == senet.Bell && moves != nil {
		return moves
	}
	if moves := within(1, throw); moves != nil {
		return moves
	}
	if moves := within(1, -throw); r.Backward() && moves != nil {
		return moves
	}
	return []senet.Move{senet.Pass}
}

func (b board) after(r senet.Rules, m senet.Move) board {
	if m == senet.Pass {
		return b
	}
	to := m.To
	if b[m.From] = 0; r.Game() != senet.Bell {
		b[m.From] = b[to]
		if to == 27 {
			for to = 15; b[to] != 0; {
				to--
			}
		}
	}
	if to != 31 {
		b[to] = 1
	}
	return b
}

func drawRules(t *rapid.T) senet.Rules {
	text := rapid.SampledFrom([]string{"standard", "seven", "bell"}).Draw(t, "game")
	for _, option := range []string{",enemy-blockade", ",backward", ",safe=15+22+26+29"} {
		if text != "bell" && rapid.Bool().Draw(t, option) {
			text += option
		}
	}
	return mustRules(t, text)
}

// drawPosition crowds the pieces into a stretch of the board, where the rules bite.
func drawPosition(t *rapid.T, r senet.Rules) (p senet.Position) {
	first := senet.Square(rapid.IntRange(1, 16).Draw(t, "first"))
	var squares []senet.Square
	for s := range (r.Squares() & senet.Span(first, first+14)).Squares() {
		squares = append(squares, s)
	}
	squares = rapid.Permutation(squares).Draw(t, "squares")
	for i := range rapid.IntRange(1, r.Pieces()).Draw(t, "mine") {
		p.Mine |= squares[i].Bit()
	}
	for i := range rapid.IntRange(1, r.Pieces()).Draw(t, "theirs") {
		p.Theirs |= squares[r.Pieces()+i].Bit()
	}
	p.Turn = senet.Side(rapid.IntRange(0, 1).Draw(t, "turn"))
	return p
}

func TestBitboardsAgreeWithThePlainRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		p := drawPosition(t, r)
		for _, chance := range r.Chances() {
			got, want := r.Moves(p, chance.Throw), boardOf(p).moves(r, int(chance.Throw))
			if len(got) != len(want) {
				t.Fatalf("%s, throw %d: got %v, want %v", r.Format(p), chance.Throw, got, want)
			}
			for i, m := range got {
				after, again := r.Apply(p, m)
				if m != want[i] || boardOf(after.For(p.Turn)) != boardOf(p).after(r, m) || again != (after.Turn == p.Turn) {
					t.Fatalf("%s: %s gives %s; want move %s", r.Format(p), m, r.Format(after), want[i])
				}
			}
		}
	})
}

func TestNotationRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		p := drawPosition(t, r)
		if back, err := r.ParsePosition(r.Format(p)); err != nil || back != p || mustRules(t, r.String()) != r {
			t.Fatalf("%s under %s came back as %s, %v", r.Format(p), r, r.Format(back), err)
		}
		for _, chance := range r.Chances() {
			for _, m := range r.Moves(p, chance.Throw) {
				if _, back, err := r.ParseMove(p, chance.Throw, m.String()); err != nil || back != m {
					t.Fatalf("%s came back as %s, %v", m, back, err)
				}
			}
		}
	})
}
