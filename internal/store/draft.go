package store

import (
	"errors"
	"os"
	"runtime"
)

const draftSuffix = ".partial"

// draft returns where the locked part is put together.
func (l *lock) draft() string { return l.folder.path(l.part) + draftSuffix }

// write has fill put some chunks into a new Badger directory, and publishes that as the locked
// part. size is the most bytes that they can take.
func (l *lock) write(meta Meta, chunks int, size int64, fill func(writer) error) error {
	if err := l.folder.CheckRoom(size); err != nil {
		return err
	}
	defer os.RemoveAll(l.draft())
	if err := os.Mkdir(l.draft(), 0o777); err != nil { // Badger would make it private
		return l.folder.cannotWrite(err)
	}
	m := manifest{Format: FormatVersion, Rules: l.folder.name, Fingerprint: l.folder.fingerprint, Part: l.part, Meta: meta}
	w, err := newWriter(l.draft(), m.owner(), chunks, size)
	if err != nil {
		return l.folder.cannotWrite(err)
	}
	if err := fill(w); err != nil {
		_ = w.db.Close() // the draft is thrown away
		return err
	}
	if err := l.publish(w, m); err != nil {
		return l.folder.cannotWrite(err)
	}
	return nil
}

// publish finishes the draft and puts it in the part's place, durably and in one step.
func (l *lock) publish(w writer, m manifest) error {
	if err := w.finish(); err != nil {
		return err
	}
	if err := errors.Join(m.write(l.draft()), syncDir(l.draft())); err != nil {
		return err
	}
	if err := os.Rename(l.draft(), l.folder.path(l.part)); err != nil {
		return err
	}
	return syncDir(l.folder.Dir())
}

// Discard takes the part out of the database in one step.
func (l *lock) Discard() error {
	if !l.folder.has(l.part) {
		return nil
	}
	if err := os.Rename(l.folder.path(l.part), l.draft()); err != nil {
		return l.folder.cannotWrite(err)
	}
	return os.RemoveAll(l.draft())
}

func syncDir(path string) error {
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a directory
	}
	return syncFile(path, os.O_RDONLY)
}

func syncFile(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return file.Sync()
}
