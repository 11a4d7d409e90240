package parallel

import (
	"sync"
	"sync/atomic"
)

// Each does tasks 0 to count-1 on some threads, of which the caller's is number 0, and hands them
// out in order. It suits tasks that are too short for Map.
func Each(threads, count int, do func(thread, task int)) {
	var next atomic.Int64
	work := func(thread int) {
		for task := int(next.Add(1) - 1); task < count; task = int(next.Add(1) - 1) {
			do(thread, task)
		}
	}
	var others sync.WaitGroup
	for thread := 1; thread < min(threads, count); thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
}
