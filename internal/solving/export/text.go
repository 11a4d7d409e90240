package export

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
)

func appendNumber(text []byte, x float64) []byte { return strconv.AppendFloat(text, x, 'f', -1, 64) }

func appendNumbers(text []byte, list []float64, separator byte) []byte {
	for i, x := range list {
		if i > 0 {
			text = append(text, separator)
		}
		text = appendNumber(text, x)
	}
	return text
}

type csvSheet struct{ *csv.Writer }

func newCSVSheet(w io.Writer, c columns) csvSheet {
	s := csvSheet{csv.NewWriter(w)}
	_ = s.Write(slices.Concat([]string{"position", "win"}, c.best, c.odds)) // finish reports any error
	return s
}

func (s csvSheet) write(rows []row) error {
	var fields []string
	var text []byte
	for _, r := range rows {
		text = appendNumber(text[:0], r.win)
		fields = append(fields[:0], r.position, string(text))
		for _, square := range r.best {
			if square == 0 {
				fields = append(fields, "")
			} else {
				fields = append(fields, strconv.Itoa(int(square)))
			}
		}
		for _, odds := range r.odds {
			fields = append(fields, string(appendNumbers(text[:0], odds, ' ')))
		}
		if err := s.Write(fields); err != nil {
			return err
		}
	}
	return nil
}

func (s csvSheet) finish() error {
	s.Flush()
	return s.Error()
}

// jsonSheet writes its own text, since no name or position needs an escape and
// encoding/json would take most of the export's time.
type jsonSheet struct {
	w io.Writer
	columns
	text []byte
}

func (s *jsonSheet) write(rows []row) error {
	text := s.text[:0]
	key := func(name string) { text = append(append(append(text, `,"`...), name...), `":`...) }
	for _, r := range rows {
		text = append(append(append(text, `{"position":"`...), r.position...), '"')
		key("win")
		text = appendNumber(text, r.win)
		for i, square := range r.best {
			if key(s.best[i]); square == 0 {
				text = append(text, "null"...)
			} else {
				text = strconv.AppendInt(text, int64(square), 10)
			}
		}
		for i, odds := range r.odds {
			key(s.odds[i])
			text = append(appendNumbers(append(text, '['), odds, ','), ']')
		}
		text = append(text, "}\n"...)
	}
	s.text = text
	_, err := s.w.Write(text)
	return err
}

func (*jsonSheet) finish() error { return nil }
