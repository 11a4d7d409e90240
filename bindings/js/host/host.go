//go:build js

// Package host is the Go side of ../package/session.js, which runs a program and fetches its files.
package host

import (
	"context"
	"errors"
	"path"
	"syscall/js"
	"time"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/yield"
)

var host = js.Global().Get("host")

// Rules returns the rule set that the session was started with.
func Rules() string { return host.Get("rules").String() }

// Reply sends a value that js.ValueOf takes.
func Reply(value any) { host.Call("reply", value) }

// Serve replies "ok", and then gives each message to answer on a goroutine of its own, since that
// may wait for a file, which a call from JavaScript must not. It never returns.
func Serve(answer func(message js.Value)) {
	var l listener
	yield.ToHost = l.pause
	host.Set("ask", js.FuncOf(func(_ js.Value, args []js.Value) any {
		l.heard = time.Now()
		go answer(args[0])
		return nil
	}))
	Stay("ok")
}

// UntilStopped returns a context that ends when the session is stopped.
func UntilStopped() context.Context {
	ctx, stop := context.WithCancel(context.Background())
	host.Set("stop", js.FuncOf(func(js.Value, []js.Value) any {
		stop()
		return nil
	}))
	return ctx
}

// Stay gives the reply to the start, and never returns: after an exit, a timer that the runtime
// had set would throw.
func Stay(reply string) {
	Reply(reply)
	select {}
}

// Files fetches the app's network or else the shipped one, and the rule set's book if the session wants books.
func Files(rules game.Rules) (files engine.Files, err error) {
	net, book := engine.ShippedFiles(rules)
	if net != "" && host.Get("loadNet").Truthy() {
		files.Net, err = await("loadNet")
	} else if net != "" {
		files.Net, err = await("load", path.Base(net))
	}
	if err == nil && book != "" && host.Get("book").Truthy() {
		files.Book, err = await("load", path.Base(book))
	}
	return files, err
}

// await calls a method of the host that takes a callback for some bytes.
func await(method string, args ...any) ([]byte, error) {
	results := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		results <- args[0]
		return nil
	})
	defer done.Release()
	host.Call(method, append(args, done)...)
	result := <-results
	if result.Type() == js.TypeString {
		return nil, errors.New(result.String())
	}
	return Bytes(result), nil
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}
