package store

import (
	"cmp"
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/senet/senet/internal/tables/index"
)

// batchChunks is how many chunks a thread takes at a time: few enough that their
// bytes stay in the processor's cache on the way into the log.
const batchChunks = 32

// inBatches shares out a part's chunks among threads, each with a codec of its own.
func inBatches(ctx context.Context, part index.Part, threads int, do func(c *codec, first, end int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	chunks := Chunks(part)
	var taken atomic.Int64
	for range min(max(threads, 1), chunks/batchChunks+1) {
		group.Go(func() error {
			c := codecs.Get().(*codec)
			defer codecs.Put(c)
			for ctx.Err() == nil {
				first := int(taken.Add(batchChunks)) - batchChunks
				if first >= chunks {
					return nil
				}
				if err := do(c, first, min(first+batchChunks, chunks)); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// Write stores the claimed part, whose row i is cells[i*stride:][:Lanes]. The part
// appears whole and synced to disk, or not at all. One that is there already stays until then.
func (c *Claim) Write(ctx context.Context, cells []uint16, stride, threads int, meta Meta) error {
	shift := ChunkShift(c.claimed.Table)
	return c.write(meta, Chunks(c.claimed), func(w writer) error {
		return inBatches(ctx, c.claimed, threads, func(codec *codec, first, end int) error {
			return w.put(codec, first, end, func(out []byte, chunk int) []byte {
				return codec.encode(out, c.claimed, chunk, cells[chunk<<shift*stride:], stride)
			})
		})
	})
}

// Read fills cells with a whole part, laid out as for Write. It leaves the padding alone.
func (db *DB) Read(ctx context.Context, part index.Part, cells []uint16, stride, threads int) error {
	r, err := db.OpenPart(part)
	if err != nil {
		return err
	}
	defer r.Close()
	shift := ChunkShift(part.Table)
	return inBatches(ctx, part, threads, func(c *codec, first, end int) error {
		for chunk := first; chunk < end; chunk++ {
			if err := r.read(c, chunk, cells[chunk<<shift*stride:], stride); err != nil {
				return err
			}
		}
		return nil
	})
}

// Reader reads the chunks of one part. It is safe for concurrent use until Close.
type Reader struct {
	db     *DB
	part   index.Part
	chunks volume
}

// OpenPart checks a part against its manifest and opens it. The errors of the part
// and of its Reader name the table, and may match ErrMissing or ErrDamaged.
func (db *DB) OpenPart(part index.Part) (*Reader, error) {
	chunks, err := db.open(part.ID(), Chunks(part))
	if err != nil {
		return nil, err
	}
	return &Reader{db, part, chunks}, nil
}

// Chunk decodes a chunk into cells, which has room for its rows with no padding.
func (r *Reader) Chunk(chunk int, cells []uint16) error {
	c := codecs.Get().(*codec)
	defer codecs.Put(c)
	return r.read(c, chunk, cells, r.part.Table.Lanes)
}

func (r *Reader) read(c *codec, chunk int, cells []uint16, stride int) error {
	data, err := r.chunks.get(chunk, &c.stored)
	if err != nil {
		return r.db.explain(r.part.ID(), err)
	}
	if !c.decode(data, r.part, chunk, cells, stride) {
		return r.db.explain(r.part.ID(), damagef("chunk %d does not decode", chunk))
	}
	return nil
}

// Close releases the part's files.
func (r *Reader) Close() { r.chunks.close() }

// Scan calls visit with the cells of each chunk of a part in turn: whole rows with no
// padding. The cells are valid during the call.
func (db *DB) Scan(ctx context.Context, part index.Part, visit func(cells []uint16)) error {
	r, err := db.OpenPart(part)
	if err != nil {
		return err
	}
	defer r.Close()
	lanes := part.Table.Lanes
	cells := make([]uint16, lanes<<ChunkShift(part.Table))
	for chunk := range Chunks(part) {
		if err := cmp.Or(ctx.Err(), r.Chunk(chunk, cells)); err != nil {
			return err
		}
		_, rows := chunkRows(part, chunk)
		visit(cells[:rows*lanes])
	}
	return nil
}

// CheckFiles compares every byte of a part's files with the manifest's checksums.
func (db *DB) CheckFiles(part index.Part) error { return db.checkFiles(part.ID()) }
