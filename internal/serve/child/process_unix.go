//go:build unix

package child

import (
	"os"
	"os/signal"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// detach leaves the terminal's signals to the host, and lets go of the host's open files: a pipe
// or a port that it closes must not stay open here.
func detach() {
	signal.Ignore(unix.SIGINT, unix.SIGHUP, unix.SIGQUIT)
	signal.Reset(unix.SIGTERM)
	open, _ := os.ReadDir("/dev/fd")
	for _, file := range open {
		fd, _ := strconv.Atoi(file.Name())
		// All that Go opens has this flag, and nothing with it is inherited.
		if flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0); fd > unix.Stderr && err == nil && flags&unix.FD_CLOEXEC == 0 {
			_ = unix.Close(fd)
		}
	}
}

// awaitEnd cannot go by the end of input, which a fork of the parent may hold open.
func awaitEnd(parent int) {
	for os.Getppid() == parent {
		time.Sleep(100 * time.Millisecond)
	}
}
