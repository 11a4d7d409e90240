//go:build unix && !linux

package bot

import (
	"crypto/rand"
	"os"
	"os/exec"
	"slices"
	"syscall"

	ps "github.com/shirou/gopsutil/v4/process"
)

// startFamily starts the shell with two marks that its descendants inherit, since an orphan
// here keeps no trace of its parents. One is a variable. The other is the keeper's process
// group, whose number no stranger can have while the keeper lives.
func startFamily(shell *exec.Cmd) (kill func(), err error) {
	mark := "SENET_BOT_" + rand.Text() + "=1"
	shell.Env = append(os.Environ(), mark)
	return func() {
		killed := map[int32]bool{}
		for more := true; more; { // until none has been started in the meantime
			more = false
			for _, pid := range family(mark) {
				if !killed[pid] {
					more, killed[pid] = true, true
					_ = syscall.Kill(int(pid), syscall.SIGKILL)
				}
			}
		}
	}, shell.Start()
}

// family returns the processes that have either mark, and their descendants.
func family(mark string) (members []int32) {
	keeper, children := os.Getpid(), map[int32][]int32{}
	all, _ := ps.Processes()
	for _, p := range all {
		group, _ := syscall.Getpgid(int(p.Pid))
		variables, _ := p.Environ()
		switch parent, err := p.Ppid(); {
		case err != nil || int(p.Pid) == keeper:
		case group == keeper || int(parent) == keeper || slices.Contains(variables, mark):
			members = append(members, p.Pid)
		default:
			children[parent] = append(children[parent], p.Pid)
		}
	}
	for i := 0; i < len(members); i++ {
		members = append(members, children[members[i]]...)
	}
	return members
}
