package evaldb

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/senet/senet/internal/tables/index"
	"github.com/senet/senet/internal/tables/store"
)

// maxOpen bounds the open parts, each of which holds a file and its list of chunks. Tests lower it.
var maxOpen = 256

// part is a stored part, opened on demand.
type part struct {
	index.Part
	shift    int          // its store.ChunkShift
	lastRead atomic.Int64 // the count of reads from any part, when it was last read

	lease      lease         // on the edition
	edition    store.Edition // of all that this generation has read; openParts.mutex guards it
	generation atomic.Uint32 // counts the changes of edition
	missing    atomic.Bool   // it could not be found under this lease

	mutex  sync.RWMutex
	reader *store.Reader // nil while closed
}

// openParts keeps the open parts up to date, and their number in bounds.
type openParts struct {
	allowed atomic.Bool // from Open until Close
	reads   atomic.Int64

	mutex sync.Mutex // taken before any part's
	parts []*part
}

// review renews a part's lease, unless another probe has just done so.
func (o *openParts) review(db *store.DB, p *part) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if !p.lease.holds() {
		o.follow(db, p)
		p.missing.Store(false)
		p.lease.grant()
	}
}

// follow starts a new generation if the part has been replaced or removed. It needs o.mutex held.
func (o *openParts) follow(db *store.DB, p *part) {
	now := db.Edition(p.Part)
	if now.Is(p.edition) {
		return
	}
	o.close(p) // first, so that no probe of the new generation reads the old files
	p.edition = now
	p.generation.Add(1)
}

// read decodes a chunk. If that fails it tries once more, since the files that were open
// may be those of a part that has since been repaired, or have gone stale on a network disk.
func (o *openParts) read(db *store.DB, chunk chunkID, cells []uint16) error {
	if o.readOnce(db, chunk, cells) == nil {
		return nil
	}
	return o.readOnce(db, chunk, cells)
}

// readOnce closes the part after an error, so that the next read opens it afresh.
func (o *openParts) readOnce(db *store.DB, chunk chunkID, cells []uint16) error {
	p := chunk.part
	p.lastRead.Store(o.reads.Add(1))
	if err := o.hold(db, p); err != nil {
		return err
	}
	err := p.reader.Chunk(int(chunk.number), cells)
	p.mutex.RUnlock()
	if err != nil {
		o.mutex.Lock()
		defer o.mutex.Unlock()
		o.close(p)
	}
	return err
}

// hold returns with the part open and locked for reading, or with an error.
func (o *openParts) hold(db *store.DB, p *part) error {
	p.mutex.RLock()
	if p.reader != nil {
		return nil
	}
	p.mutex.RUnlock()

	o.mutex.Lock()
	defer o.mutex.Unlock()
	if !o.allowed.Load() {
		return errNotOpen
	}
	if p.reader == nil {
		if len(o.parts) >= maxOpen {
			o.close(slices.MinFunc(o.parts, func(a, b *part) int { return cmp.Compare(a.lastRead.Load(), b.lastRead.Load()) }))
		}
		o.follow(db, p) // the files may be newer than the lease
		reader, err := db.OpenPart(p.Part)
		if err != nil {
			return err
		}
		p.swap(reader)
		o.parts = append(o.parts, p)
	}
	p.mutex.RLock()
	return nil
}

// swap waits for the reads in progress, and changes the part's reader.
func (p *part) swap(reader *store.Reader) (old *store.Reader) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	old, p.reader = p.reader, reader
	return old
}

// close needs o.mutex held.
func (o *openParts) close(p *part) {
	if reader := p.swap(nil); reader != nil {
		reader.Close()
		o.parts = slices.DeleteFunc(o.parts, func(other *part) bool { return other == p })
	}
}

func (o *openParts) closeAll() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.allowed.Store(false)
	for len(o.parts) > 0 {
		o.close(o.parts[0])
	}
}
