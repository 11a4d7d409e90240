package lobby

import (
	"os"

	"golang.org/x/sys/unix"
)

// syncData leaves out the file's times, which would cost every move a second write to the disk.
func syncData(file *os.File) error {
	for {
		if err := unix.Fdatasync(int(file.Fd())); err != unix.EINTR {
			return os.NewSyscallError("fdatasync", err)
		}
	}
}
