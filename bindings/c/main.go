// The C library: senet.c hands the calls of senet.h to the functions here.
package main

// #cgo CFLAGS: -DSENET_BUILD
// #include <stdint.h>
// #include <string.h>
import "C"

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/serve/protocol"
)

// handle is a session that any thread may use.
type handle struct {
	turn    sync.Mutex
	session *protocol.Session
	ctx     context.Context
	stop    context.CancelFunc
}

var (
	handles    sync.Map // by number; none is 0, and none is used twice
	lastNumber atomic.Uintptr

	errClosed = errors.New("the engine is not open")
)

//export senetOpen
func senetOpen() C.uintptr_t {
	// One thread for a search leaves the other cores to the host.
	session, err := protocol.Open(protocol.Settings{Options: engine.Options{Threads: 1}})
	if err != nil {
		return 0
	}
	h := &handle{session: session}
	h.ctx, h.stop = context.WithCancel(context.Background())
	number := C.uintptr_t(lastNumber.Add(1))
	handles.Store(number, h)
	return number
}

//export senetAsk
func senetAsk(number C.uintptr_t, line *C.char) *C.char {
	h, open := handles.Load(number)
	switch {
	case !open:
		return C.CString(protocol.Refusal(errClosed))
	case line == nil:
		return C.CString(protocol.Refusal(errors.New("the line is a null pointer")))
	}
	const enoughToRefuse = 2 * protocol.MaxLine
	return C.CString(h.(*handle).ask(C.GoStringN(line, C.int(C.strnlen(line, enoughToRefuse)))))
}

func (h *handle) ask(line string) (reply string) {
	h.turn.Lock()
	defer h.turn.Unlock()
	defer func() {
		if fault := recover(); fault != nil { // it would end the host
			reply = protocol.Refusal(fmt.Errorf("a fault in the engine: %v", fault))
		}
	}()
	if reply = h.session.Ask(h.ctx, line); h.ctx.Err() != nil {
		return protocol.Refusal(errClosed)
	}
	return reply
}

//export senetClose
func senetClose(number C.uintptr_t) {
	if found, open := handles.LoadAndDelete(number); open {
		h := found.(*handle)
		h.stop()
		h.turn.Lock()
		defer h.turn.Unlock()
		h.session.Close()
	}
}

func main() {}
