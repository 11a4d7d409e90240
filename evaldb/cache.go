package evaldb

import (
	"sync"

	"github.com/senet/senet/internal/tables/store"
)

// With 8 ways, a working set of a third of the cache often overfills some set, whose chunks then push one another out.
const ways = 16

// cache holds decoded chunks. A chunk can be in any way of one set, and replaces the
// one there that was used longest ago.
type cache struct {
	sets   []set
	spares sync.Pool // of *[]uint16: the buffers of replaced chunks
}

type set struct {
	mutex sync.Mutex
	uses  uint64
	ways  [ways]struct {
		id      chunkID
		cells   *[]uint16
		lastUse uint64
	}
}

func newCache(bytes int64) *cache {
	return &cache{sets: make([]set, max(bytes/(ways*2*store.ChunkCells), 1))}
}

func (c *cache) set(id chunkID) *set {
	hash := uint32((uint64(id.part.End)<<20 + uint64(id.part.Table.Lanes)<<48 + uint64(id.number)) * 0x9E3779B97F4A7C15 >> 32)
	return &c.sets[uint64(hash)*uint64(len(c.sets))>>32]
}

func (c *cache) get(id chunkID, at int) (cell uint16, ok bool) {
	s := c.set(id)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i := range s.ways {
		if way := &s.ways[i]; way.id == id {
			s.uses++
			way.lastUse = s.uses
			return (*way.cells)[at], true
		}
	}
	return 0, false
}

// spare returns a buffer of some cells, to be filled and put.
func (c *cache) spare(cells int) *[]uint16 {
	if buffer, ok := c.spares.Get().(*[]uint16); ok && len(*buffer) >= cells {
		return buffer
	}
	return new(make([]uint16, max(cells, store.ChunkCells)))
}

// put hands a buffer over to the cache.
func (c *cache) put(id chunkID, cells *[]uint16) {
	s := c.set(id)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	oldest := &s.ways[0]
	for i := range s.ways {
		if way := &s.ways[i]; way.lastUse < oldest.lastUse {
			oldest = way
		}
	}
	if oldest.cells != nil {
		c.spares.Put(oldest.cells)
	}
	s.uses++
	oldest.id, oldest.cells, oldest.lastUse = id, cells, s.uses
}
