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

	"github.com/senet/senet/internal/base/badinput"
)

// Write puts what fill writes at path, whole or not at all: if anything fails, the
// file that was there is untouched. A read-only file is refused. A device, a pipe or an
// open descriptor, such as /dev/stdout, is written in place. The writer that fill gets
// is buffered.
func Write(path string, fill func(io.Writer) error) error {
	return writeOr(path, os.Stdout, fill)
}

// writeOr is Write, with a writer that stands for the process's standard output.
func writeOr(path string, stdout io.Writer, fill func(io.Writer) error) error {
	path, descriptor := follow(path)
	switch {
	case descriptor == "1":
		return buffered(stdout, fill)
	case descriptor == "2":
		return buffered(os.Stderr, fill)
	case InPlace(path):
		stream, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
		return errors.Join(buffered(stream, fill), stream.Close())
	}
	if err := CheckReplaceable(path); err != nil {
		return err
	}

	// Not os.CreateTemp, whose files ignore the umask and are private.
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".senet-"+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return badinput.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	} else if err != nil {
		return cannotWrite(path, err)
	}
	if old, err := os.Stat(path); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes to keep
	}
	return complete(draft, path, fill)
}

// InPlace reports whether path is a device, a pipe or an open descriptor, which Write
// cannot replace.
func InPlace(path string) bool {
	_, descriptor := follow(path)
	info, err := os.Stat(path)
	return descriptor != "" || err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// CheckReplaceable returns the error with which Write would refuse what is at path.
func CheckReplaceable(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return cannotWrite(path, err)
	case info.IsDir():
		return badinput.Errorf("%s is a folder: name a file to write", path)
	case info.Mode().IsRegular() && readOnly(path, info):
		return badinput.Errorf("%s is read-only: name another file, or make it writable", path)
	}
	return nil
}

// maxLinks is as many links as Linux follows in a path.
const maxLinks = 40

// follow returns where a path's links lead, whether or not a file is there. It stops at
// one of the process's open descriptors, and returns its number too: the file behind
// that is the shell's, and may be a log that is being added to.
func follow(path string) (end, descriptor string) {
	descriptors, _ := filepath.EvalSymlinks("/dev/fd")
	for range maxLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
		if err != nil {
			break
		}
		if folder == descriptors {
			return path, name
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if path = target; !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target // Join would undo a .. that follows a link
		}
	}
	return path, ""
}

// readOnly reports whether a file may not be written, which a rename over it would not
// ask. The mode counts too, since root may open anything.
func readOnly(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return errors.Is(err, fs.ErrPermission) || info.Mode()&0o222 == 0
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

// Output is Write, except that the path "-" is stdout, and that a file whose name ends
// in .gz is compressed.
func Output(path string, stdout io.Writer, fill func(io.Writer) error) error {
	if path == Standard {
		return buffered(stdout, fill)
	}
	if Unzipped(path) != path {
		fill = zipping(fill)
	}
	return writeOr(path, stdout, fill)
}

func buffered(w io.Writer, fill func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(w, 64<<10)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}
