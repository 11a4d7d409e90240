//go:build wasm || nodb

package engine

import (
	"io"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// database is never opened here. Badger does not build for WebAssembly, and the tag nodb saves its size.
type database struct {
	search.Tables
	io.Closer
}

func openDatabase(dir string, _ senet.Rules) (*database, error) {
	return nil, badinput.Errorf("this build reads no database, so it has no use for %q", dir)
}
