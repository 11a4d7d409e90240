//go:build unix

package runner

import (
	"math"
	"runtime"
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

// runtimeData returns what the program counts against ulimit -d, used or not: its own data and,
// where it is linked with the C library, a stack of the usual size for each of its threads.
// The runtime ends the process if it is refused either, so this errs on the high side.
func runtimeData() uint64 {
	const data, stack, spareThreads = 64 << 20, 8 << 20, 8
	return data + stack*uint64(runtime.GOMAXPROCS(0)+spareThreads)
}

// processLimit returns the memory that ulimit -d leaves for a solve.
func processLimit() uint64 {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_DATA, &limit) != nil {
		return math.MaxInt64
	}
	return max(uint64(limit.Cur), runtimeData()) - runtimeData() //nolint:unconvert // Cur is signed on FreeBSD
}
