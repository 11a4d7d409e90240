package lobby

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"math/bits"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/table"
)

// A version 1 store is a database of Badger 4.9.6, neither compressed nor encrypted, with
// each room under its code and nothing in the value log. This file reads it without opening
// it: Badger panics on a damaged file or deletes it, stops in silence at the first bad entry,
// and dies on a full disk. No release writes such a store now, so the layout cannot change.

var badgerFile = regexp.MustCompile(`^(\d+\.(sst|mem|vlog)|MANIFEST|KEYREGISTRY|DISCARD)$`)

const (
	keyBytes = codeLength + 8 // the code, then the complement of the write's version

	// The flags of an entry.
	metaDeleted = 0x01
	metaWrite   = 0x40 // part of a transaction
	metaCommit  = 0x80 // the end of one
)

// badgerWrite is one state of a room, or its closing.
type badgerWrite struct {
	version   uint64
	value     []byte
	deleted   bool
	unchecked bool // no checksum vouches for it
}

// badgerScan is what is left of a version 1 store.
type badgerScan struct {
	writes map[string][]badgerWrite // by code
	damage []error
	unread []error
}

func scanBadger(dir string, names []string) *badgerScan {
	scan := &badgerScan{writes: map[string][]badgerWrite{}}
	readers := map[string]func([]byte) bool{".sst": scan.sortedFile, ".mem": scan.log}
	for _, name := range names {
		read := readers[filepath.Ext(name)]
		if read == nil {
			continue
		}
		if contents, err := os.ReadFile(filepath.Join(dir, name)); err != nil {
			scan.unread = append(scan.unread, err)
		} else if !read(contents) {
			scan.damage = append(scan.damage, fmt.Errorf("%s is damaged or cut short", name))
		}
	}
	scan.checkManifest(dir, names)
	return scan
}

// checkManifest looks for files that have gone. Reading the others needs no manifest.
func (scan *badgerScan) checkManifest(dir string, names []string) {
	var manifest badger.Manifest
	file, err := os.Open(filepath.Join(dir, badger.ManifestFilename))
	if err == nil {
		defer file.Close()
		manifest, _, err = badger.ReplayManifestFile(file, 0, badger.Options{})
	}
	if err != nil {
		scan.damage = append(scan.damage, fmt.Errorf("%s is damaged or missing", badger.ManifestFilename))
	}
	for _, id := range slices.Sorted(maps.Keys(manifest.Tables)) {
		if name := table.IDToFilename(id); !slices.Contains(names, name) {
			scan.damage = append(scan.damage, fmt.Errorf("%s is missing", name))
		}
	}
}

func (scan *badgerScan) add(key []byte, meta byte, value []byte, checked bool) {
	if len(key) == keyBytes && isCode(string(key[:codeLength])) {
		code, version := string(key[:codeLength]), ^binary.BigEndian.Uint64(key[codeLength:])
		scan.writes[code] = append(scan.writes[code], badgerWrite{version, value, meta&metaDeleted != 0, !checked})
	}
}

// log reads a .mem file, which a server leaves if it is killed, and reports whether it was
// whole. It has a header, entries, and then zeros.
func (scan *badgerScan) log(contents []byte) (whole bool) {
	const headerBytes = 20
	used := len(bytes.TrimRight(contents, "\x00"))
	whole = len(contents) > max(used, headerBytes)+crc32.Size
	for at, end := headerBytes, headerBytes; end < used; at++ {
		entry, ok := parseLogEntry(contents[min(at, used):])
		if ok = ok && entry.sound; !ok && at < used {
			continue
		}
		if gap := contents[end:at]; len(gap) > 0 {
			whole = false
			if len(gap) > crc32.Size {
				mend(gap[:len(gap)-crc32.Size], binary.BigEndian.Uint32(gap[len(gap)-crc32.Size:]))
			}
			broken, _ := parseLogEntry(gap)
			scan.add(broken.key, broken.meta, broken.value, broken.sound)
		}
		scan.add(entry.key, entry.meta, entry.value, true)
		end = at + entry.size
		at = end - 1
	}
	return whole
}

type logEntry struct {
	meta       byte
	key, value []byte // no value if it is cut short
	size       int
	sound      bool
}

// parseLogEntry reads what is at the start of data, if it has the shape of an entry:
//
//	meta, 0, len(key), len(value) as a varint, 0, key, value, CRC-32C of all that
func parseLogEntry(data []byte) (entry logEntry, ok bool) {
	if len(data) < 4 || (data[0]&^metaDeleted != metaWrite && data[0] != metaCommit) || data[1] != 0 {
		return entry, false
	}
	valueBytes, n := binary.Uvarint(data[3:])
	keyAt := 3 + n + 1
	valueAt := keyAt + int(data[2])
	if n <= 0 || valueBytes > maxFileBytes || valueAt > len(data) {
		return entry, false
	}
	entry = logEntry{meta: data[0], key: data[keyAt:valueAt]}
	sumAt := valueAt + int(valueBytes)
	if sumAt <= len(data) {
		entry.value = data[valueAt:sumAt]
	}
	if entry.size = sumAt + crc32.Size; entry.size <= len(data) {
		entry.sound = crc32.Checksum(data[:sumAt], castagnoli) == binary.BigEndian.Uint32(data[sumAt:])
	}
	return entry, true
}

// sortedFile reads a .sst file, and reports whether it was whole. It has blocks and then an
// index, and each ends with a trailer. Blocks are found by their trailers, since the index is
// the first thing to go when a file is cut short.
func (scan *badgerScan) sortedFile(contents []byte) (whole bool) {
	start, damaged, indexed := 0, false, false
	for at := 0; at < len(contents); at++ {
		count, sum, size := parseTrailer(contents[at:])
		if size == 0 {
			continue
		}
		// The index's checksum leaves out the count, which there is the index's length.
		indexed = count == at-start && crc32.Checksum(contents[start:at], castagnoli) == sum
		if block := contents[start : at+4]; !indexed {
			sound := crc32.Checksum(block, castagnoli) == sum
			damaged = damaged || !sound
			scan.block(block, sound || mend(block, sum))
		}
		start = at + size
		at = start - 1
	}
	scan.block(contents[start:], false)
	return indexed && !damaged && start == len(contents)
}

// parseTrailer reads what is at the start of data, or gives size 0 if it is not this:
//
//	count in 4 bytes, 0x10, CRC-32C as a varint, the length of those two in 4 bytes
func parseTrailer(data []byte) (count int, sum uint32, size int) {
	if len(data) < 5 || data[0] != 0 || data[4] != 0x10 {
		return 0, 0, 0
	}
	wide, n := binary.Uvarint(data[5:])
	count, size = int(binary.BigEndian.Uint32(data)), 5+n+4
	if count == 0 || n <= 0 || size > len(data) || binary.BigEndian.Uint32(data[5+n:]) != uint32(1+n) {
		return 0, 0, 0
	}
	return count, uint32(wide), size
}

// block takes from data all that has the shape of a block's entry:
//
//	shared and own in 2 bytes each, the key's last own bytes, meta, 0, 0, value
//
// The shared bytes are those of the block's first key. A value is JSON, and so ends at the
// first control character.
func (scan *badgerScan) block(data []byte, checked bool) {
	var firstKey []byte
	for len(data) >= 4 {
		shared, own := int(binary.LittleEndian.Uint16(data)), int(binary.LittleEndian.Uint16(data[2:]))
		valueAt := 4 + own + 3
		if shared+own != keyBytes || valueAt > len(data) ||
			data[4+own]&^metaDeleted != metaWrite || data[valueAt-2] != 0 || data[valueAt-1] != 0 {
			data, firstKey = data[1:], nil // what follows may be another block's
			continue
		}
		end := valueAt
		for end < len(data) && data[end] >= ' ' {
			end++
		}
		if firstKey == nil && shared == 0 {
			firstKey = data[4 : 4+own]
		}
		if firstKey != nil {
			scan.add(slices.Concat(firstKey[:shared], data[4:4+own]), data[4+own], data[valueAt:end], checked)
		}
		data = data[end:]
	}
}

// mend undoes one flipped bit, in data or in its CRC-32C, and reports whether that was all
// that was wrong. Without it, one bit would cast doubt on every room in a block.
func mend(data []byte, sum uint32) bool {
	difference := crc32.Checksum(data, castagnoli) ^ sum
	// The last bit changes the sum by the polynomial, and each earlier one by a step more.
	effect := uint32(crc32.Castagnoli)
	for bit := 8*len(data) - 1; bit >= 0; bit-- {
		if effect == difference {
			data[bit/8] ^= 1 << (bit % 8)
			return true
		}
		effect = effect>>1 ^ crc32.Castagnoli*(effect&1)
	}
	return bits.OnesCount32(difference) <= 1
}
