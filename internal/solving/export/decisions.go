package export

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/senet/senet/internal/text/chancetext"
	"github.com/senet/senet/senet"
)

// decision is a row of a sample. Every chance in it is the thrower's.
type decision struct {
	Position string   `json:"position" parquet:"position"`
	Throw    int32    `json:"throw" parquet:"throw,dict"`
	Moves    []option `json:"moves" parquet:"moves,list"` // best first
	Win      float64  `json:"win" parquet:"win"`          // before the throw
	Game     int64    `json:"game" parquet:"game,delta"`
}

// option is one of a decision's moves.
type option struct {
	Move  string  `json:"move" parquet:"move,dict"`
	Win   float64 `json:"win" parquet:"win"`
	After string  `json:"after" parquet:"after"`
	From  string  `json:"from" parquet:"from,dict"`
	To    string  `json:"to" parquet:"to,dict"`

	after senet.Position
}

// decisionSheet writes decisions in one format.
type decisionSheet struct {
	write  func([]decision) error
	finish func() error
}

// decisionGroup is how many decisions the Parquet writer holds in memory.
const decisionGroup = 1 << 17

func newDecisionSheet(w io.Writer, out Output) decisionSheet {
	switch out.Format {
	case Parquet:
		writer := parquet.NewGenericWriter[decision](w, out.parquetOptions(decisionGroup)...)
		return decisionSheet{func(game []decision) error {
			_, err := writer.Write(game)
			return err
		}, writer.Close}
	case JSONL:
		encoder := json.NewEncoder(w)
		return decisionSheet{each(func(d decision) error { return encoder.Encode(d) }), func() error { return nil }}
	}
	sheet := csvSheet{csv.NewWriter(w)}
	_ = sheet.Write([]string{"position", "throw", "moves", "after", "win", "game", "from", "to"}) // finish reports any error
	return decisionSheet{each(func(d decision) error { return sheet.Write(d.fields()) }), sheet.finish}
}

func each(write func(decision) error) func([]decision) error {
	return func(game []decision) error {
		for _, d := range game {
			if err := write(d); err != nil {
				return err
			}
		}
		return nil
	}
}

func (d decision) fields() []string {
	var moves, afters, froms, tos []string
	for _, o := range d.Moves {
		moves, afters = append(moves, o.Move+"="+chancetext.Fraction(o.Win)), append(afters, o.After)
		froms, tos = append(froms, o.From), append(tos, o.To)
	}
	return []string{
		d.Position, strconv.Itoa(int(d.Throw)), strings.Join(moves, " "), strings.Join(afters, "; "),
		chancetext.Fraction(d.Win), strconv.FormatInt(d.Game, 10), strings.Join(froms, "; "), strings.Join(tos, "; "),
	}
}
