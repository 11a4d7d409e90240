package runner

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/shirou/gopsutil/v4/mem"
)

// usualMemory is what a solve takes at most, unless a job needs more or the user says
// otherwise. More would only save reading a few parts back.
const usualMemory = 6 << 30

// chooseBudget returns the bytes that a solve may use, given the user's cap or 0.
func chooseBudget(plan Plan, limit int64) (int64, error) {
	largest := slices.MaxFunc(plan.Jobs, func(a, b Job) int { return cmp.Compare(a.Memory(), b.Memory()) })
	need := largest.Memory()
	if limit != 0 && limit < need {
		return 0, fmt.Errorf("part %s needs more memory than --memory allows; --memory %s would do", largest.ID(), mebibytes(need))
	}
	free, err := freeMemory()
	if err != nil {
		return 0, fmt.Errorf("finding the free memory: %w", err)
	}
	if free < need {
		return 0, fmt.Errorf("part %s needs %s of memory, and only %s is free", largest.ID(), mebibytes(need), mebibytes(free))
	}
	return max(need, min(cmp.Or(limit, usualMemory), free/4*3)), nil
}

// mebibytes rounds up, so that a size that is said to be enough is.
func mebibytes(bytes int64) string { return fmt.Sprintf("%dMiB", (bytes+1<<20-1)>>20) }

// freeMemory returns what the machine has free, or the limit of this process, or of its
// container or batch job, if that is less.
func freeMemory() (int64, error) {
	machine, err := mem.VirtualMemory()
	if err != nil {
		return 0, err
	}
	free := min(machine.Available, processLimit())
	if limit, err := memlimit.FromCgroup(); err == nil { // an error means that there is none
		free = min(free, limit)
	}
	return int64(free), nil
}
