package checksummed

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
)

var sample = Format{Name: "sample", Version: 1, MaxBytes: 1 << 20}

func TestReadNamesTheFileAndTheFault(t *testing.T) {
	later, fits := sample, int(sample.MaxBytes)-len(sample.Seal(nil))
	later.Version++
	for want, file := range map[string][]byte{
		"":                   sample.Seal(make([]byte, fits)),
		"the limit is 1 MiB": sample.Seal(make([]byte, fits+1)),
		"format version 2":   later.Seal(nil),
		"is not a sample":    Format{Name: "other"}.Seal(nil),
		"fails its checksum": append(sample.Seal(nil), 0),
	} {
		path := filepath.Join(t.TempDir(), "the.file")
		if err := os.WriteFile(path, file, 0o666); err != nil {
			t.Fatal(err)
		}
		err := sample.Read(path, func(file []byte) error {
			_, err := sample.Open(file)
			return err
		})
		named := errors.Is(err, badinput.Err) && strings.Contains(err.Error(), want) && strings.Contains(err.Error(), "the.file")
		if want == "" && err != nil || want != "" && !named {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add([]byte("a body"), uint16(15), byte(1))
	f.Fuzz(func(t *testing.T, body []byte, place uint16, flip byte) {
		file := sample.Seal(body)
		if got, err := sample.Open(file); err != nil || !bytes.Equal(got, body) {
			t.Fatalf("%q comes back as %q (%v)", body, got, err)
		}
		at := int(place) % len(file)
		if _, err := sample.Open(file[:at]); !errors.Is(err, badinput.Err) {
			t.Errorf("cut at %d, it gives %v", at, err)
		}
		file[at] ^= flip
		if _, err := sample.Open(file); flip != 0 && !errors.Is(err, badinput.Err) {
			t.Errorf("changed at %d, it gives %v", at, err)
		}
	})
}
