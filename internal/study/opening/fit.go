package opening

import (
	"maps"
	"sort"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/learn/book"
	"github.com/senet/senet/senet"
)

// fitting returns as many of the likely positions, from the first on, as the file has room for
// beside those chosen.
func (b builder) fitting(chosen set, likely []senet.Position) ([]senet.Position, error) {
	if b.Bytes == 0 {
		return likely, nil
	}
	// A table that holds the start holds all that follows, and else the book will have margins.
	exact, err := b.engine.Solved(b.state(b.Rules.Start()))
	if err != nil {
		return nil, err
	}
	// needed gives each value the number of likely positions with which it enters the book.
	needed := map[senet.Position]int{}
	for i := len(likely); i >= 0; i-- {
		entering := chosen
		if i > 0 {
			entering = set{likely[i-1]: true}
		}
		for p := range b.withAfter(entering) {
			needed[p] = i
		}
	}
	size := func(extra int) int {
		entries := map[senet.Position]book.Entry{} // the size does not depend on their values
		for p, entersWith := range needed {
			if entersWith <= extra {
				entries[p] = book.Entry{}
			}
		}
		return len(book.Encode(b.Rules, exact, entries))
	}
	if least := size(0); least > b.Bytes {
		return nil, badinput.Errorf("the positions within %d throws alone take %s bytes, and the limit is %s: ask for fewer throws",
			b.Throws, humanize.Comma(int64(least)), humanize.Comma(int64(b.Bytes)))
	}
	return likely[:sort.Search(len(likely), func(i int) bool { return size(i+1) > b.Bytes })], nil
}

// withAfter returns some positions with those that one throw can lead to: the values that a book needs for them.
func (b builder) withAfter(positions set) set {
	all := b.after(positions)
	maps.Copy(all, positions)
	return all
}
