package store

import (
	"os"
	"sync"
	"unsafe"
)

// mappedPages tracks the pages of Badger's value logs that reading has brought into
// the process. They count as its memory until they are dropped, and would come to
// the size of the database.
type mappedPages struct {
	mutex sync.Mutex
	// A value is a slice of a mapped log, so its capacity runs to the mapping's end.
	// These are the longest such runs seen, by their last byte.
	tails map[*byte][]byte
}

func (m *mappedPages) note(value []byte) {
	tail := value[:cap(value)]
	if len(tail) < pageSize {
		return // it holds no whole page; the shortest values are not in a log at all
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.tails == nil {
		m.tails = map[*byte][]byte{}
	}
	if last := &tail[len(tail)-1]; len(tail) > len(m.tails[last]) {
		m.tails[last] = tail
	}
}

// drop leaves the pages to the system's file cache, from which a read maps them again.
func (m *mappedPages) drop() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, tail := range m.tails {
		skip := -int(uintptr(unsafe.Pointer(&tail[0]))) & (pageSize - 1)
		unmapPages(tail[skip:])
	}
}

var pageSize = os.Getpagesize()
