package files

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Replace puts what fill writes at path, whole or not at all, and durably. It is for
// the program's own files, each of which has one writer at a time; Write is for a path
// that a user gave. The file is put together at draft, in the same folder, so the next
// call reuses what a killed one left. The writer that fill gets is buffered.
func Replace(path, draft string, perm fs.FileMode, fill func(io.Writer) error) error {
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, perm)
	if err != nil {
		return cannotWrite(path, err)
	}
	return complete(file, path, fill)
}

// complete fills an open draft and puts it at path, or else removes it.
func complete(draft *os.File, path string, fill func(io.Writer) error) error {
	err := buffered(draftOf{path, draft}, fill)
	if err == nil {
		err = cannotWrite(path, draft.Sync())
	}
	if err = cmp.Or(err, cannotWrite(path, draft.Close())); err == nil {
		err = cannotWrite(path, os.Rename(draft.Name(), path))
	}
	if err != nil {
		_ = os.Remove(draft.Name())
		return err
	}
	return cannotWrite(path, SyncDir(filepath.Dir(path)))
}

// SyncDir makes the names in a folder durable, after a file has been made, renamed or
// removed. It is no error that a folder cannot be synced at all: none can on Windows
// and some network disks, nor can one that may be written but not listed.
func SyncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(dir)
	if err == nil {
		err = cmp.Or(folder.Sync(), folder.Close())
	}
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, fs.ErrPermission) {
		return nil
	}
	return err
}
