// Package release tells which one this build is.
package release

import "runtime/debug"

// name is set by the linker in release builds.
var name string

// Version returns the release, or else the module version that the go command
// recorded, which names the commit and any uncommitted change. With neither, as
// under `go run`, it is "(devel)".
func Version() string {
	if name != "" {
		return name
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
