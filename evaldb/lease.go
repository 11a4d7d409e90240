package evaldb

import (
	"sync/atomic"
	"time"
)

// leaseTime is how long what was seen in the database's folder is taken to be still so.
const leaseTime = 250 * time.Millisecond

// lease holds for leaseTime after it is granted. A timer ends it, which spares each probe a look at the clock.
type lease struct{ held atomic.Bool }

func (l *lease) holds() bool { return l.held.Load() }

func (l *lease) grant() {
	l.held.Store(true)
	time.AfterFunc(leaseTime, func() { l.held.Store(false) })
}
