package bot

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// shell writes the command line itself, since cmd.exe does not read Go's quoting.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + command + `"`}
	return cmd
}

// killTree goes by the root's number, which is no longer its own once it has been waited for.
func killTree(root *os.Process) {
	_ = root.WithHandle(func(uintptr) { _ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(root.Pid)).Run() })
}
