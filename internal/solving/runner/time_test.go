package runner

import (
	"testing"
	"time"

	"github.com/senet/senet/senet"
)

func TestTheTimeLeftIsLearntFromTheJobsSolved(t *testing.T) {
	job := PlanPieces(senet.Rules{}, 2, 1).Jobs[0]
	c := &newTally(Plan{Jobs: []Job{job, job, job, job}}).clock
	expect := func(at, want int) {
		t.Helper()
		if got := c.left(c.began.Add(time.Duration(at) * time.Second)).Round(time.Second); int(got.Seconds()) != want {
			t.Errorf("after %d s, %v are left, want %d s", at, got, want)
		}
	}
	expect(5, 0)
	c.solved(job, c.began.Add(10*time.Second))
	expect(15, 25)
	c.solved(job, c.began.Add(40*time.Second))
	expect(40, 40)
	c.skip(job)
	expect(45, 15)
	expect(70, 0)
}
