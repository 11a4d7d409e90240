package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
)

// grace is how long a program has to end by itself, once its input has.
const grace = time.Second

// success is the status of a command that has not failed, as os.ProcessState writes it.
const success = "exit status 0"

// process is a command, and all that it starts, behind its three standard streams.
type process struct {
	tree          *tree
	in, out, errs *os.File
	nextReply     func() (string, error, bool)
	endReplies    func()

	status     string        // of the command
	exited     chan struct{} // closed once status is set
	complaints tail          // of its standard error
	silent     chan struct{} // closed once complaints is whole

	killed, stopped sync.Once
	exitedFirst     bool // before it was killed
}

func startProcess(command string, longest int) (*process, error) {
	var ends pipes
	in, out, errs := ends.to(), ends.from(), ends.from()
	p := &process{in: in.ours, out: out.ours, errs: errs.ours, exited: make(chan struct{}), silent: make(chan struct{})}
	if err := ends.handOver(func() (err error) {
		p.tree, err = startTree(command, in.theirs, out.theirs, errs.theirs)
		return err
	}); err != nil {
		return nil, err
	}
	p.nextReply, p.endReplies = iter.Pull2(files.Lines(p.out, longest))
	go func() {
		_, _ = io.Copy(&p.complaints, p.errs)
		close(p.silent)
	}()
	go func() {
		p.status = p.tree.wait()
		close(p.exited)
		if p.status != success { // one that succeeds may be a launcher, whose child answers
			time.AfterFunc(grace, p.kill)
		}
	}()
	return p, nil
}

// ask writes some lines, and hands take the reply to each, which has so long to come. It returns how many
// were taken. Any error but take's says what the program did instead of answering.
func (p *process) ask(ctx context.Context, requests []string, timeout time.Duration, take func(i int, reply string) error) (int, error) {
	defer context.AfterFunc(ctx, p.kill)()
	var late atomic.Bool
	clock := time.AfterFunc(timeout, func() {
		late.Store(true)
		p.kill()
	})
	defer clock.Stop()

	// The program may fill its output before it has read them all. If it has gone, the read says how.
	go func() { _, _ = io.WriteString(p.in, strings.Join(requests, "\n")+"\n") }()
	for i := range requests {
		reply, err, more := p.nextReply()
		switch {
		case errors.Is(err, badinput.Err):
			return i, fmt.Errorf("answered, but %w", err)
		case err != nil || !more || !clock.Reset(timeout):
			return i, p.silence(late.Load(), timeout)
		}
		if err := take(i, reply); err != nil {
			return i, err
		}
	}
	return len(requests), nil
}

// silence ends the program, and returns why it gave no answer.
func (p *process) silence(late bool, timeout time.Duration) error {
	switch p.Close(); {
	case p.exitedFirst:
		return fmt.Errorf("exited with no answer (%s)%s", p.status, p.complaints.lastLine())
	case late:
		return fmt.Errorf("gave no answer in %v: it must flush each reply, or be given a longer --timeout", timeout)
	}
	return fmt.Errorf("closed its output with no answer%s", p.complaints.lastLine())
}

// kill ends the processes at once, and with them any read or write that is waiting.
func (p *process) kill() {
	p.killed.Do(func() {
		select {
		case <-p.exited:
			p.exitedFirst = true
		default:
		}
		p.tree.kill()
		p.in.Close()
		p.out.Close()
		p.errs.Close()
	})
}

// Close ends the program's input, and then whatever is still running. How it ended is no error.
func (p *process) Close() error {
	p.stopped.Do(func() {
		p.in.Close()
		overdue := time.AfterFunc(grace, p.kill)
		<-p.exited
		<-p.silent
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
