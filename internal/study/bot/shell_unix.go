//go:build unix

package bot

import (
	"os"
	"os/exec"
	"syscall"
)

// shell gives the command a process group of its own, by which killTree finds its children.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func killTree(root *os.Process) { _ = syscall.Kill(-root.Pid, syscall.SIGKILL) }
