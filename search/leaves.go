package search

import "github.com/senet/senet/senet"

const leafBits = 17

// leafCache holds one thread's latest estimates, in 3 MiB. An evaluator always gives the
// same number, so they stay good from one search to the next. A nil leafCache holds nothing.
type leafCache [1 << leafBits]struct {
	key key
	win float64
}

func (c *leafCache) get(p senet.Position) (win float64, found bool) {
	if c == nil {
		return 0, false
	}
	k := keyOf(p, 0)
	slot := &c[k.hash()>>(64-leafBits)]
	return slot.win, slot.key == k
}

func (c *leafCache) put(p senet.Position, win float64) {
	if c != nil {
		k := keyOf(p, 0)
		slot := &c[k.hash()>>(64-leafBits)]
		slot.key, slot.win = k, win
	}
}
