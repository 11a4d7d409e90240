//go:build js

package main

import (
	"runtime"
	"syscall/js"
	"time"
)

// deafFor is how long searches may keep the worker from its messages. A pause takes about 4 ms.
const deafFor = 40 * time.Millisecond

// listener lets the worker take new requests, and cancel old ones, in the middle of a search.
// JavaScript runs only while every goroutine waits.
type listener struct {
	heard  time.Time
	resume chan struct{} // nil but in a pause
}

func (l *listener) pause() {
	if time.Since(l.heard) < deafFor {
		runtime.Gosched()
		return
	}
	if l.resume == nil {
		l.resume = make(chan struct{})
		var wake js.Func
		wake = js.FuncOf(func(js.Value, []js.Value) any {
			wake.Release()
			close(l.resume)
			l.heard, l.resume = time.Now(), nil
			return nil
		})
		js.Global().Get("setTimeout").Invoke(wake)
	}
	<-l.resume
}
