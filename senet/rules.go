package senet

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"

	"github.com/senet/senet/internal/notation"
)

// Game is one of the named games on the thirty squares.
type Game uint8

// The games.
const (
	Standard Game = iota // five pieces a side, with swaps, blockades and the water
	Seven                // Standard with seven pieces a side
	Bell                 // R. C. Bell's game of capture
)

var gameNames = [...]string{Standard: "standard", Seven: "seven", Bell: "bell"}

// String returns the game's name in a rule set.
func (g Game) String() string { return gameNames[g] }

// Rules is a game with its options. The zero value is standard. Two spellings
// of one rule set parse to values that are ==.
type Rules struct {
	game          Game
	enemyBlockade bool
	backward      bool
	safe          Bitboard
}

// Game returns the named game that the options apply to.
func (r Rules) Game() Game { return r.game }

// EnemyBlockade reports whether only the enemy's three in a row stops a side.
func (r Rules) EnemyBlockade() bool { return r.enemyBlockade }

// Backward reports whether a throw with no forward move is played backward.
func (r Rules) Backward() bool { return r.backward }

// Safe returns the squares that the safe option shields from swaps.
func (r Rules) Safe() Bitboard { return r.safe }

// Pieces returns how many pieces each side starts with.
func (r Rules) Pieces() int {
	if r.game == Seven {
		return 7
	}
	return 5
}

// Squares returns the squares on which a piece can rest.
func (r Rules) Squares() Bitboard {
	if r.game == Bell {
		return Span(1, Last)
	}
	return Span(1, Last) &^ Water.Bit()
}

// Start returns the opening position.
func (r Rules) Start() Position {
	const odd = 0xAAAAAAAA
	taken := Span(1, Square(2*r.Pieces()))
	return Position{Mine: taken & odd, Theirs: taken &^ odd}
}

// Movement returns the plainest rule set under which pieces move as under r, and
// so have the same values: standard for seven.
func (r Rules) Movement() Rules {
	if r.game == Seven {
		r.game = Standard
	}
	if !r.backward {
		r.safe &^= Square(1).Bit() // no forward move lands there
	}
	return r
}

// Fingerprint identifies how pieces move, but not how many there are or where
// they start. Stored files carry it, so it never changes for a rule set.
func (r Rules) Fingerprint() uint64 {
	sum := sha256.Sum256([]byte(r.Movement().String()))
	return binary.BigEndian.Uint64(sum[:])
}

// String returns the one spelling that output uses, such as
// "standard,enemy-blockade,backward,safe=26+28".
func (r Rules) String() string {
	text := r.game.String()
	if r.enemyBlockade {
		text += ",enemy-blockade"
	}
	if r.backward {
		text += ",backward"
	}
	if r.safe != 0 {
		text += ",safe=" + string(appendSquares(nil, r.safe, '+'))
	}
	return text
}

// ParseRules reads NAME[,OPTION…], in any order and letter case. Without a name
// the game is standard.
func ParseRules(text string) (Rules, error) {
	text, err := notation.Tidy("rule set", text)
	if err != nil {
		return Rules{}, err
	}
	var r Rules
	named := false
	words := notation.Words(strings.NewReplacer("+", " ", "=", " ", "_", "-", "enemy blockade", "enemy-blockade").Replace(text))
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		switch game, isGame := gameNamed(word); {
		case isGame && named && game != r.game:
			return Rules{}, notation.Errorf("the rules name two games, %s and %s", r.game, game)
		case isGame:
			r.game, named = game, true
		case word == "enemy-blockade":
			r.enemyBlockade = true
		case word == "backward" || word == "backwards":
			r.backward = true
		case word == "safe":
			var safe Bitboard
			if safe, words, err = parseSafe(words); err != nil {
				return Rules{}, err
			}
			r.safe |= safe
		default:
			return Rules{}, notation.Errorf("unknown rule %s: the games are standard, seven, bell and mehen, "+
				"and the options enemy-blockade, backward and safe=26+28", notation.Quote(word))
		}
	}
	if r.game == Bell && r != (Rules{game: Bell}) {
		return Rules{}, notation.Errorf("bell takes no options: they are for standard and seven")
	}
	r.safe &= r.Squares()
	return r, nil
}

func gameNamed(word string) (Game, bool) {
	for game, name := range gameNames {
		if name == word {
			return Game(game), true
		}
	}
	return 0, false
}

// parseSafe reads the squares at the head of words and returns the other words.
func parseSafe(words []string) (safe Bitboard, rest []string, err error) {
	for ; len(words) > 0 && words[0][0] >= '0' && words[0][0] <= '9'; words = words[1:] {
		square, err := parseSquare(words[0])
		if err != nil {
			return 0, nil, notation.Errorf("in safe=, %w", err)
		}
		safe |= square.Bit()
	}
	if safe == 0 {
		return 0, nil, notation.Errorf("safe needs its squares, as in safe=26+28+29+30")
	}
	return safe, words, nil
}
