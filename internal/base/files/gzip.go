package files

import (
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
)

// Unzipped returns a path without the .gz that it may end in.
func Unzipped(path string) string {
	if Ending(path) == "gz" {
		return path[:len(path)-len(".gz")]
	}
	return path
}

// Ending returns what follows the last dot of a file's name, in lower case.
func Ending(path string) string { return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")) }

// zipping compresses what fill writes. After a failure the stream is left unfinished, so
// that no reader takes it for whole.
func zipping(fill func(io.Writer) error) func(io.Writer) error {
	return func(w io.Writer) error {
		zipper := gzip.NewWriter(w)
		if err := buffered(zipper, fill); err != nil {
			return err
		}
		return zipper.Close()
	}
}

// ErrDamaged matches the error of a packed file that cannot be read to its end.
var ErrDamaged = badinput.Errorf("the file is cut short or damaged")

// unzip reads back what Output wrote under a name that ends in .gz. Records of earlier
// releases are plain text even under such a name.
func unzip(path string, file io.Reader) io.Reader {
	if Unzipped(path) == path {
		return file
	}
	reader := bufio.NewReader(file)
	// A gzip header has several such bytes, so that one with a fault is still no plain text.
	if head, _ := reader.Peek(4); len(head) > 0 && !bytes.ContainsAny(head, "\x1f\x08\x00") {
		return reader
	}
	return &unzipper{packed: reader}
}

// unzipper says what each of gzip's errors means for the file.
type unzipper struct {
	packed io.Reader
	text   io.Reader
}

func (u *unzipper) Read(p []byte) (int, error) {
	if u.text == nil {
		text, err := gzip.NewReader(u.packed)
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err != nil {
			return 0, damage(err)
		}
		u.text = text
	}
	n, err := u.text.Read(p)
	return n, damage(err)
}

func damage(err error) error {
	var sign string
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		sign = "it ends too soon"
	case errors.Is(err, gzip.ErrHeader):
		sign = "what stands here is not gzip"
	case errors.Is(err, gzip.ErrChecksum), errors.As(err, new(flate.CorruptInputError)):
		sign = "it fails gzip's checks, so that the lines before may be wrong too"
	default:
		return err
	}
	return fmt.Errorf("%w (%s): copy or download it again", ErrDamaged, sign)
}
