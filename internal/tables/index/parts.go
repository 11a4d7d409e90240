package index

import (
	"cmp"
	"fmt"
	"regexp"
	"sort"
	"strconv"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/senet"
)

// Part is a run of a table's rows: the unit of storage, of resuming, and of work
// for another machine. Unless pieces can go further back than the water at LandingSquare takes them, it needs only itself,
// earlier parts and smaller tables. Stored tables depend on where parts begin and
// end, so those bounds never change.
type Part struct {
	Table      *Table
	Number     int   // its place in Table.Parts
	First, End int64 // its first row, and the row after its last
}

// Rows returns the number of rows in the part.
func (p Part) Rows() int64 { return p.End - p.First }

// Positions returns the number of cells in the part.
func (p Part) Positions() int64 { return p.Rows() * int64(p.Table.Lanes) }

// ID returns the part's name, such as "5v4-007".
func (p Part) ID() string { return fmt.Sprintf("%s-%03d", p.Table, p.Number) }

// Rearmost returns the lowest square on which the part has a piece.
func (p Part) Rearmost() senet.Square { return p.Table.Occupied(p.End - 1).Lowest() }

// CompareParts orders parts so that each comes after those that it needs.
func CompareParts(a, b Part) int {
	return cmp.Or(a.Table.Pieces()-b.Table.Pieces(), a.Table.Big-b.Table.Big, a.Number-b.Number)
}

// Parts returns the table's parts in the order of their rows. The caller must not
// change the slice.
func (t *Table) Parts() []Part { return t.parts }

// PartOf returns the part that holds a row.
func (t *Table) PartOf(row int64) Part {
	return t.parts[sort.Search(len(t.parts)-1, func(i int) bool { return row < t.parts[i].End })]
}

var partID = regexp.MustCompile(`^([1-9])v([1-9])-(\d{1,4})$`)

// ParsePart reads a part's ID.
func ParsePart(rules senet.Rules, id string) (Part, error) {
	id, err := usertext.Tidy("part", id)
	if err != nil {
		return Part{}, err
	}
	if match := partID.FindStringSubmatch(id); match != nil {
		a, b := int(match[1][0]-'0'), int(match[2][0]-'0')
		number, _ := strconv.Atoi(match[3])
		if max(a, b) <= rules.Pieces() && number < len(For(rules, a, b).parts) {
			return For(rules, a, b).parts[number], nil
		}
	}
	return Part{}, badinput.Errorf("%s has no part %s; `solve plan` lists the parts", rules.Short(), usertext.Quote(id))
}

// Block is the run of rows in which the rearmost pieces stand on the squares of
// Rear, and the Free others on or past square From.
type Block struct {
	Rear       senet.Bitboard
	Free       int
	From       senet.Square
	First, End int64
}

// Block returns the rows with pieces on rear and all the others on or past from,
// which must lie ahead of rear.
func (t *Table) Block(rear senet.Bitboard, from senet.Square) Block {
	free := t.Pieces() - rear.Count()
	first := t.Rank(rear, free)
	return Block{rear, free, from, first, first + t.ways(from, free)}
}

// LandingSquare is where the blocks take the water to lead, or below it to the nearest empty
// square. It fixes the bounds of stored parts, so it does not follow the rules.
const LandingSquare senet.Square = 15

// split divides a block, in the order of its rows, by the square of its rearmost
// free piece, as far as play cannot lead from one share back to a later one. With
// m pieces free, the water puts a piece on 16-m at the lowest.
func (t *Table) split(b Block) []Block {
	reach := LandingSquare + 1 - senet.Square(b.Free)
	if b.Free == 0 || b.From >= reach {
		return nil
	}
	shares := []Block{t.Block(b.Rear, reach)}
	for square := reach - 1; square >= b.From; square-- {
		shares = append(shares, t.Block(b.Rear|square.Bit(), square+1))
	}
	return shares
}

// Blocks returns the smallest closed runs of rows in a part, in order. Forward
// play never comes back to a block once it has left it.
func (p Part) Blocks() []Block { return p.blocks(func(Block) bool { return false }) }

// Cover returns the largest blocks that make up a part, in order.
func (p Part) Cover() []Block {
	return p.blocks(func(b Block) bool { return b.First >= p.First && b.End <= p.End })
}

// blocks splits the table until its blocks are whole or can be split no more, and returns those in the part.
func (p Part) blocks(whole func(Block) bool) (blocks []Block) {
	var walk func(Block)
	walk = func(b Block) {
		if b.End <= p.First || b.First >= p.End {
			return
		}
		shares := p.Table.split(b)
		if shares == nil || whole(b) {
			blocks = append(blocks, b)
			return
		}
		for _, share := range shares {
			walk(share)
		}
	}
	walk(p.Table.Block(0, 1))
	return blocks
}

const (
	// partCells is the size past which a part is divided, if it can be.
	partCells = 1 << 27
	// Tables of up to smallPieces have two parts, which meet at smallCut.
	smallPieces = 4
	smallCut    = 12
)

func (t *Table) divide() []Part {
	var parts []Part
	add := func(first, end int64) { parts = append(parts, Part{t, len(parts), first, end}) }
	if t.Pieces() <= smallPieces {
		add(0, t.RowsFrom(smallCut))
		add(t.RowsFrom(smallCut), t.Rows)
		return parts
	}
	var walk func(Block)
	walk = func(b Block) {
		shares := t.split(b)
		if shares == nil || b.Rear != 0 && (b.End-b.First)*int64(t.Lanes) <= partCells {
			add(b.First, b.End)
			return
		}
		for _, share := range shares {
			walk(share)
		}
	}
	walk(t.Block(0, 1))
	return parts
}
