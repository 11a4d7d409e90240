package engine

import (
	"cmp"
	"sync"

	"github.com/senet/senet/game"
)

// OpenLazily is OpenWith for files that are slow to come, as over a network. It calls fetch when
// a request first needs the book or the network: small endgames, Mehen and the levels below Hard
// never do. If fetch fails, so does that request, and the next one calls it again.
func OpenLazily(options Options, fetch func(game.Rules) (Files, error)) (*Engine, error) {
	e, err := openBare(options, Files{})
	if err != nil {
		return nil, err
	}
	var mu sync.Mutex
	var taken bool
	e.fetch = func() error {
		mu.Lock()
		defer mu.Unlock()
		if taken {
			return nil
		}
		files, err := fetch(options.Rules)
		if err = cmp.Or(err, files.check(options)); err == nil {
			err = e.take(options, files)
		}
		taken = err == nil
		return err
	}
	return e, nil
}
