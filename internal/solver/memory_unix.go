//go:build unix

package solver

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const anonymous = unix.MAP_PRIVATE | unix.MAP_ANON | unix.MAP_NORESERVE

// reserve returns addresses that count against no limit on memory, and cannot be used, until commit.
func reserve(size int) ([]byte, error) {
	region, err := unix.Mmap(-1, 0, size, unix.PROT_NONE, anonymous)
	if err == nil {
		preferHugePages(region)
	}
	return region, err
}

func commit(pages []byte) error { return unix.Mprotect(pages, unix.PROT_READ|unix.PROT_WRITE) }

// discard maps fresh pages over the old, which frees them at once on every system.
// If it fails, the memory is merely kept.
func discard(pages []byte) {
	if _, err := unix.MmapPtr(-1, 0, unsafe.Pointer(&pages[0]), uintptr(len(pages)), unix.PROT_NONE, anonymous|unix.MAP_FIXED); err == nil {
		preferHugePages(pages)
	}
}

func unreserve(region []byte) error { return unix.Munmap(region) }
