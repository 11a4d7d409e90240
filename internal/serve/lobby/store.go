package lobby

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/senet/senet/internal/base/files"
)

const (
	roomSuffix  = ".table"
	draftSuffix = ".new"
	asideName   = "set-aside"
	// maxFileBytes is twice the file of a room with the longest game and chat.
	maxFileBytes = 1 << 20
)

// ErrInUse marks a folder of rooms that another process has open.
var ErrInUse = errors.New("another server is using them")

// store is a folder with a file for each room.
type store struct {
	dir  string
	lock *flock.Flock
}

// openStore needs no free space if dir exists.
func openStore(dir string) (*store, error) {
	if err := makeDir(dir); err != nil {
		return nil, err
	}
	// These are the locks that Badger takes, so a server of version 1 is kept out too.
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		lock = flock.New(filepath.Join(dir, "LOCK"))
	}
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the folder: %w", err)
	case !locked:
		return nil, ErrInUse
	}
	return &store{dir, lock}, nil
}

// makeDir is os.MkdirAll for folders that must outlive a power cut.
func makeDir(dir string) error {
	parent := filepath.Dir(filepath.Clean(dir))
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return os.MkdirAll(dir, 0o700) // which names any fault
	}
	if err := makeDir(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return files.SyncDir(parent)
}

func (s *store) close() error { return s.lock.Close() }

func (s *store) file(code string) roomFile {
	return roomFile{path: filepath.Join(s.dir, code+roomSuffix), code: code}
}

// holds reports whether a code has a file, even one that could not be read.
func (s *store) holds(code string) bool {
	_, err := os.Lstat(s.file(code).path)
	return err == nil
}

// list returns the codes that have files, and the files of a version 1 store. It clears
// away the drafts that a kill has left.
func (s *store) list() (codes, version1 []string, err error) {
	entries, err := os.ReadDir(s.dir)
	for _, entry := range entries {
		name, isDraft := strings.CutSuffix(entry.Name(), draftSuffix)
		code, isRoom := strings.CutSuffix(name, roomSuffix)
		switch {
		case badgerFile.MatchString(entry.Name()):
			version1 = append(version1, entry.Name())
		case !isRoom || !isCode(code):
		case isDraft:
			_ = os.Remove(filepath.Join(s.dir, entry.Name())) // one that stays harms nothing
		default:
			codes = append(codes, code)
		}
	}
	return codes, version1, err
}

// read returns a room's file, or as much of it as a room could fill.
func (s *store) read(code string) ([]byte, error) {
	file, err := os.Open(s.file(code).path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxFileBytes))
}

// remove deletes a room's file. A power cut can bring it back, which does for a room that
// would only expire again.
func (s *store) remove(code string) error {
	if err := os.Remove(s.file(code).path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (s *store) removeForGood(code string) error {
	if err := s.remove(code); err != nil {
		return err
	}
	return s.sync()
}

func (s *store) sync() error { return files.SyncDir(s.dir) }

// newAside makes a folder for files that are no longer read, but are never deleted.
func (s *store) newAside() (string, error) {
	parent := filepath.Join(s.dir, asideName)
	if err := makeDir(parent); err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, time.Now().UTC().Format("2006-01-02-"))
}
