// Package parallel spreads a stream of jobs over threads and keeps their order, so that
// a result does not depend on how many threads there are.
package parallel

import (
	"context"
	"iter"
	"sync"
)

// ahead is how many jobs each thread may run ahead of the oldest unfinished one.
const ahead = 16

// Map calls work on each input, on some threads, and use on each result, in the order of
// the inputs and as soon as it can. It holds a bounded number of them at once. It stops at
// the first error in that order, and waits for work to return but not for inputs, which
// may be blocked on a read.
func Map[In, Out any](ctx context.Context, threads int, inputs iter.Seq[In],
	work func(context.Context, In) (Out, error), use func(Out) error,
) error {
	type job struct {
		in   In
		out  Out
		err  error
		done chan struct{}
	}
	threads = max(threads, 1)
	todo, inOrder := make(chan *job, ahead*threads), make(chan *job, ahead*threads)

	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	go func() {
		defer close(inOrder)
		for in := range inputs {
			j := &job{in: in, done: make(chan struct{})}
			if !send(ctx, inOrder, j) || !send(ctx, todo, j) {
				return
			}
		}
	}()
	for range threads {
		workers.Go(func() {
			for j, ok := receive(ctx, todo); ok; j, ok = receive(ctx, todo) {
				j.out, j.err = work(ctx, j.in)
				close(j.done)
			}
		})
	}
	for j, ok := receive(ctx, inOrder); ok; j, ok = receive(ctx, inOrder) {
		if receive(ctx, j.done); ctx.Err() != nil {
			break
		}
		if j.err != nil {
			return j.err
		}
		if err := use(j.out); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// Count yields the numbers from first up to, but without, end.
func Count(first, end int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := first; i < end; i++ {
			if !yield(i) {
				return
			}
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}
