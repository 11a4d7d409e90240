package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/senet/senet/internal/simd"
)

// release is set by the linker in release builds.
var release string

// Version returns the release, or else the module version that the go command
// recorded, which names the commit and any uncommitted change. With neither, as
// under `go run`, it is "(devel)".
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func describeBuild() string {
	return fmt.Sprintf("%s (%s, %s/%s, %s kernels)", Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, simd.Name())
}
