package store

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/simd/codeckernel"
)

func FuzzManifest(f *testing.F) {
	f.Add([]byte(`{"format":1,"rules":"standard","fingerprint":"7","part":"1v1-000","files":[{"name":"MANIFEST","size":28,"crc32c":1}]}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		if _, err := parseManifest(append(seal(line), ' ')); err == nil {
			t.Error("accepted a manifest with more after its checksum")
		}
		m, err := parseManifest(seal(line))
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Errorf("the error %q is not one line", err)
			}
			return
		}
		again, err := parseManifest(seal(must.Get(json.Marshal(m))))
		if m.Format != FormatVersion || err != nil || !reflect.DeepEqual(again, m) {
			t.Errorf("%+v reads back as %+v (%v)", m, again, err)
		}
		for _, file := range m.Files {
			if filepath.Dir(filepath.Join("part", file.Name)) != "part" {
				t.Errorf("accepted the file %q", file.Name)
			}
		}
	})
}

// FuzzChunk takes the widths both as they are and as a zstd frame, so that changes reach
// the unpacking as well as zstd. The chunk is a short one, which keeps the runs quick.
func FuzzChunk(f *testing.F) {
	part := partNamed("standard", "1v1-000")
	cellCount, lanes := part.Positions(), part.Table.Lanes
	var c codec
	for _, cells := range [][]uint16{madeUp(part), make([]uint16, cellCount)} {
		chunk := c.encode(nil, part, 0, cells, lanes)
		f.Add(chunk, []byte(nil))
		f.Add(bytes.TrimSuffix(chunk, c.compress(nil, c.widths)), slices.Clone(c.widths))
	}
	f.Fuzz(func(t *testing.T, data, widths []byte) {
		decode := func(data []byte) ([]uint16, bool) {
			cells := make([]uint16, cellCount)
			return cells, c.decode(slices.Grow(data, codeckernel.UnpackSlack), part, 0, cells, lanes)
		}
		if len(widths) > 0 {
			data = c.compress(slices.Clip(data), widths)
		}
		if cells, ok := decode(data); ok {
			if again, ok := decode(c.encode(nil, part, 0, cells, lanes)); !ok || !slices.Equal(cells, again) {
				t.Error("the cells do not survive a second trip")
			}
		}
	})
}

func FuzzLogEntry(f *testing.F) {
	f.Add([]byte("\x00\x00\x0c\x05\x00twelve bytesvalue crc"))
	f.Fuzz(func(t *testing.T, entry []byte) {
		if value := valueOf(entry); value != nil && !bytes.HasSuffix(entry[:len(entry)-checksumSize], value) {
			t.Errorf("%q is not the end of %q", value, entry)
		}
	})
}
