//go:build js

// The WebAssembly of the static site. It answers the routes of `senet serve` for ../page/engine.js,
// which describes the messages.
package main

import (
	"context"
	"errors"
	"syscall/js"

	"github.com/senet/senet/bindings/js/host"
	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/serve/routes"
)

var errNotFetched = errors.New("estimates and Hard need a file for these rules that could not be fetched: go online, and reload the page")

func main() {
	service := must.Get(routes.Open(engine.Options{Fetch: fetch}, routes.Ungated))
	running := map[int]context.CancelFunc{} // needs no lock, as nothing is pre-empted
	host.Serve(func(message js.Value) {
		id := message.Get("id").Int()
		if message.Get("request").IsUndefined() {
			if cancel, ok := running[id]; ok {
				cancel()
			}
			return
		}
		ctx, cancel := context.WithCancel(context.Background())
		running[id] = cancel
		answer, err := service.Ask(ctx, message.Get("request").String(), host.Bytes(message.Get("body")))
		cancel()
		delete(running, id)
		if err != nil {
			host.Reply(map[string]any{"id": id, "error": err.Error(), "status": status(err)})
		} else {
			host.Reply(map[string]any{"id": id, "json": string(answer)})
		}
	})
}

// status is the one that the server gives for an error.
func status(err error) int {
	switch {
	case errors.Is(err, engine.ErrNoTable):
		return 422
	case errors.Is(err, game.ErrBadInput):
		return 400
	}
	return 500
}

func fetch(rules game.Rules) (engine.Files, error) {
	files, err := host.Files(rules)
	if err != nil {
		err = errNotFetched
	}
	return files, err
}
