package store

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/senet/senet/internal/tables/index"
)

// ErrBusy is the error for claiming a part that somebody else is working on.
var ErrBusy = errors.New("another solve is working on the part")

const (
	lockSuffix = ".lock"
	lockRetry  = 50 * time.Millisecond
)

// Claim is the sole right to write a part. It ends with Release, or with the process.
type Claim struct {
	*lock
	claimed index.Part
}

// TryClaim locks a part and clears away what an interrupted writer left of it. The
// last holder may have finished the part, so ask Has afterwards.
func (db *DB) TryClaim(part index.Part) (*Claim, error) {
	l, err := db.tryLock(part.ID())
	if err != nil {
		return nil, err
	}
	return &Claim{l, part}, nil
}

// Claim is TryClaim, but waits while the part is busy.
func (db *DB) Claim(ctx context.Context, part index.Part) (*Claim, error) {
	l, err := db.waitLock(ctx, part.ID())
	if err != nil {
		return nil, err
	}
	return &Claim{l, part}, nil
}

// lock is the operating system's lock on a file beside a part's directory.
type lock struct {
	folder folder
	part   string
	file   *flock.Flock
}

func (f folder) tryLock(part string) (*lock, error) {
	if err := os.MkdirAll(f.Dir(), 0o777); err != nil {
		return nil, f.cannotWrite(err)
	}
	// NFS grants an exclusive lock only on a file that is open for writing.
	file := flock.New(f.path(part)+lockSuffix, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	if locked, err := file.TryLock(); err != nil {
		return nil, f.cannotLock(err)
	} else if !locked {
		return nil, ErrBusy
	}
	// A holder removes the file as it lets go, and a lock on a removed file excludes nobody.
	held, _ := file.Stat()
	if named, _ := os.Stat(file.Path()); !os.SameFile(held, named) {
		_ = file.Unlock()
		return nil, ErrBusy
	}
	l := &lock{f, part, file}
	if err := l.tidy(); err != nil {
		l.Release()
		return nil, f.cannotWrite(err)
	}
	return l, nil
}

func (f folder) waitLock(ctx context.Context, part string) (*lock, error) {
	for {
		if l, err := f.tryLock(part); !errors.Is(err, ErrBusy) {
			return l, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(lockRetry):
		}
	}
}

// Release gives up the claim. Calling it again does nothing.
func (l *lock) Release() {
	if l.file.Locked() {
		_ = os.Remove(l.file.Path()) // Windows refuses, and an idle lock file does no harm
		_ = l.file.Unlock()
	}
}
