// Package yield lets long work make way for other work.
package yield

import "context"

type pauseKey struct{}

// With returns a context under which Now calls pause, which may block. It must be safe for
// concurrent use.
func With(ctx context.Context, pause func()) context.Context {
	return context.WithValue(ctx, pauseKey{}, pause)
}

// Now makes way, if anything is to have it. Long work calls it every millisecond or so.
func Now(ctx context.Context) {
	ToHost()
	if pause, ok := ctx.Value(pauseKey{}).(func()); ok {
		pause()
	}
}
