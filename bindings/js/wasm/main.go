//go:build js

// The WebAssembly of the npm package. It answers the line protocol for ../package/session.js.
package main

import (
	"syscall/js"

	"github.com/senet/senet/bindings/js/host"
	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/serve/protocol"
)

func main() {
	session, err := open()
	if err != nil {
		host.Stay(protocol.Refusal(err))
	}
	ctx := host.UntilStopped()
	host.Serve(func(line js.Value) { host.Reply(session.Ask(ctx, line.String())) })
}

func open() (*protocol.Session, error) {
	rules, err := game.ParseRules(host.Rules())
	if err != nil {
		return nil, err
	}
	return protocol.Open(protocol.Settings{Options: engine.Options{Rules: rules}, Files: host.Files})
}
