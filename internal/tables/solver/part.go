package solver

import (
	"context"
	"sync"
)

// settlePart settles each block of a job under rules that are solved ByParts.
func (w *work) settlePart(ctx context.Context, from Progress) (slowest attempt, err error) {
	w.takeCare(from.Care)
	var mutex sync.Mutex
	var first int64 // of the slowest block, to break a tie
	err = w.eachBlock(ctx, w.Parts[0], from.Care == 0, func(b *block) error {
		b.Progress = from
		stuck, err := b.settle(ctx, nil)
		mutex.Lock()
		defer mutex.Unlock()
		if b.Sweeps > slowest.Sweeps || b.Sweeps == slowest.Sweeps && b.First < first {
			slowest, first = attempt{b.Progress, stuck}, b.First
		}
		return err
	})
	return slowest, err
}
