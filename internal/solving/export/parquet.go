package export

import (
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/parquet-go/parquet-go"
)

// rowGroup is how many rows the Parquet writer holds in memory.
const rowGroup = 1 << 19

// Origin says where a file's values come from.
type Origin struct {
	Rules, Table   string
	SolverVersions []int // several, if the parts are not all from one
	StatedError    float64
	Seed           *uint64 // of a sample
}

func (o Output) parquetOptions(rowsInGroup int64) []parquet.WriterOption {
	options := []parquet.WriterOption{
		parquet.Compression(&parquet.Zstd), parquet.MaxRowsPerRowGroup(rowsInGroup),
		parquet.KeyValueMetadata("rules", o.Origin.Rules),
		parquet.KeyValueMetadata("table", o.Origin.Table),
		parquet.KeyValueMetadata("solver_version", strings.Trim(fmt.Sprint(o.Origin.SolverVersions), "[]")),
		parquet.KeyValueMetadata("stated_error", fmt.Sprint(o.Origin.StatedError)),
	}
	if o.Origin.Seed != nil {
		options = append(options, parquet.KeyValueMetadata("seed", fmt.Sprint(*o.Origin.Seed)))
	}
	return options
}

type parquetSheet struct {
	writer *parquet.GenericWriter[any]
	values parquet.Row
}

func newParquetSheet(w io.Writer, out Output, c columns) *parquetSheet {
	// A schema keeps its columns in order only if it comes from a struct.
	var fields []reflect.StructField
	add := func(kind reflect.Type, options string, names ...string) {
		for _, name := range names {
			tag := reflect.StructTag(fmt.Sprintf(`parquet:"%s%s"`, name, options))
			fields = append(fields, reflect.StructField{Name: "F" + name, Type: kind, Tag: tag})
		}
	}
	add(reflect.TypeFor[string](), "", "position")
	add(reflect.TypeFor[float64](), "", "win")
	add(reflect.TypeFor[int32](), ",optional,dict", c.best...)
	add(reflect.TypeFor[[]float64](), ",list", c.odds...)
	schema := parquet.NewSchema("senet", parquet.SchemaOf(reflect.New(reflect.StructOf(fields)).Interface()))
	return &parquetSheet{writer: parquet.NewGenericWriter[any](w, append(out.parquetOptions(rowGroup), schema)...)}
}

func (s *parquetSheet) write(rows []row) error {
	const first = 2 // the column after position and win
	batch := make([]parquet.Row, len(rows))
	values := s.values[:0]
	for i, r := range rows {
		start := len(values)
		values = append(values, parquet.ByteArrayValue([]byte(r.position)).Level(0, 0, 0), parquet.DoubleValue(r.win).Level(0, 0, 1))
		for column, square := range r.best {
			value := parquet.NullValue().Level(0, 0, first+column)
			if square != 0 {
				value = parquet.Int32Value(int32(square)).Level(0, 1, first+column)
			}
			values = append(values, value)
		}
		for column, odds := range r.odds {
			for j, x := range odds {
				values = append(values, parquet.DoubleValue(x).Level(min(j, 1), 1, first+column))
			}
		}
		batch[i] = values[start:]
	}
	s.values = values
	_, err := s.writer.WriteRows(batch)
	return err
}

func (s *parquetSheet) finish() error { return s.writer.Close() }
