package store

import (
	"os"
	"sync"
	"unsafe"
)

// Badger reads and writes its value logs through mappings. Each page touched counts
// as the process's memory, which would so grow to the size of the database, until it
// is dropped and left to the system's file cache.

// dropInterval is how many chunks pass between drops when a part is read or written
// in order: some ten megabytes.
const dropInterval = 1024

var pageSize = os.Getpagesize()

// dropFrom drops the pages from a value to the end of its log, which is where the
// value's capacity ends. The log must stay mapped during the call.
func dropFrom(value []byte) {
	// The shortest values are copies, outside any log, and hold no whole page.
	if tail := value[:cap(value)]; len(tail) > pageSize {
		dropPages(tail[-int(uintptr(unsafe.Pointer(&tail[0])))&(pageSize-1):])
	}
}

// dropWritten drops the pages from a chunk on, in a volume that is being written. A
// log is mapped anew when it fills, but not while Badger is lending one of its values.
func (v *volume) dropWritten(chunk int) {
	_ = v.view(chunk, func(_, value []byte) error { // another thread may not have put it yet
		dropFrom(value)
		return nil
	})
}

// mappedPages remembers the earliest value read from each log of a published volume.
type mappedPages struct {
	mutex    sync.Mutex
	earliest map[*byte][]byte // by the log's last byte
}

func (m *mappedPages) note(value []byte) {
	if cap(value) <= pageSize {
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.earliest == nil {
		m.earliest = map[*byte][]byte{}
	}
	if log := &value[:cap(value)][cap(value)-1]; cap(value) > cap(m.earliest[log]) {
		m.earliest[log] = value
	}
}

func (m *mappedPages) drop() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, value := range m.earliest {
		dropFrom(value)
	}
}
