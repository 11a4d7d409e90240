//go:build !linux

package store

// unmapPages leaves it to the system to take the pages back when it needs them.
func unmapPages([]byte) {}
