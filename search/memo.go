package search

import (
	"sync"

	"github.com/senet/senet/senet"
)

// memo is the transposition table of one search, shared by its threads. An entry
// answers only for its own depth: a deeper value in its place would make the result
// depend on the order of the work.
type memo struct {
	buckets []bucket
	shift   uint // takes a hash to a bucket
}

const (
	bucketSize = 32
	// maxBucketBits allows a million entries, in 25 MiB.
	maxBucketBits = 15
)

type bucket struct {
	sync.Mutex
	used    int
	entries [bucketSize]entry
}

// entry takes 24 bytes: the full key in 12, then the state, the flag and the chance.
type entry struct {
	key   key
	state state
	exact bool
	win   float64
}

// key leaves out the colour to throw, which no value depends on.
type key struct {
	mine, theirs       senet.Bitboard
	mineOff, theirsOff uint8
	depth              uint16
}

func keyOf(p senet.Position, depth int) key {
	return key{p.Mine, p.Theirs, p.MineOff, p.TheirsOff, uint16(depth)}
}

// hash is well mixed in its high bits.
func (k key) hash() uint64 {
	const golden = 0x9E3779B97F4A7C15
	hash := (uint64(k.mine)<<32 | uint64(k.theirs)) * golden
	return (hash ^ hash>>32 + uint64(k.depth)) * golden
}

type state uint8

const (
	vacant  state = iota
	started       // another thread is working on it
	finished
)

// reset empties the memo and sizes it for a search to depth, so that a shallow
// search touches little memory.
func (m *memo) reset(depth int) {
	bits := min(3*depth, maxBucketBits)
	m.shift = uint(64 - bits)
	if cap(m.buckets) < 1<<bits {
		m.buckets = make([]bucket, 1<<bits)
		return
	}
	m.buckets = m.buckets[:1<<bits]
	for i := range m.buckets {
		m.buckets[i].used = 0
	}
}

// claim returns the state in which it found k, and marks a vacant one as started.
func (m *memo) claim(k key) (Value, state) {
	b := m.bucket(k)
	b.Lock()
	defer b.Unlock()
	e := b.slot(k)
	found := e.state
	if found == vacant {
		e.state = started
	}
	return Value{e.win, e.exact}, found
}

func (m *memo) store(k key, value Value) {
	b := m.bucket(k)
	b.Lock()
	defer b.Unlock()
	*b.slot(k) = entry{k, finished, value.Exact, value.Win}
}

func (m *memo) bucket(k key) *bucket { return &m.buckets[k.hash()>>m.shift] }

// slot returns the entry for k, making a vacant one if there is none. A full bucket
// gives up the oldest of its shallowest entries, which costs least to work out again.
func (b *bucket) slot(k key) *entry {
	shallowest := 0
	for i := range b.entries[:b.used] {
		if b.entries[i].key == k {
			return &b.entries[i]
		}
		if b.entries[i].key.depth < b.entries[shallowest].key.depth {
			shallowest = i
		}
	}
	if b.used == bucketSize {
		copy(b.entries[shallowest:], b.entries[shallowest+1:])
	} else {
		b.used++
	}
	b.entries[b.used-1] = entry{key: k}
	return &b.entries[b.used-1]
}
