package store

import (
	"cmp"
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/base/files"
)

const (
	draftSuffix    = ".partial"
	replacedSuffix = ".replaced"
)

// draft returns where the locked part is put together.
func (l *lock) draft() string { return l.folder.path(l.part) + draftSuffix }

// replaced returns where the old part lies while the draft takes its place.
func (l *lock) replaced() string { return l.folder.path(l.part) + replacedSuffix }

// tidy removes what writing the part leaves beside it.
func (l *lock) tidy() error { return cmp.Or(os.RemoveAll(l.draft()), os.RemoveAll(l.replaced())) }

// write has fill put so many chunks into a new directory, and publishes that as the locked part.
func (l *lock) write(meta Meta, chunks int, fill func(writer) error) error {
	defer l.tidy() //nolint:errcheck // the next lock tries again
	if err := os.Mkdir(l.draft(), 0o777); err != nil {
		return l.folder.cannotWrite(err)
	}
	m := manifest{Format: FormatVersion, Rules: l.folder.spelling, Fingerprint: l.folder.fingerprint, Part: l.part, Meta: meta}
	draft := &newFiles{dir: l.draft()}
	w := writer{m.owner(), newValueWriter(draft, chunks)}
	err := fill(w)
	if err == nil {
		err = w.values.finish()
	}
	if err == nil {
		err = m.write(draft)
	}
	if err == nil {
		err = draft.sync()
	}
	if err = cmp.Or(err, draft.close()); err == nil {
		err = l.publish()
	}
	if err != nil {
		return l.folder.cannotWrite(err)
	}
	return nil
}

// publish puts the finished draft in the part's place, durably. No system renames a
// directory over another, so a part that is there first steps aside.
func (l *lock) publish() error {
	path := l.folder.path(l.part)
	if err := os.Rename(path, l.replaced()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(l.draft(), path); err != nil {
		_ = os.Rename(l.replaced(), path) // if there was one
		return err
	}
	return files.SyncDir(l.folder.Dir())
}

// newFiles is the files of a draft. They stay open until all are written, so that the
// disk can take them together.
type newFiles struct {
	dir string
	all []*newFile
}

// newFile is a file that is being written, and its size and checksum so far.
type newFile struct {
	fileSum
	file *os.File
}

// create makes a file that starts with data.
func (n *newFiles) create(name string, data []byte) (*newFile, error) {
	file, err := os.Create(filepath.Join(n.dir, name))
	if err != nil {
		return nil, err
	}
	f := &newFile{fileSum{Name: name}, file}
	n.all = append(n.all, f)
	return f, f.append(data)
}

func (f *newFile) append(data []byte) error {
	f.Size += int64(len(data))
	f.CRC = crc32.Update(f.CRC, checksummed.CRC32C, data)
	_, err := f.file.Write(data)
	return err
}

func (n *newFiles) sync() error {
	for _, f := range n.all {
		if err := f.file.Sync(); err != nil {
			return err
		}
	}
	return files.SyncDir(n.dir)
}

func (n *newFiles) close() (err error) {
	for _, f := range n.all {
		err = cmp.Or(err, f.file.Close())
	}
	return err
}
