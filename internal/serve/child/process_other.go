//go:build !unix

package child

import "os"

// detach has nothing to do, since the packages start the child with a console of its own.
func detach() {}

func awaitEnd(parent int) {
	if process, err := os.FindProcess(parent); err == nil {
		_, _ = process.Wait()
	}
}
