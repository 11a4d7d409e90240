package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/checksummed"
)

// FormatVersion is the version of the format that this package reads and writes.
const FormatVersion = 1

const (
	manifestName = "senet.manifest"
	// maxManifest is some ten times the size for the largest part of any game.
	maxManifest = 1 << 20
)

// manifest says what a part's directory holds. Badger panics on some damaged files,
// so it is shown only those that agree with the manifest.
type manifest struct {
	Format      int    `json:"format"`
	Rules       string `json:"rules"`
	Fingerprint uint64 `json:"fingerprint,string"`
	Part        string `json:"part"`
	Meta
	Files []fileSum `json:"files"`
}

type fileSum struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
	CRC  uint32 `json:"crc32c"`
}

// plainName matches Badger's file names, and none that leads out of a directory.
var plainName = regexp.MustCompile(`^\w+(\.\w+)?$`)

func (f fileSum) impossible() bool { return f.Size < 0 || !plainName.MatchString(f.Name) }

// seal follows a line of JSON with a line that holds its checksum.
func seal(line []byte) []byte {
	return fmt.Appendf(nil, "%s\n%08x\n", line, crc32.Checksum(line, checksummed.CRC32C))
}

func parseManifest(data []byte) (manifest, error) {
	var m manifest
	line, _, _ := bytes.Cut(data, []byte("\n"))
	if !bytes.Equal(data, seal(line)) {
		return m, damagef("%s fails its checksum", manifestName)
	}
	err := json.Unmarshal(line, &m)
	if m.Format > FormatVersion {
		return m, fmt.Errorf("it has format version %d and this program reads version %d: upgrade the program", m.Format, FormatVersion)
	}
	if err != nil || m.Format != FormatVersion || slices.ContainsFunc(m.Files, fileSum.impossible) {
		return m, damagef("%s is not a manifest", manifestName)
	}
	return m, nil
}

// loadManifest returns the manifest in a part's directory, and its size.
func loadManifest(dir string) (m manifest, size int64, err error) {
	file, err := openFile(dir, manifestName)
	if err != nil {
		return m, 0, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxManifest))
	if err != nil {
		return m, 0, err
	}
	m, err = parseManifest(data)
	return m, int64(len(data)), err
}

// readManifest is loadManifest for a part, whose own the manifest must be.
func (f folder) readManifest(part string) (m manifest, size int64, err error) {
	if m, size, err = loadManifest(f.path(part)); err == nil && (m.Fingerprint != f.fingerprint || m.Part != part) {
		err = damagef("the files are those of part %q under the rules %q", m.Part, m.Rules)
	}
	return m, size, err
}

// write lists the files of a draft, and adds the manifest to them.
func (m manifest) write(draft *newFiles) error {
	for _, file := range draft.all {
		m.Files = append(m.Files, file.fileSum)
	}
	slices.SortFunc(m.Files, func(a, b fileSum) int { return strings.Compare(a.Name, b.Name) })
	line, err := json.Marshal(m)
	if err == nil {
		_, err = draft.create(manifestName, seal(line))
	}
	return err
}
