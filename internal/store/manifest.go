package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/senet/senet/internal/sealed"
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

// seal follows a line of JSON with a line that holds its checksum.
func seal(line []byte) []byte {
	return fmt.Appendf(nil, "%s\n%08x\n", line, crc32.Checksum(line, sealed.CRC32C))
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
	if err != nil || m.Format != FormatVersion {
		return m, damagef("%s is not a manifest", manifestName)
	}
	return m, nil
}

// readManifest returns a part's manifest, if it is that part's, and its size.
func (f folder) readManifest(part string) (m manifest, size int64, err error) {
	file, err := openFile(f.path(part), manifestName)
	if err != nil {
		return m, 0, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxManifest))
	if err != nil {
		return m, 0, err
	}
	if m, err = parseManifest(data); err != nil {
		return m, 0, err
	}
	if m.Fingerprint != f.fingerprint || m.Part != part {
		return m, 0, damagef("the files are those of part %s under the rules %s", m.Part, m.Rules)
	}
	return m, int64(len(data)), nil
}

// openFile opens one of a part's files. Any failure but a lack of permission or of
// resources is damage.
func openFile(dir, name string) (*os.File, error) {
	path := filepath.Join(dir, name)
	if info, err := os.Stat(path); !errors.Is(err, fs.ErrPermission) && (err != nil || !info.Mode().IsRegular()) {
		return nil, damagef("%s is missing", name)
	}
	return os.Open(path)
}

// write lists the files in dir, gives them the permissions that the umask allows,
// and adds the manifest.
func (m manifest) write(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	out, err := os.Create(filepath.Join(dir, manifestName))
	if err != nil {
		return err
	}
	defer out.Close()
	own, err := out.Stat()
	if err != nil {
		return err
	}
	for _, entry := range entries {
		sum, err := sumFile(dir, entry.Name())
		if err != nil {
			return err
		}
		m.Files = append(m.Files, sum)
		_ = os.Chmod(filepath.Join(dir, entry.Name()), own.Mode()) // some file systems have no modes
	}
	line, err := json.Marshal(m)
	if err != nil {
		return err
	}
	if _, err := out.Write(seal(line)); err != nil {
		return err
	}
	return out.Sync()
}

func sumFile(dir, name string) (fileSum, error) {
	file, err := openFile(dir, name)
	if err != nil {
		return fileSum{}, err
	}
	defer file.Close()
	hash := crc32.New(sealed.CRC32C)
	size, err := io.Copy(hash, file)
	return fileSum{name, size, hash.Sum32()}, err
}

// check compares a part's directory with its manifest. Unless thorough, it does not read
// the value logs, which are nearly all of the bytes and whose chunks have their own checksums.
func (f folder) check(part string, thorough bool) (manifest, error) {
	m, _, err := f.readManifest(part)
	if err != nil {
		return m, err
	}
	for _, want := range m.Files {
		check := want.checkWhole
		if filepath.Ext(want.Name) == valueLogExt && !thorough {
			check = want.checkSize
		}
		if err := check(f.path(part)); err != nil {
			return m, err
		}
	}
	entries, err := os.ReadDir(f.path(part))
	for _, entry := range entries {
		listed := slices.ContainsFunc(m.Files, func(file fileSum) bool { return file.Name == entry.Name() })
		if !listed && slices.Contains(badgerExts, filepath.Ext(entry.Name())) {
			return m, damagef("%q does not belong", entry.Name())
		}
	}
	return m, err
}

func (f folder) checkFiles(part string) error {
	if _, err := f.check(part, true); err != nil {
		return f.explain(part, err)
	}
	return nil
}

func (want fileSum) checkWhole(dir string) error {
	got, err := sumFile(dir, want.Name)
	switch {
	case err != nil || got == want:
		return err
	case got.Size != want.Size:
		return want.wrongSize(got.Size)
	}
	return damagef("%s fails its checksum", want.Name)
}

func (want fileSum) checkSize(dir string) error {
	file, err := openFile(dir, want.Name)
	if err != nil {
		return err
	}
	defer file.Close()
	if size, err := file.Seek(0, io.SeekEnd); err != nil || size != want.Size {
		return cmp.Or(err, want.wrongSize(size))
	}
	return nil
}

func (want fileSum) wrongSize(size int64) error {
	return damagef("%s has %d bytes, not %d", want.Name, size, want.Size)
}
