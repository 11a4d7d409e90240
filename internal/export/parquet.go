package export

import (
	"fmt"
	"io"
	"reflect"

	"github.com/parquet-go/parquet-go"
)

// rowGroup is how many rows the Parquet writer holds in memory.
const rowGroup = 1 << 19

type parquetSheet struct {
	writer *parquet.GenericWriter[any]
	values parquet.Row
}

func newParquetSheet(w io.Writer, c columns) *parquetSheet {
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
	return &parquetSheet{writer: parquet.NewGenericWriter[any](w, schema, parquet.Compression(&parquet.Zstd), parquet.MaxRowsPerRowGroup(rowGroup))}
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
