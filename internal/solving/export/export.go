// Package export writes a solved table for other programs: as a sheet with each
// position's value and best moves, or as raw values. It also writes samples of decisions
// from perfect play. It streams, in bounded memory.
package export

import (
	"io"

	"github.com/klauspost/compress/zstd"

	"github.com/senet/senet/senet"
)

// Format is a kind of file, named as its extension is.
type Format string

// The formats.
const (
	CSV     Format = "csv"
	JSONL   Format = "jsonl"
	Parquet Format = "parquet"
	Raw     Format = "raw"
)

// Output says how to write a table.
type Output struct {
	Format     Format
	Compressed bool   // the whole file, by zstd
	Origin     Origin // for the metadata of Parquet
}

// write hands fill a writer that compresses if it should.
func (o Output) write(w io.Writer, fill func(io.Writer) error) error {
	if !o.Compressed {
		return fill(w)
	}
	compressor, err := zstd.NewWriter(w, zstd.WithEncoderConcurrency(1))
	if err != nil {
		return err
	}
	// After a failure the frame is left unfinished, so that no reader takes it for whole.
	if err := fill(compressor); err != nil {
		return err
	}
	return compressor.Close()
}

// row is a line of a sheet.
type row struct {
	position string
	win      float64
	best     []senet.Square // Senet: the square to move from, by throw; 0 for a pass
	odds     [][]float64    // Mehen: the odds of each number, to hide and to guess
}

// columns names what follows position and win.
type columns struct{ best, odds []string }

// sheet writes rows in one format.
type sheet interface {
	write(rows []row) error
	finish() error
}

func newSheet(w io.Writer, out Output, c columns) sheet {
	switch out.Format {
	case JSONL:
		return &jsonSheet{w: w, columns: c}
	case Parquet:
		return newParquetSheet(w, out, c)
	}
	return newCSVSheet(w, c)
}
