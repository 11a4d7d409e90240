package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
)

// tellingEndings are those from which people and programs expect a certain format.
var tellingEndings = strings.Fields(`
	txt csv tsv tab json jsonl json5 geojson xml yaml yml toml md tex rtf html xhtml mht mhtml prom pgn sgf ipynb
	xlsx xls xlsm xlsb xlt xltx ods fods numbers doc docx odt pages ppt pptx odp epub pdf ps eps xps
	svg svgz png jpg jpeg gif webp avif heic bmp tif tiff ico emf wmf mp4 webm
	parquet arrow feather ipc orc avro sql sqlite sqlite3 db duckdb dbf mdb accdb h5 hdf5 npy npz mat pkl pickle rds rdata sav dta
	raw book net onnx pt pth safetensors
	gz gzip zst zstd zip bz2 xz lz4 lzma br 7z rar tar tgz`)

// synonyms gives the usual ending of a format that has another.
var synonyms = map[string]string{"htm": "html", "ndjson": "jsonl", "pq": "parquet"}

// textFormats may go by the ending txt, as well as their own.
var textFormats = strings.Fields("csv json jsonl html svg prom")

// Gzip is the packing of files.Output.
var Gzip = []string{"gz"}

// Writable is what a command can put in a file. Each kind is named by its ending.
type Writable struct {
	Formats  []string // the usual one first
	Packings []string // the compressions that may follow a format's ending, the outermost first
}

// Check is Format for a command that has only one.
func (w Writable) Check(path string) error {
	_, err := w.Format(path, "")
	return err
}

// Format returns the format that a file's name promises, or the one asked for by --format,
// or "" if there is neither. It refuses a name that promises anything else.
func (w Writable) Format(path, asked string) (string, error) {
	format := strings.ToLower(asked)
	if format != "" && !slices.Contains(w.Formats, format) {
		return "", badinput.Errorf("unknown format %s: choose %s", usertext.Quote(asked), usertext.List(w.Formats))
	}
	name := path
	for _, packing := range w.Packings {
		if files.Ending(name) == packing {
			name = name[:strings.LastIndexByte(name, '.')]
		}
	}
	ending := files.Ending(name)
	promised := cmp.Or(synonyms[ending], ending)
	switch writable := slices.Contains(w.Formats, promised); {
	case writable && (format == "" || format == promised):
		return promised, nil
	case !writable && !slices.Contains(tellingEndings, promised),
		promised == "txt" && slices.Contains(textFormats, cmp.Or(format, w.Formats[0])):
		return format, nil
	case format != "":
		return "", badinput.Errorf("cannot write %s: --format %s does not make a .%s file; end the name in .%[2]s", path, format, ending)
	}
	return "", badinput.Errorf("cannot write %s: this makes no .%s file; end the name in %s", path, ending, w.endings())
}

func (w Writable) endings() string {
	dotted := func(endings []string) string { return usertext.List(strings.Fields("." + strings.Join(endings, " ."))) }
	if len(w.Packings) == 0 {
		return dotted(w.Formats)
	}
	return dotted(w.Formats) + ", and add " + dotted(w.Packings) + " to compress it"
}
