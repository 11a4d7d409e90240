package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/senet/senet/internal/tables/index"
)

// Edition tells a part, as it was at some moment, from one that has since taken its place.
type Edition struct {
	// Each is nil if there was none. Copying a part over another changes only the files
	// inside, as does replacing one that the entry is a link to.
	entry    fs.FileInfo // in the rule set's folder
	manifest fs.FileInfo
}

// Edition returns what stands in a part's place now.
func (db *DB) Edition(part index.Part) Edition { return db.edition(part.ID()) }

func (f folder) edition(part string) Edition {
	return Edition{identified(os.Lstat(f.path(part))), identified(os.Stat(filepath.Join(f.path(part), manifestName)))}
}

func identified(file fs.FileInfo, _ error) fs.FileInfo {
	os.SameFile(file, file) // Windows reads a file's identity when it is first asked
	return file
}

// Is reports whether nothing took the part's place between two editions.
func (e Edition) Is(other Edition) bool {
	return unchanged(e.entry, other.entry) && unchanged(e.manifest, other.manifest)
}

// unchanged compares the times as well, since a removed file's identity is soon used again.
func unchanged(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime())
}

// Without returns a view of the database in which some parts count as missing until they are
// replaced, by this process or another. A solve in that view repairs them.
func (db *DB) Without(faulty map[index.Part]Edition) *DB {
	view := *db
	view.faulty = maps.Clone(faulty)
	maps.Copy(view.faulty, db.faulty)
	return &view
}

// read calls try, and explains its error. If a repair replaced the part meanwhile, the error
// may come of mixing two editions' files, so it tries again.
func (f folder) read(part string, try func() error) error {
	const tries, pause = 5, 20 * time.Millisecond
	for left := tries; ; left-- {
		before := f.edition(part)
		err := try()
		if err == nil {
			return nil
		}
		// In this order: the old part is removed only once the new one is in place.
		_, aside := os.Lstat(f.path(part) + replacedSuffix)
		if left == 1 || aside != nil && f.edition(part).Is(before) {
			return f.explain(part, err)
		}
		time.Sleep(pause)
	}
}

// find returns nil if a part has been published, or else why it is not to be had.
func (f folder) find(part string) error {
	_, err := os.Stat(f.path(part))
	if errors.Is(err, fs.ErrNotExist) {
		// An NFS client remembers that a name was missing until it next asks the server about
		// the name's folder, which can be a minute. Opening a folder makes it ask.
		for _, dir := range []string{f.root, f.Dir()} {
			if opened, err := os.Open(dir); err == nil {
				_ = opened.Close()
			}
		}
		_, err = os.Stat(f.path(part))
	}
	if err != nil {
		return f.explain(part, err)
	}
	return nil
}
