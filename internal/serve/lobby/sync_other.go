//go:build !linux

package lobby

import "os"

func syncData(file *os.File) error { return file.Sync() }
