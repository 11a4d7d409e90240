package store

import "syscall"

func dropPages(pages []byte) { _ = syscall.Madvise(pages, syscall.MADV_DONTNEED) }
