//go:build !wasm && !nodb

package engine

import (
	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/senet"
)

// database is a type of each build, and no interface, so that a search probes it by a direct call.
type database = evaldb.DB

func openDatabase(dir string, rules senet.Rules) (*database, error) {
	return evaldb.Open(dir, rules, evaldb.Options{}), nil
}
