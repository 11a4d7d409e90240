package runner

import "golang.org/x/sys/unix"

// preferHugePages saves a miss in the address cache on nearly every move of a large
// table. It is only advice, which a kernel may refuse.
func preferHugePages(region []byte) { _ = unix.Madvise(region, unix.MADV_HUGEPAGE) }
