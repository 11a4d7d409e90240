//go:build unix && !linux

package solver

// preferHugePages does nothing: these systems choose for themselves.
func preferHugePages([]byte) {}
