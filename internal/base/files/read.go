// Package files reads the text that users bring and writes what they take away.
package files

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"

	"github.com/senet/senet/internal/base/badinput"
)

// Standard is the path that stands for standard input or output.
const Standard = "-"

// Open opens a user's file, or stdin for the path "-". It unpacks
// one whose name ends in .gz. A path that names no file is bad input.
func Open(path string, stdin io.Reader) (io.ReadCloser, error) {
	if path == Standard {
		return io.NopCloser(stdin), nil
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, badinput.Errorf("there is no file %s", path)
	} else if err == nil && info.IsDir() {
		return nil, badinput.Errorf("%s is a folder, not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{unzip(path, file), file}, nil
}

// Name returns how a message should call the path given to Open.
func Name(path string) string {
	if path == Standard {
		return "standard input"
	}
	return path
}

// Lines yields each line as soon as it ends, by LF, CRLF or CR, without its ending.
// In place of a line of more than limit bytes it yields an error that matches
// badinput.Err, as soon as the limit is passed, and goes on with the next.
// The reader's own error is the last thing yielded, with the part of a line that came before it.
func Lines(r io.Reader, limit int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		reader := bufio.NewReader(r)
		var line []byte // one byte over the limit while the rest of a long line is skipped
		for previous, more := byte(0), true; more; {
			b, err := reader.ReadByte()
			switch {
			case errors.Is(err, io.EOF):
				if len(line) > 0 && len(line) <= limit {
					yield(string(line), nil)
				}
				return
			case err != nil:
				yield(string(line), err)
				return
			case b == '\n' && previous == '\r':
			case b == '\n' || b == '\r':
				more = len(line) > limit || yield(string(line), nil)
				line = line[:0]
			case len(line) <= limit:
				rest, _ := reader.Peek(min(reader.Buffered(), limit-len(line)))
				if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
					rest = rest[:end]
				}
				line = append(append(line, b), rest...)
				if _, _ = reader.Discard(len(rest)); len(line) > limit {
					more = yield("", LongLine(limit))
				}
			}
			previous = b
		}
	}
}

// LongLine returns the error for a line of more than limit bytes.
func LongLine(limit int) error {
	return badinput.Errorf("the line is longer than the limit of %d bytes", limit)
}
