//go:build unix

package solver

import (
	"math"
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

// runtimeData is what the program's data and stacks count against ulimit -d, used or not.
const runtimeData = 64 << 20

// processLimit returns the memory that ulimit -d leaves for a solve.
func processLimit() uint64 {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_DATA, &limit) != nil {
		return math.MaxInt64
	}
	return max(uint64(limit.Cur), runtimeData) - runtimeData //nolint:unconvert // Cur is signed on FreeBSD
}
