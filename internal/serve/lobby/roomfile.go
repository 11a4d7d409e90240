package lobby

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strconv"

	"github.com/senet/senet/internal/base/files"
)

// pageSize is the least size of half a file, so that no write touches both halves' pages.
const pageSize = 4 << 10

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// roomFile keeps one room twice over. Each half of the file is a line, then newlines up to
// a power of two:
//
//	CHECKSUM SAVES VALUE
//
// SAVES counts from 1, to tell which line is the later. CHECKSUM is the CRC-32C, in hex, of
// the room's code and the rest of the line.
//
// A save overwrites the halves in turn and syncs in between, so a power cut tears one at
// most, and at rest either can stand in for the other. Renaming a new file into place would
// cost several times as much, and need free space for every move.
type roomFile struct {
	path, code string

	saves   uint64 // 0 until the room has been stored
	half    int    // in bytes; 0 if the next save must make the file anew
	stale   int    // the half that may not have reached the disk, and so is overwritten first
	settled bool   // the other half is known to have reached it
}

// save returns once value is on the disk. If it fails, the last value is still there.
func (f *roomFile) save(value []byte) error {
	line := f.line(f.saves+1, value)
	write := f.overwrite
	if halfFor(line) > f.half {
		write = f.replace
	}
	if err := write(line); err != nil {
		f.half = 0
		return err
	}
	f.saves++
	return nil
}

func (f *roomFile) replace(line []byte) error {
	f.half, f.settled = halfFor(line), true
	return files.Replace(f.path, f.path+draftSuffix, 0o600, func(w io.Writer) error {
		_, err := w.Write(bytes.Repeat(padded(line, f.half), 2))
		return err
	})
}

func (f *roomFile) overwrite(line []byte) error {
	file, err := os.OpenFile(f.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	if !f.settled {
		if err := syncData(file); err != nil {
			return err
		}
		f.settled = true
	}
	half := padded(line, f.half)
	if _, err := file.WriteAt(half, int64(f.stale*f.half)); err != nil {
		return err
	}
	if err := syncData(file); err != nil {
		return err
	}
	f.stale ^= 1
	// The value is safe by now, and a half that this fails to write is the next to be written.
	_, _ = file.WriteAt(half, int64(f.stale*f.half))
	return nil
}

// parse returns the latest sound value in the file's contents, or nil, and readies f to
// save the next. Halves that differ are no damage: a kill can come between the two writes.
func (f *roomFile) parse(contents []byte) (value []byte, damaged bool) {
	var sound [][]byte
	for line := range bytes.FieldsFuncSeq(contents, func(r rune) bool { return r == '\n' }) {
		fields := bytes.SplitN(line, []byte(" "), 3)
		if len(fields) < 3 {
			continue
		}
		saves, _ := strconv.ParseUint(string(fields[1]), 10, 64)
		if !bytes.Equal(line, f.line(saves, fields[2])) {
			continue
		}
		if sound = append(sound, line); saves > f.saves {
			value, f.saves, f.stale = fields[2], saves, len(sound)&1
		}
	}
	half := len(contents) / 2
	if len(sound) != 2 || half < max(halfFor(sound[0]), halfFor(sound[1])) ||
		!bytes.Equal(contents, append(padded(sound[0], half), padded(sound[1], half)...)) {
		return value, true
	}
	f.half = half
	return value, false
}

func (f *roomFile) line(saves uint64, value []byte) []byte {
	rest := fmt.Appendf(nil, " %d %s", saves, value)
	sum := crc32.Update(crc32.Checksum([]byte(f.code), castagnoli), castagnoli, rest)
	return fmt.Appendf(nil, "%08x%s", sum, rest)
}

// halfFor leaves two newlines at least, so that one bad byte cannot join the two lines.
func halfFor(line []byte) int {
	half := pageSize
	for half < len(line)+2 {
		half *= 2
	}
	return half
}

func padded(line []byte, size int) []byte {
	half := bytes.Repeat([]byte("\n"), size)
	copy(half, line)
	return half
}
