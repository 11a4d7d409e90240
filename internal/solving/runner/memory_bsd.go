//go:build unix && !linux

package runner

// preferHugePages does nothing: these systems choose for themselves.
func preferHugePages([]byte) {}
