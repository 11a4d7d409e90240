//go:build unix

package solver

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	readWrite = unix.PROT_READ | unix.PROT_WRITE
	anonymous = unix.MAP_PRIVATE | unix.MAP_ANON | unix.MAP_NORESERVE
)

// reserve returns addresses that take memory only where they are written.
func reserve(size int) ([]byte, error) {
	region, err := unix.Mmap(-1, 0, size, readWrite, anonymous)
	if err == nil {
		preferHugePages(region)
	}
	return region, err
}

func commit([]byte) error { return nil }

// discard maps fresh pages over the old, which frees them at once on every system.
// If it fails, the memory is merely kept.
func discard(pages []byte) {
	if _, err := unix.MmapPtr(-1, 0, unsafe.Pointer(&pages[0]), uintptr(len(pages)), readWrite, anonymous|unix.MAP_FIXED); err == nil {
		preferHugePages(pages)
	}
}

func unreserve(region []byte) error { return unix.Munmap(region) }
