//go:build unix

package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/must"
)

// asProgram is the variable that makes the test binary run writerCommand.
const asProgram = "SENET_TEST_AS_WRITER"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		Program{Name: "writer", Command: &writerCommand{}}.Main()
	}
	// A child inherits an ignored signal, as under nohup, but not a caught one.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	m.Run()
}

// writerCommand writes a line to a file and, if it lingers, talks on both streams until stopped.
type writerCommand struct {
	Path   string `arg:""`
	Linger bool
}

func (c *writerCommand) Run(ctx context.Context, console *Console) error {
	return files.Output(c.Path, console.Out, func(w io.Writer) error {
		for fmt.Fprintln(w, "new"); c.Linger && ctx.Err() == nil; time.Sleep(time.Millisecond) {
			fmt.Fprint(io.MultiWriter(console.Out, console.Err), ".")
		}
		return ctx.Err()
	})
}

func writer(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, must.Get(os.Executable()), args...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

func TestEveryStopCleansUp(t *testing.T) {
	for _, test := range []struct {
		name   string
		pipe   func(*exec.Cmd) (io.ReadCloser, error)
		signal os.Signal // or else the pipe is closed
		want   string
	}{
		{"SIGHUP", (*exec.Cmd).StderrPipe, syscall.SIGHUP, "exit status 1"},
		{"SIGTERM", (*exec.Cmd).StderrPipe, syscall.SIGTERM, "exit status 1"},
		{"closed errors", (*exec.Cmd).StderrPipe, nil, "signal: broken pipe"},
		{"closed output", (*exec.Cmd).StdoutPipe, nil, "signal: broken pipe"},
	} {
		dir := t.TempDir()
		cmd := writer(t, filepath.Join(dir, "out"), "--linger")
		var complaint strings.Builder
		pipe := must.Get(test.pipe(cmd))
		if cmd.Stderr == nil {
			cmd.Stderr = &complaint
		}
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		must.Get(pipe.Read(make([]byte, 1))) // the draft is there by now
		if test.signal == nil {
			pipe.Close()
		} else if err := cmd.Process.Signal(test.signal); err != nil {
			t.Fatal(err)
		}
		err := cmd.Wait()
		if left := must.Get(os.ReadDir(dir)); fmt.Sprint(err) != test.want || len(left) > 0 || strings.Trim(complaint.String(), ".") != "" {
			t.Errorf("%s: ended with %v, said %q and left %v", test.name, err, complaint.String(), left)
		}
	}
}

func TestADescriptorIsAddedTo(t *testing.T) {
	for path, attach := range map[string]func(*exec.Cmd, *os.File){
		"/dev/stdout": func(cmd *exec.Cmd, log *os.File) { cmd.Stdout = log },
		"/dev/fd/3":   func(cmd *exec.Cmd, log *os.File) { cmd.ExtraFiles = []*os.File{log} },
	} {
		log := must.Get(os.OpenFile(filepath.Join(t.TempDir(), "log"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600))
		cmd := writer(t, path)
		attach(cmd, log)
		fmt.Fprintln(log, "before")
		err := cmd.Run()
		fmt.Fprintln(log, "after")
		log.Close()
		if got := string(must.Get(os.ReadFile(log.Name()))); err != nil || got != "before\nnew\nafter\n" {
			t.Errorf("%s: the log holds %q (%v)", path, got, err)
		}
	}
}
