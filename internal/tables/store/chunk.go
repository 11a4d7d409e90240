package store

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/senet/senet/internal/simd/codeckernel"
	"github.com/senet/senet/internal/tables/index"
)

// A chunk is a run of rows, coded as residuals in groups of 16:
//
//	uint32      the size of the next field
//	bytes       each group's residuals, at the width of its largest
//	zstd frame  each group's width in bits, a byte each
//
// The residuals' own bits are noise, which zstd would spend time on and not shrink.

// ChunkCells is the most cells in a chunk, unless its eight rows are longer than that.
const ChunkCells = 12288

// ChunkShift returns the logarithm of the number of rows in each of a table's chunks:
// 8 to 512 rows, and within that as many as fit in ChunkCells.
func ChunkShift(t *index.Table) int { return min(max(bits.Len(uint(ChunkCells/t.Lanes))-1, 3), 9) }

// Chunks returns the number of chunks in a part. The last may be short.
func Chunks(part index.Part) int { return int((part.Rows()-1)>>ChunkShift(part.Table)) + 1 }

// chunkRows returns a chunk's first row, counted from its part's, and its length.
func chunkRows(part index.Part, chunk int) (first, rows int) {
	shift := ChunkShift(part.Table)
	return chunk << shift, min(1<<shift, int(part.Rows())-chunk<<shift)
}

// codec is the working space for coding one chunk at a time.
type codec struct {
	predictions []codeckernel.Prediction
	residuals   []uint16
	widths      []byte
	stored      []byte
	batch       batch
	encoder     *zstd.Encoder
	decoder     *zstd.Decoder
}

var codecs = sync.Pool{New: func() any { return new(codec) }}

// prepare sizes the working space for a chunk, and chooses each row's prediction.
//
// Moving one piece a place forward changes a value by much the same amount whether
// or not another piece has moved. So a row is predicted from the three rows where
// one, the other and both of two pieces have stepped forward: the foremost that can,
// and the rearmost that keeps all three in the chunk.
func (c *codec) prepare(part index.Part, chunk int) {
	table := part.Table
	first, rows := chunkRows(part, chunk)
	groups := (rows*table.Lanes + codeckernel.Group - 1) / codeckernel.Group
	c.widths = slices.Grow(c.widths[:0], groups)[:groups]
	c.residuals = slices.Grow(c.residuals[:0], groups*codeckernel.Group)[:groups*codeckernel.Group]
	c.predictions = c.predictions[:0]
	places := table.Places(table.Occupied(part.First + int64(first)))
	for row := int64(1); row < int64(rows); row++ {
		places = index.NextPlaces(places)
		var near, far int64
		for free := places &^ (places<<1 | 1); free != 0; free &= free - 1 {
			step := index.StepRows(places, bits.TrailingZeros32(free))
			if near+step > row {
				break
			}
			if near == 0 {
				near = step
			} else {
				far = step
			}
		}
		p := codeckernel.Prediction{A: uint32(near), B: uint32(far), C: uint32(near + far)}
		if far == 0 { // one earlier row alone
			p.A = max(p.A, 1)
			p.B, p.C = p.A, p.A
		}
		c.predictions = append(c.predictions, p)
	}
}

// encode appends a chunk, given the cells from its first row on.
func (c *codec) encode(out []byte, part index.Part, chunk int, cells []uint16, stride int) []byte {
	c.prepare(part, chunk)
	clear(c.residuals[len(c.residuals)-codeckernel.Group:])
	codeckernel.Subtract(c.residuals, cells, stride, part.Table.Lanes, c.predictions)
	out = slices.Grow(out, 4+2*len(c.residuals))
	size := codeckernel.Pack(out[len(out)+4:cap(out)], c.widths, c.residuals)
	out = binary.LittleEndian.AppendUint32(out, uint32(size))
	return c.compress(out[:len(out)+size], c.widths)
}

// decode is the inverse of encode, and reports whether data is a chunk of the right
// shape. Its capacity must exceed its length by codeckernel.UnpackSlack.
func (c *codec) decode(data []byte, part index.Part, chunk int, cells []uint16, stride int) bool {
	if len(data) < 4 || int64(binary.LittleEndian.Uint32(data)) > int64(len(data)-4) {
		return false
	}
	end := 4 + int(binary.LittleEndian.Uint32(data))
	c.prepare(part, chunk)
	if !c.expand(c.widths, data[end:]) || !codeckernel.Unpack(c.residuals, c.widths, data[4:end]) {
		return false
	}
	codeckernel.Restore(cells, c.residuals, stride, part.Table.Lanes, c.predictions)
	return true
}

// compress appends data as a zstd frame. Building entropy tables for each chunk would
// save 2% of the disk, and make encoding a third slower.
func (c *codec) compress(out, data []byte) []byte {
	if c.encoder == nil {
		c.encoder, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithEncoderCRC(false), zstd.WithNoEntropyCompression(true)) // only bad options fail
	}
	return c.encoder.EncodeAll(data, out)
}

// expand reports whether a zstd frame holds just enough to fill data, and fills it.
func (c *codec) expand(data, frame []byte) bool {
	if c.decoder == nil {
		c.decoder, _ = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)) // only bad options fail
	}
	got, err := c.decoder.DecodeAll(frame, data[:0])
	return err == nil && len(got) == len(data) && copy(data, got) > 0
}
