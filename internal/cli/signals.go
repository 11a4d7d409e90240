package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
)

// untilStopped returns a context that ends with Ctrl-C, SIGTERM or the terminal's closing.
func untilStopped() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)        // so that a second signal ends a slow clean-up
	if signal.Ignored(syscall.SIGHUP) { // by nohup, which listening would undo
		return ctx
	}
	// This one stays caught, since the system and the shell may each send it.
	ctx, _ = signal.NotifyContext(ctx, syscall.SIGHUP)
	return ctx
}

// closedPipe is the cause of a run's end when the reader of one of its streams has gone.
type closedPipe struct{ file *os.File }

func (closedPipe) Error() string { return "the output was closed" }

// watchPipes returns standard output and error, and a context that ends when either is
// found closed. Left to itself, Go would end the process there, with no clean-up.
func watchPipes(ctx context.Context) (_ context.Context, stdout, stderr io.Writer) {
	// The signal itself says nothing: a dropped connection raises it too.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, cancel := context.WithCancelCause(ctx)
	watch := func(file *os.File) io.Writer {
		if isTerminal(file) {
			return file
		}
		return watchedPipe{file, cancel}
	}
	return ctx, watch(os.Stdout), watch(os.Stderr)
}

type watchedPipe struct {
	file   *os.File
	cancel context.CancelCauseFunc
}

func (p watchedPipe) Write(data []byte) (int, error) {
	n, err := p.file.Write(data)
	if errors.Is(err, syscall.EPIPE) {
		p.cancel(closedPipe{p.file})
	}
	return n, err
}

// stoppedByPipe reports whether err says no more than that a reader such as head has
// had enough, which is not worth a message.
func stoppedByPipe(ctx context.Context, err error) bool {
	_, closed := errors.AsType[closedPipe](context.Cause(ctx))
	return closed && (errors.Is(err, syscall.EPIPE) || errors.Is(err, context.Canceled))
}

// exit ends the process: by SIGPIPE if a closed pipe stopped the run, as shells expect.
func exit(ctx context.Context, status int) {
	if pipe, closed := errors.AsType[closedPipe](context.Cause(ctx)); closed {
		signal.Reset(syscall.SIGPIPE)
		_, _ = pipe.file.WriteString("\n")
	}
	os.Exit(status)
}
