package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/senet/senet/internal/files"
)

// Console is a command's streams. Results go to Out; progress, questions and
// warnings to Err.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	program  string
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

// input is a file whose Read gives up when a context ends, as it must for Ctrl-C
// to stop a command that is waiting for a line.
type input struct {
	ctx    context.Context
	file   *os.File
	buffer []byte // not the caller's, which an abandoned read would write to later
}

func interruptible(ctx context.Context, file *os.File) io.Reader {
	return &input{ctx, file, make([]byte, 32<<10)}
}

func (in *input) Fd() uintptr { return in.file.Fd() }

func (in *input) Read(p []byte) (int, error) {
	if err := in.ctx.Err(); err != nil {
		return 0, err
	}
	var n int
	done, buffer := make(chan error, 1), in.buffer[:min(len(p), len(in.buffer))]
	go func() {
		var err error
		n, err = in.file.Read(buffer)
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, buffer[:n]), err
	case <-in.ctx.Done():
		return 0, in.ctx.Err()
	}
}
