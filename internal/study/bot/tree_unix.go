//go:build unix

package bot

import (
	"cmp"
	"io"
	"os"
	"os/exec"
	"syscall"
)

// tree is a command and all that it starts, in the care of a keeper.
type tree struct {
	keeper   *exec.Cmd
	lifeline io.Closer
	report   io.ReadCloser
}

func startTree(command string, in, out, complaints *os.File) (*tree, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var ends pipes
	lifeline, report := ends.to(), ends.from()
	t := &tree{lifeline: lifeline.ours, report: report.ours, keeper: &exec.Cmd{
		Path: self, Args: []string{keeperName, command},
		Stdin: in, Stdout: out, Stderr: complaints, ExtraFiles: []*os.File{lifeline.theirs, report.theirs},
		SysProcAttr: &syscall.SysProcAttr{Setpgid: true}, // out of the terminal's reach
	}}
	return t, ends.handOver(t.keeper.Start)
}

// wait returns how the command ended, once it has. What it started may still be running.
func (t *tree) wait() string {
	defer t.report.Close()
	status, _ := io.ReadAll(t.report)
	return cmp.Or(string(status), "status unknown")
}

// kill returns when every process has ended.
func (t *tree) kill() {
	t.lifeline.Close()
	_ = t.keeper.Wait()
}
