package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os/exec"
	"sync"
	"time"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
)

// grace is how long a program has to end by itself, once its input has.
const grace = time.Second

// process is a command, and all that it starts, behind a pair of pipes.
type process struct {
	command    *exec.Cmd
	in         io.WriteCloser
	out        io.Closer
	nextReply  func() (string, error, bool)
	endReplies func()
	complaints tail // of its standard error
	stopped    sync.Once
}

func startProcess(command string) (*process, error) {
	p := &process{command: shell(command)}
	p.command.Stderr, p.command.WaitDelay = &p.complaints, grace
	in, inErr := p.command.StdinPipe()
	out, outErr := p.command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	p.in, p.out = in, out
	p.nextReply, p.endReplies = iter.Pull2(files.Lines(out, usertext.MaxLength))
	return p, nil
}

// ask writes a line and reads one. Its error says what the program did instead of answering.
func (p *process) ask(ctx context.Context, request string, timeout time.Duration) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	defer context.AfterFunc(ctx, p.kill)()

	_, _ = fmt.Fprintln(p.in, request) // if the program has gone, the read says how
	reply, err, more := p.nextReply()
	switch {
	case ctx.Err() != nil:
		return "", fmt.Errorf("gave no answer in %v: it must flush each reply, or be given a longer --timeout", timeout)
	case errors.Is(err, badinput.Err):
		return "", fmt.Errorf("answered, but %w", err)
	case err != nil || !more:
		p.Close()
		return "", fmt.Errorf("ended with no answer (%s)%s", p.command.ProcessState, p.complaints.lastLine())
	}
	return reply, nil
}

// kill ends the processes at once, and with them any read or write that is waiting.
func (p *process) kill() {
	killTree(p.command.Process)
	p.in.Close()
	p.out.Close()
}

// Close ends the program's input, and then whatever is still running. How it ended is no error.
func (p *process) Close() error {
	p.stopped.Do(func() {
		p.in.Close()
		overdue := time.AfterFunc(grace, p.kill)
		_ = p.command.Wait()
		overdue.Stop()
		p.kill()
		p.endReplies()
	})
	return nil
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const most = 300
	*t = append(*t, p...)
	*t = (*t)[max(len(*t)-most, 0):]
	return len(p), nil
}

// lastLine returns it after a colon, or "" if there is none.
func (t *tail) lastLine() string {
	text := bytes.TrimSpace(*t)
	if len(text) == 0 {
		return ""
	}
	return ": " + string(text[bytes.LastIndexByte(text, '\n')+1:])
}
