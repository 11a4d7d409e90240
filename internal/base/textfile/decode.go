// Package textfile decodes the text that users bring. It is apart from package files since the
// decoders' tables are large, and the engine has no use for them.
package textfile

import (
	"bytes"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
)

// ErrUndecodable is for a line with bytes that are no character in its file's encoding.
var ErrUndecodable = badinput.Errorf("the line has bytes that are no text in the file's encoding: retype it, and save the file as UTF-8")

const (
	// sniffed is how many bytes charset.DetermineEncoding looks at.
	sniffed = 1024
	// lost marks what a decoder could not read. U+FFFD will not do, since sound UTF-8 may hold it.
	lost = '\uffff'
)

// Open is files.Open, through Decode.
func Open(path string, stdin io.Reader) (io.ReadCloser, error) {
	file, err := files.Open(path, stdin)
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{Decode(file), file}, nil
}

// Decode turns UTF-8, Windows-1252, or UTF-16 with a byte-order mark, into UTF-8 with no mark,
// for DecodedLines to read. It never waits for more than the end of a line.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, transform.Chain(&decoder{}, unicode.BOMOverride(transform.Nop)))
}

// decoder lets ASCII by, which says nothing of the encoding, so that the library's sample
// begins at the first other byte however late that comes.
type decoder struct{ rest transform.Transformer }

func (d *decoder) Reset() { d.rest = nil }

func (d *decoder) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	if d.rest != nil {
		return d.rest.Transform(dst, src, atEOF)
	}
	first := slices.IndexFunc(src, func(b byte) bool { return b >= utf8.RuneSelf })
	if first < 0 {
		return transform.Nop.Transform(dst, src, atEOF)
	}
	if nDst, nSrc, err = transform.Nop.Transform(dst, src[:first], atEOF); err != nil {
		return nDst, nSrc, err
	}
	// The sample is the rest of the line, so that it does not depend on how the bytes arrive.
	sample := src[first:]
	if end := bytes.IndexAny(sample, "\r\n"); end >= 0 {
		sample = sample[:end]
	} else if !atEOF && len(sample) < sniffed {
		return nDst, nSrc, transform.ErrShortSrc
	}
	d.rest = decoderFor(sample)
	moreDst, moreSrc, err := d.rest.Transform(dst[nDst:], src[nSrc:], atEOF)
	return nDst + moreDst, nSrc + moreSrc, err
}

// decoderFor returns a decoder that leaves a trace of any bytes that it cannot read.
func decoderFor(line []byte) transform.Transformer {
	// Without an ending the library would drop the last character, as perhaps cut short.
	encoding, name, _ := charset.DetermineEncoding(slices.Concat(line, []byte("\n")), "")
	if name == "utf-8" {
		return transform.Nop
	}
	return transform.Chain(encoding.NewDecoder(), runes.Map(func(r rune) rune {
		if r == utf8.RuneError {
			return lost
		}
		return r
	}))
}

// DecodedLines is files.Lines for what Decode gives. With a line that could not all be decoded it
// yields ErrUndecodable, and goes on with the next.
func DecodedLines(r io.Reader, limit int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for line, err := range files.Lines(r, limit) {
			if err == nil && (!utf8.ValidString(line) || strings.ContainsRune(line, lost)) {
				err = ErrUndecodable
			}
			if !yield(line, err) {
				return
			}
		}
	}
}
