//go:build !linux

package store

// dropPages leaves it to the system to take the pages back when it needs them.
func dropPages([]byte) {}
