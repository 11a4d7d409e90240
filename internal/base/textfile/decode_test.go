package textfile

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/senet/senet/internal/base/files"
)

const undecodable = "(undecodable)"

func decodeLines(t *testing.T, r io.Reader) []string {
	t.Helper()
	return linesOf(t, Decode(r), 4<<20)
}

func linesOf(t *testing.T, decoded io.Reader, limit int) (lines []string) {
	t.Helper()
	for line, err := range DecodedLines(decoded, limit) {
		if errors.Is(err, ErrUndecodable) {
			line = undecodable
		} else if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestTextAsItIsSaved(t *testing.T) {
	for name, saved := range map[string]string{
		"plain":     "é\n\nb\n",
		"no ending": "é\n\nb",
		"Notepad":   "\xef\xbb\xbfé\r\n\r\nb\r\n",
		"CR":        "é\r\rb\r",
		"UTF-16LE":  "\xff\xfe\xe9\x00\r\x00\n\x00\r\x00\n\x00b\x00",
		"UTF-16BE":  "\xfe\xff\x00\xe9\x00\n\x00\n\x00b",
	} {
		file, err := Open(files.Standard, strings.NewReader(saved))
		if err != nil {
			t.Fatal(err)
		}
		if got := linesOf(t, file, 2); !slices.Equal(got, []string{"é", "", "b"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestBytesAreDecodedOrRefused(t *testing.T) {
	for saved, want := range map[string][]string{
		"M\xfcller\r\nM\xf6ller \x80\x92":  {"Müller", "Möller €’"},
		"Zo\xe9":                           {"Zoé"},
		"Zoé":                              {"Zoé"},
		"Zoé\nΝίκος \ufffd":                {"Zoé", "Νίκος \ufffd"},
		"Zoé\nM\xfcller\nBo":               {"Zoé", undecodable, "Bo"},
		"\ufeffM\xfcller\nZoé":             {undecodable, "Zoé"},
		"M\xfcller\n\x81\nBo":              {"Müller", undecodable, "Bo"},
		"\xff\xfea\x00\n\x00\x00\xd8b\x00": {"a", undecodable},
		"\xfe\xff\x00a\x00\n\x00":          {"a", undecodable},
		"\xff\xfe":                         nil,
	} {
		for _, r := range []io.Reader{strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved))} {
			if got := decodeLines(t, r); !slices.Equal(got, want) {
				t.Errorf("%q: got %q, want %q", saved, got, want)
			}
		}
	}
}

func TestTheFirstAccentMayComeLate(t *testing.T) {
	for _, ascii := range []int{1022, 1023, 1024, 4094, 4095, 4096, 2 << 20} {
		for _, accents := range []int{1, 3000} {
			head := strings.Repeat("a", ascii)
			for _, saved := range []string{"é", "\xe9"} {
				got := decodeLines(t, strings.NewReader(head+strings.Repeat(saved, accents)))
				if !slices.Equal(got, []string{head + strings.Repeat("é", accents)}) {
					t.Errorf("%d of %q after %d bytes are misread", accents, saved, ascii)
				}
			}
		}
	}
}

func TestDecodingWaitsForNoMoreThanALine(t *testing.T) {
	for _, saved := range []string{"Zoé\n", "Zo\xe9\n", "\xff\xfeZ\x00o\x00\xe9\x00\n\x00"} {
		watched := &countedReads{Reader: strings.NewReader(saved)}
		next, stop := iter.Pull2(DecodedLines(Decode(watched), 80))
		if line, err, _ := next(); line != "Zoé" || err != nil || watched.reads != 1 {
			t.Errorf("%q: got %q and %v after %d reads", saved, line, err, watched.reads)
		}
		stop()
	}
}

type countedReads struct {
	io.Reader
	reads int
}

func (c *countedReads) Read(p []byte) (int, error) {
	c.reads++
	return c.Reader.Read(p)
}
