package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/files"
)

// tellingEndings are those from which people and programs expect a certain format.
var tellingEndings = strings.Fields("csv tsv json jsonl parquet html pdf svg png jpg xlsx xls ods docx gz zst zip bz2 xz 7z tar tgz")

// Output writes the file that -o names, as files.Output does. format is what fill
// writes, such as "csv".
func (c *Console) Output(path, format string, fill func(io.Writer) error) error {
	c.CheckEnding(files.Unzipped(path), format)
	return files.Output(path, c.Out, fill)
}

// CheckEnding warns if a file's name promises another format than it is to hold. That
// is no error, since a script may count on the file as it is.
func (c *Console) CheckEnding(path, format string) {
	// JSON Lines often go by the name of JSON.
	if ending := files.Ending(path); slices.Contains(tellingEndings, ending) && !strings.HasPrefix(format, ending) {
		c.Warnf("%s will be in %s format, not %s as its name says", path, format, ending)
	}
}
