package store

import "syscall"

func unmapPages(pages []byte) { _ = syscall.Madvise(pages, syscall.MADV_DONTNEED) }
