package parallel

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"
)

func TestMapKeepsOrderAndStopsAtTheFirstError(t *testing.T) {
	failure := errors.New("failure")
	for _, threads := range []int{1, 5} {
		var got []int
		err := Map(t.Context(), threads, Count(0, 1<<30), func(_ context.Context, n int) (int, error) {
			for range n % 7 {
				runtime.Gosched()
			}
			if n >= 500 {
				return 0, failure
			}
			return n, nil
		}, func(n int) error {
			got = append(got, n)
			return nil
		})
		if !errors.Is(err, failure) || !slices.Equal(got, slices.Collect(Count(0, 500))) {
			t.Errorf("on %d threads got %v and %v", threads, got, err)
		}
	}
}

func TestMapAnswersWhileItsInputIsBlocked(t *testing.T) {
	blocked := func(yield func(int) bool) {
		yield(1)
		<-t.Context().Done()
	}
	answered := errors.New("answered")
	err := Map(t.Context(), 2, blocked, func(_ context.Context, n int) (int, error) { return n, nil }, func(int) error { return answered })
	if !errors.Is(err, answered) {
		t.Errorf("got %v", err)
	}
}
