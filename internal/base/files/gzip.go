package files

import (
	"bufio"
	"compress/gzip"
	"errors"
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

// unzip reads back what Output wrote under a name that ends in .gz. Records of earlier
// releases are plain text even under such a name.
func unzip(path string, file io.Reader) (io.Reader, error) {
	if Unzipped(path) == path {
		return file, nil
	}
	reader := bufio.NewReader(file)
	if magic, _ := reader.Peek(2); string(magic) != "\x1f\x8b" {
		return reader, nil
	}
	unzipper, err := gzip.NewReader(reader)
	if errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, badinput.Errorf("%s is a damaged gzip file", path)
	}
	return unzipper, err
}
