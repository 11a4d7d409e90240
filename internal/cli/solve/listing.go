package solve

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/tables/store"
)

// line is one line of a listing. It marshals to JSON, and gives its cells for people.
type line interface{ cells() []string }

// list prints lines as JSON, or in columns under a header with a total below.
func list[L line](con *cli.Console, c *Command, lines []L, header, total string) error {
	if c.JSON {
		return writeJSON(con, lines)
	}
	rows := []string{header}
	for _, l := range lines {
		rows = append(rows, strings.Join(l.cells(), "\t"))
	}
	_, err := fmt.Fprintln(con.Out, cli.Columns(rows)+total)
	return err
}

func writeJSON[L any](con *cli.Console, lines []L) error {
	for _, l := range lines {
		if err := con.JSON(l); err != nil {
			return err
		}
	}
	return nil
}

// sayEmpty is for a listing with no lines, unless an error left it so. JSON has nothing to say,
// and keeps its stream clean.
func (c *Command) sayEmpty(con *cli.Console, cause error) error {
	if cause != nil {
		return cause
	}
	text := fmt.Sprintf("%s holds no tables", c.DB)
	if len(c.Rules) > 0 {
		text += " for those rules"
	}
	text += "; `solve` builds some"
	if vacancy := store.Survey(c.DB); vacancy != nil && vacancy.Likely != "" {
		text = vacancy.Error()
	}
	if c.JSON {
		con.Warnf("%s", text)
		return nil
	}
	_, err := fmt.Fprintln(con.Out, text)
	return err
}

func diskSize(bytes int64) string   { return humanize.Bytes(uint64(bytes)) }
func memorySize(bytes int64) string { return humanize.IBytes(uint64(bytes)) }
