// Package checksummed wraps the body of a small stored file in a signature, a format
// version and a checksum:
//
//	signature | version, uint32 | body | CRC-32C of all that, uint32
//
// Numbers are little-endian.
package checksummed

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"

	"github.com/senet/senet/internal/base/badinput"
)

// CRC32C is the table for the checksum of every stored format.
var CRC32C = crc32.MakeTable(crc32.Castagnoli)

// Format is a version of a kind of file.
type Format struct {
	Name     string // such as "network"; the signature is "senet network\n"
	Version  uint32
	MaxBytes int64
	// Oldest, unless it is 0, is an earlier version that Open takes too, with all since.
	Oldest uint32
}

const numberBytes = 4

func (f Format) signature() []byte { return []byte("senet " + f.Name + "\n") }

func checksum(data []byte) uint32 { return crc32.Checksum(data, CRC32C) }

// Signs reports whether a file begins as those of this kind do.
func (f Format) Signs(file []byte) bool { return bytes.HasPrefix(file, f.signature()) }

// Seal returns the file that holds body.
func (f Format) Seal(body []byte) []byte {
	file := append(binary.LittleEndian.AppendUint32(f.signature(), f.Version), body...)
	return binary.LittleEndian.AppendUint32(file, checksum(file))
}

// Open returns the body of a file. Its errors are bad input, and read on from the
// file's name: "is damaged …".
func (f Format) Open(file []byte) ([]byte, error) {
	if int64(len(file)) > f.MaxBytes {
		return nil, badinput.Errorf("is too large; the limit is %d MiB", f.MaxBytes>>20)
	}
	rest, ok := bytes.CutPrefix(file, f.signature())
	if !ok {
		return nil, badinput.Errorf("is not a %s from senet, or is damaged at its start", f.Name)
	}
	end := len(file) - numberBytes
	if len(rest) < 2*numberBytes || checksum(file[:end]) != binary.LittleEndian.Uint32(file[end:]) {
		return nil, Damaged("it fails its checksum")
	}
	if version := binary.LittleEndian.Uint32(rest); version < cmp.Or(f.Oldest, f.Version) || version > f.Version {
		return nil, badinput.Errorf("has format version %d, and this program reads version %d", version, f.Version)
	}
	return rest[numberBytes : len(rest)-numberBytes], nil
}

// VersionOf returns the version of a file that Open has taken.
func (f Format) VersionOf(file []byte) uint32 {
	return binary.LittleEndian.Uint32(file[len(f.signature()):])
}

// Damaged returns an error like Open's, for a body that makes no sense.
func Damaged(cause string) error { return badinput.Errorf("is damaged (%s)", cause) }

// Read passes the bytes of the file at path to decode, and puts the file's name in
// front of any error.
func (f Format) Read(path string, decode func(file []byte) error) error {
	file, fits, err := f.readAll(path)
	if err != nil {
		return badinput.Errorf("cannot read the %s: %w", f.Name, err)
	}
	if !fits {
		return badinput.Errorf("%q is too large for a %s; the limit is %d MiB", path, f.Name, f.MaxBytes>>20)
	}
	if err := decode(file); err != nil {
		return fmt.Errorf("%s %q %w", f.Name, path, err)
	}
	return nil
}

// readAll refuses a file by its size, unread. A pipe tells none, so that is read up to the limit.
func (f Format) readAll(path string) (data []byte, fits bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, false, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || info.Size() > f.MaxBytes {
		return nil, false, err
	}
	data, err = io.ReadAll(io.LimitReader(file, f.MaxBytes+1))
	return data, int64(len(data)) <= f.MaxBytes, err
}
