package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"

	"golang.org/x/term"

	"github.com/senet/senet/internal/base/files"
)

// Console is a command's streams. Results go to Out; progress, questions and
// warnings to Err.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	program  string
	reports  atomic.Int32 // of progress, that are open
}

// Warnf writes one line to Err, after the program's name.
func (c *Console) Warnf(format string, args ...any) {
	fmt.Fprintf(c.Err, "%s: %s\n", c.program, files.Printable(fmt.Sprintf(format, args...)))
}

// JSON writes a value to Out as one line.
func (c *Console) JSON(value any) error {
	encoder := json.NewEncoder(c.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Colour reports whether Out is a terminal whose user has not turned colour off.
func (c *Console) Colour() bool { return os.Getenv("NO_COLOR") == "" && takesEscapes(c.Out) }

// Interactive reports whether a person is typing at In.
func (c *Console) Interactive() bool { return isTerminal(c.In) }

// Confirm asks a question and reports whether a person answered yes. It is false
// at once if In is no terminal.
func (c *Console) Confirm(question string) bool {
	if !c.Interactive() {
		return false
	}
	fmt.Fprintf(c.Err, "%s [y/N] ", question)
	var answer string
	_, err := fmt.Fscanln(c.In, &answer)
	return err == nil && (strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes"))
}

func takesEscapes(w io.Writer) bool { return isTerminal(w) && os.Getenv("TERM") != "dumb" }

func isTerminal(stream any) bool {
	file, ok := stream.(interface{ Fd() uintptr })
	return ok && term.IsTerminal(int(file.Fd()))
}
