package senet

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// Format writes a position as "20,24/22,25 c", followed in Bell's game by the
// pieces that cones and spools have brought off, as "2-1".
func (r Rules) Format(p Position) string {
	cones := p.For(Cones)
	text := appendSquares(make([]byte, 0, 48), cones.Mine, ',')
	text = append(text, '/')
	text = appendSquares(text, cones.Theirs, ',')
	text = append(text, ' ', "cs?"[min(p.Turn, Spools+1)])
	if r.Scored() {
		text = fmt.Appendf(text, " %d-%d", cones.MineOff, cones.TheirsOff)
	}
	return string(text)
}

func appendSquares(text []byte, b Bitboard, separator byte) []byte {
	if b == 0 {
		return append(text, '-')
	}
	for square := range b.Squares() {
		text = append(strconv.AppendUint(text, uint64(square), 10), separator)
	}
	return text[:len(text)-1]
}

var (
	// sideGlued finds the side to throw typed with no space before or after it.
	sideGlued  = regexp.MustCompile(`([\d-])(c|s|cones?|spools?)($|[\d ,;.])`)
	sideAndOff = regexp.MustCompile(`^(c|s|cones?|spools?)\.?(?:$|[ ,;]+|(\d))(.*)`)
	broughtOff = regexp.MustCompile(`^(\d) *[-:] *(\d)[ ,;.]*$`)
	// sidesNamed has each side's name before its squares, in either order.
	sidesNamed = regexp.MustCompile(`^(c|s|cones?|spools?) *[:=]?([\d ,;-]+)/? *(c|s|cones?|spools?) *[:=]? *([\d-].*)$`)
)

// ParsePosition reads a position as people type it, or "start". Its error names
// what is impossible or ambiguous.
func (r Rules) ParsePosition(text string) (Position, error) {
	if p, ok := parsePlain(text); ok && !r.Scored() && r.Check(p) == nil {
		return p, nil
	}
	return r.parseTyped(text)
}

// parsePlain reads a position as programs write it, some thirty times as fast as parseTyped.
func parsePlain(text string) (p Position, ok bool) {
	cones, rest, _ := strings.Cut(text, "/")
	spools, side, _ := strings.Cut(rest, " ")
	var okCones, okSpools bool
	p.Mine, okCones = plainPieces(cones)
	p.Theirs, okSpools = plainPieces(spools)
	if side == "s" {
		p = p.Passed()
	}
	return p, okCones && okSpools && (side == "c" || side == "s")
}

func plainPieces(text string) (pieces Bitboard, ok bool) {
	var square Square
	for i := 0; i <= len(text) && text != "-"; i++ {
		switch {
		case i < len(text) && text[i] >= '0' && text[i] <= '9' && square <= Last/10 && (square > 0 || text[i] > '0'):
			square = 10*square + Square(text[i]-'0')
		case (i == len(text) || text[i] == ',') && square >= 1 && square <= Last && !pieces.Has(square):
			pieces, square = pieces|square.Bit(), 0
		default:
			return 0, false
		}
	}
	return pieces, true
}

func (r Rules) parseTyped(text string) (Position, error) {
	text, err := usertext.Tidy("position", text)
	if err != nil {
		return Position{}, err
	}
	switch strings.Trim(text, " ,;") {
	case "start":
		return r.Start(), nil
	case "":
		return Position{}, badinput.Errorf("the position is empty: write cones/spools and the side to throw, as in 20,24/22,25 c")
	}
	first := Cones
	if named := sidesNamed.FindStringSubmatch(text); named != nil && named[1][0] != named[3][0] {
		if text = named[2] + "/" + named[4]; named[1][0] == 's' {
			first = Spools
		}
	}
	if slashes := strings.Count(text, "/"); slashes != 1 {
		return Position{}, badinput.Errorf("a position needs one / between the cones and the spools, as in 20,24/22,25 c; %s has %d",
			usertext.Quote(text), slashes)
	}
	firstText, rest, _ := strings.Cut(text, "/")
	words := usertext.Words(sideGlued.ReplaceAllString(rest, "$1 $2$3"))
	squares := 0
	for squares < len(words) && words[squares][0] <= '9' {
		squares++
	}

	var pieces [2]Bitboard
	if pieces[first], err = parsePieces(first, usertext.Words(firstText)); err != nil {
		return Position{}, err
	}
	if pieces[first.Other()], err = parsePieces(first.Other(), words[:squares]); err != nil {
		return Position{}, err
	}
	p, err := r.parseTurn(Position{Mine: pieces[Cones], Theirs: pieces[Spools]}, words[squares:])
	if err != nil {
		return Position{}, err
	}
	if err := r.Check(p); err != nil {
		return Position{}, err
	}
	return p, nil
}

// parseTurn completes p, which has cones to throw, from the words after its squares.
func (r Rules) parseTurn(p Position, words []string) (Position, error) {
	if len(words) == 0 {
		return p, badinput.Errorf("no side to throw: end the position with c for cones or s for spools")
	}
	match := sideAndOff.FindStringSubmatch(strings.Join(words, " "))
	if match == nil {
		return p, badinput.Errorf("%s is neither a square nor the side to throw, which is c for cones or s for spools", usertext.Quote(words[0]))
	}
	rest := match[2] + match[3]
	off := broughtOff.FindStringSubmatch(rest)
	switch {
	case r.Scored() && off != nil:
		p.MineOff, p.TheirsOff = off[1][0]-'0', off[2][0]-'0'
	case r.Scored() && (rest != "" || p.Occupied().Count() < 2*r.Pieces()):
		return p, badinput.Errorf("a bell position ends with the pieces that cones and spools have brought off, as in 20,28/25 c 2-1")
	case off != nil:
		return p, badinput.Errorf("%s counts pieces brought off, which only the bell rules do", usertext.Quote(rest))
	case rest != "":
		return p, badinput.Errorf("%s follows the side to throw, which must come last", usertext.Quote(rest))
	}
	if match[1][0] == 's' {
		return p.Passed(), nil
	}
	return p, nil
}

func parsePieces(side Side, words []string) (Bitboard, error) {
	if len(words) == 0 {
		return 0, badinput.Errorf("no squares are given for the %s: write - for a side with no piece left", side)
	}
	if len(words) == 1 && strings.Trim(words[0], "-") == "" {
		return 0, nil
	}
	var pieces Bitboard
	for _, word := range words {
		square, err := parseSquare(word)
		if err != nil {
			return 0, badinput.Errorf("among the %s, %w", side, err)
		}
		if pieces.Has(square) {
			return 0, badinput.Errorf("square %d holds two %s", square, side)
		}
		pieces |= square.Bit()
	}
	return pieces, nil
}

func parseSquare(word string) (Square, error) {
	number, err := strconv.ParseUint(word, 10, 8)
	if err != nil || number < 1 || number > uint64(Last) {
		return 0, badinput.Errorf("%s is not a square: squares are numbered 1 to %d", usertext.Quote(word), Last)
	}
	return Square(number), nil
}

// Check returns an error that names the cause if p cannot stand on the board
// under these rules.
func (r Rules) Check(p Position) error {
	switch stray := p.Occupied() &^ r.Squares(); {
	case p.Turn > Spools:
		return badinput.Errorf("side %d is neither cones nor spools", p.Turn)
	case p.Mine&p.Theirs != 0:
		return badinput.Errorf("square %d holds both a cone and a spool", (p.Mine & p.Theirs).Lowest())
	case stray.Has(Water):
		landing, _ := r.Landing(0)
		return badinput.Errorf("no piece can rest on square %d: it falls in the water and goes back to %d", Water, landing)
	case stray.Has(Last):
		return badinput.Errorf("no piece can rest on square %d: under these rules, landing there bears it off", Last)
	case stray&nowhere != 0:
		return badinput.Errorf("a piece is on no square: squares are numbered 1 to %d", Last)
	case stray != 0:
		return badinput.Errorf("there is no square %d", stray.Lowest())
	case p.Occupied() == 0:
		return badinput.Errorf("neither side has a piece, but the game ends when the first side has none")
	case !r.Scored() && p.MineOff|p.TheirsOff != 0:
		return badinput.Errorf("only the bell rules count pieces brought off")
	}
	for _, side := range [...]Position{p, p.Passed()} {
		if count := side.Mine.Count() + int(side.MineOff); count > r.Pieces() {
			counted := ""
			if side.MineOff > 0 {
				counted = " with those brought off"
			}
			return badinput.Errorf("there are %d %s%s, but these rules have %d a side", count, side.Turn, counted, r.Pieces())
		}
	}
	return nil
}
