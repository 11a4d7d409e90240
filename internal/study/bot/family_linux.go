package bot

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// startFamily starts the shell, and has each of its descendants that loses its parent become
// a child of this process. kill must not run while anything else waits for a child.
func startFamily(shell *exec.Cmd) (kill func(), err error) {
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return nil, fmt.Errorf("cannot keep track of its processes: %w", err)
	}
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // a signal to its own group spares the keeper
	return killDescendants, shell.Start()
}

// killDescendants goes a generation at a time, since a child's number cannot pass to a
// stranger until the child has been waited for.
func killDescendants() {
	for more := true; more; {
		more = false
		var killed []int
		entries, _ := os.ReadDir("/proc")
		for _, entry := range entries {
			pid, err := strconv.Atoi(entry.Name())
			if err != nil {
				continue
			}
			switch ended, err := syscall.Wait4(pid, nil, syscall.WNOHANG, nil); {
			case err != nil: // no child of ours
			case ended == pid:
				more = true
			case syscall.Kill(pid, syscall.SIGKILL) == nil:
				more, killed = true, append(killed, pid)
			}
		}
		for _, pid := range killed {
			_, _ = syscall.Wait4(pid, nil, 0, nil)
		}
	}
}
