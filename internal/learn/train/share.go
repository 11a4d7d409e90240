package train

import (
	"sync"
	"sync/atomic"
)

// share calls do for every i below count, on goroutines numbered below threads.
// The number lets each keep working memory of its own from one call to the next.
func share(threads, count int, do func(worker, i int)) {
	var next atomic.Int64
	work := func(worker int) {
		for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
			do(worker, i)
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < min(threads, count); worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
}

// stripRows is how many rows of a matrix one goroutine takes at a time.
const stripRows = 32

// shareRows calls do for strips of rows that together cover a matrix.
func shareRows(threads, rows int, do func(first, end int)) {
	share(threads, (rows+stripRows-1)/stripRows, func(_, i int) { do(i*stripRows, min((i+1)*stripRows, rows)) })
}
