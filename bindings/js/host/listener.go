//go:build js

package host

import (
	"runtime"
	"syscall/js"
	"time"
)

// deafFor is how long searches may keep JavaScript from running. A pause takes about 4 ms.
const deafFor = 40 * time.Millisecond

// listener lets the host send new requests, and cancel old ones, in the middle of a search or a solve.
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
