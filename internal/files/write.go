package files

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/senet/senet/internal/notation"
)

// Write puts what fill writes at path, whole or not at all: if anything fails, the
// file that was there is untouched. A device or a pipe is written in place. The
// writer that fill gets is buffered.
func Write(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	switch {
	case exists && old.IsDir():
		return notation.Errorf("%s is a folder: name a file to write", path)
	case exists && !old.Mode().IsRegular():
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(buffered(device, fill), device.Close())
	}

	// Not os.CreateTemp, whose files ignore the umask and are private.
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".senet-"+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return notation.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	} else if err != nil {
		return cannotWrite(path, err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if exists {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes to keep
	}
	if err := buffered(draftOf{path, draft}, fill); err != nil {
		return err
	}
	if err := cmp.Or(draft.Sync(), draft.Close()); err != nil {
		return cannotWrite(path, err)
	}
	return cannotWrite(path, os.Rename(draft.Name(), path))
}

// draftOf writes to the draft of the file at path.
type draftOf struct {
	path  string
	draft io.Writer
}

func (d draftOf) Write(p []byte) (int, error) {
	n, err := d.draft.Write(p)
	return n, cannotWrite(d.path, err)
}

// cannotWrite puts the user's path in an error of package os, in place of the draft's.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

// Output is Write, except that the path "-" is stdout.
func Output(path string, stdout io.Writer, fill func(io.Writer) error) error {
	if path == Standard {
		return buffered(stdout, fill)
	}
	return Write(path, fill)
}

func buffered(w io.Writer, fill func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(w, 64<<10)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}
