package store

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/simd/codeckernel"
)

// A value in Badger is a checksum followed by a chunk.
const checksumSize = 4

// owner is the checksum of a part's rules, name and solver version.
type owner uint32

func (m manifest) owner() owner {
	return owner(crc32.Checksum(fmt.Appendf(nil, "%d/%s/%d/", m.Fingerprint, m.Part, m.SolverVersion), checksummed.CRC32C))
}

// checksum covers the key and the owner too, so that a sound chunk in the wrong place fails.
func (o owner) checksum(number int, chunk []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(o), checksummed.CRC32C, chunkKey(number)), checksummed.CRC32C, chunk)
}

// volume is a published part, open for reading its numbered chunks.
type volume struct {
	owner
	values values
}

// open checks a part of so many chunks against its manifest, and opens it.
func (f folder) open(part string, chunks int) (v volume, err error) {
	err = f.read(part, func() error {
		m, err := f.check(part, false)
		if err != nil {
			return err
		}
		v.owner = m.owner()
		v.values, err = openValues(f.path(part), m.Files, chunks)
		return err
	})
	return v, err
}

// get returns a chunk that has passed its checksum, with the spare capacity that
// decoding needs. It lies in *buffer, which grows to fit.
func (v volume) get(chunk int, buffer *[]byte) ([]byte, error) {
	value, err := v.values.get(chunk, buffer, codeckernel.UnpackSlack)
	if err != nil {
		return nil, err
	}
	if len(value) < checksumSize || binary.LittleEndian.Uint32(value) != v.checksum(chunk, value[checksumSize:]) {
		return nil, damagef("chunk %d fails its checksum", chunk)
	}
	return value[checksumSize:], nil
}

func (v volume) close() { v.values.close() }

// writer puts numbered chunks into a draft. It is safe for concurrent use.
type writer struct {
	owner
	values *valueWriter
}

// put stores the chunks numbered from first up to end, each of which encode appends to out.
func (w writer) put(c *codec, first, end int, encode func(out []byte, chunk int) []byte) error {
	c.batch.reset(first)
	for chunk := first; chunk < end; chunk++ {
		c.stored = encode(append(c.stored[:0], make([]byte, checksumSize)...), chunk)
		binary.LittleEndian.PutUint32(c.stored, w.checksum(chunk, c.stored[checksumSize:]))
		c.batch.add(c.stored)
	}
	return w.values.put(&c.batch)
}
