package runner

import (
	"math"
	"unsafe"

	"golang.org/x/sys/windows"
)

func address(region []byte) uintptr { return uintptr(unsafe.Pointer(&region[0])) }

// reserve returns addresses that take no memory, and cannot be used, until commit.
func reserve(size int) ([]byte, error) {
	first, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_RESERVE, windows.PAGE_READWRITE)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Add(nil, first)), size), nil
}

func commit(region []byte) error {
	_, err := windows.VirtualAlloc(address(region), uintptr(len(region)), windows.MEM_COMMIT, windows.PAGE_READWRITE)
	return err
}

// discard frees whole pages. If it fails, the memory is merely kept.
func discard(pages []byte) {
	_ = windows.VirtualFree(address(pages), uintptr(len(pages)), windows.MEM_DECOMMIT)
}

func unreserve(region []byte) error {
	return windows.VirtualFree(address(region), 0, windows.MEM_RELEASE)
}

func processLimit() uint64 { return math.MaxInt64 }
