package store

import (
	"cmp"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/senet/senet/internal/base/checksummed"
)

// What Badger 4.9.6 does with damage decides what is checked:
//
//   - It panics on a short .sst, says "key not found" for a flipped bit in one, and deletes it after a
//     short MANIFEST. So every file's size is checked before opening, and the checksum of all but the logs.
//   - It acts on any .sst, .vlog or .mem file that it finds. So one that the manifest lacks is damage.
//   - It gives an empty value and no error from a damaged log. So each chunk has a checksum of its own.

// check compares a part's directory with its manifest. Unless thorough, it does not read
// the value logs, which are nearly all of the bytes and whose chunks have their own checksums.
func (f folder) check(part string, thorough bool) (manifest, error) {
	m, _, err := f.readManifest(part)
	if err != nil {
		return m, err
	}
	for _, want := range m.Files {
		check := want.checkWhole
		if isValueLog(want.Name) && !thorough {
			check = want.checkSize
		}
		if err := check(f.path(part)); err != nil {
			return m, err
		}
	}
	entries, err := os.ReadDir(f.path(part))
	for _, entry := range entries {
		if slices.ContainsFunc(m.Files, func(file fileSum) bool { return file.Name == entry.Name() }) {
			continue
		}
		if stray, err := altersValues(f.path(part), entry.Name()); stray || err != nil {
			return m, cmp.Or(err, damagef("%q does not belong", entry.Name()))
		}
	}
	return m, err
}

func (f folder) checkFiles(part string) error {
	return f.read(part, func() error {
		_, err := f.check(part, true)
		return err
	})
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

func sumFile(dir, name string) (fileSum, error) {
	file, err := openFile(dir, name)
	if err != nil {
		return fileSum{}, err
	}
	defer file.Close()
	hash := crc32.New(checksummed.CRC32C)
	size, err := io.Copy(hash, file)
	return fileSum{name, size, hash.Sum32()}, err
}

// openFile opens one of a part's files. It is damage that there is none, but not that
// the system fails to reach it.
func openFile(dir, name string) (*os.File, error) {
	path := filepath.Join(dir, name)
	if info, err := os.Stat(path); leadsNowhere(err) || err == nil && !info.Mode().IsRegular() {
		return nil, damagef("%s is %v", name, cmp.Or(dangling(path), damagef("missing")))
	}
	return os.Open(path)
}
