package cli

import (
	"context"
	"fmt"
	"os"

	"golang.org/x/term"
)

// input is a file whose Read gives up when a context ends, as it must for Ctrl-C
// to stop a command that is waiting for a line.
type input struct {
	ctx    context.Context
	file   *os.File
	buffer []byte // not the caller's, which an abandoned read would write to later
	secret bool   // read whole lines from a terminal, without echo
}

func interruptible(ctx context.Context, file *os.File) *input {
	return &input{ctx: ctx, file: file, buffer: make([]byte, 32<<10)}
}

// Secretly runs read, during which a terminal does not show what is typed at In.
func (c *Console) Secretly(read func()) {
	if in, ok := c.In.(*input); ok {
		if before, err := term.GetState(int(in.Fd())); err == nil {
			in.secret = true
			defer func() {
				in.secret = false
				_ = term.Restore(int(in.Fd()), before) // an abandoned read leaves the echo off
				fmt.Fprintln(c.Out)
			}()
		}
	}
	read()
}

func (in *input) Fd() uintptr { return in.file.Fd() }

func (in *input) Stat() (os.FileInfo, error) { return in.file.Stat() }

func (in *input) Read(p []byte) (int, error) {
	if err := in.ctx.Err(); err != nil {
		return 0, err
	}
	var got []byte
	done, buffer, secret := make(chan error, 1), in.buffer[:min(len(p), len(in.buffer))], in.secret
	go func() {
		if secret {
			line, err := term.ReadPassword(int(in.Fd()))
			n := copy(buffer[:len(buffer)-1], line)
			buffer[n] = '\n'
			got = buffer[:n+1]
			done <- err
			return
		}
		n, err := in.file.Read(buffer)
		got = buffer[:n]
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, got), err
	case <-in.ctx.Done():
		return 0, in.ctx.Err()
	}
}
