package cli

import (
	"fmt"
	"runtime"

	"github.com/senet/senet/internal/base/release"
	"github.com/senet/senet/internal/simd"
)

func describeBuild() string {
	return fmt.Sprintf("%s (%s, %s/%s, %s kernels)", release.Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, simd.Name())
}
