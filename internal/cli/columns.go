package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Columns lines up rows whose cells are parted by tabs.
func Columns(rows []string) string {
	var padded, text strings.Builder
	table := tabwriter.NewWriter(&padded, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.Join(rows, "\n"))
	table.Flush()
	for line := range strings.Lines(padded.String()) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String()
}
