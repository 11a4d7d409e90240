package bot

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/senet/senet/internal/base/must"
)

// Each way starts a process that answers with its number once it is out of the bot's group.
var escapes = map[string]string{
	"session":    `setsid %s &`,
	"orphan":     `(setsid %s &);`,
	"unmarked":   `(env -i setsid %s &);`,
	"grandchild": `(setsid sh -c '"$@" & wait' - %s &);`,
}

// startEscaper starts a bot that begins in one of those ways, and returns the number too.
func startEscaper(way, rest string) (*Bot, int) {
	const stray = `sh -c 'trap "" TERM HUP; echo $$; exec sleep 3600 2>&-'`
	b := must.Get(Start(fmt.Sprintf(way, stray)+" read line; "+rest, patient))
	var pid int
	must.Get(b.ask(context.Background(), []string{"who"}, patient, func(_ int, reply string) (err error) {
		pid, err = strconv.Atoi(reply)
		return err
	}))
	return b, pid
}

func gone(pid int) bool { return errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }

func TestNoProcessEscapes(t *testing.T) {
	for name, way := range escapes {
		for ending, rest := range map[string]string{
			"end": "read line; echo 1x4; cat", "crash": "read line; kill -9 0", "timeout": "sleep 3600", "interrupt": "sleep 3600",
		} {
			t.Run(name+"/"+ending, func(t *testing.T) {
				t.Parallel()
				b, pid := startEscaper(way, rest)
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				switch ending {
				case "timeout":
					b.timeout = time.Millisecond
				case "interrupt":
					cancel()
				}
				before := gone(pid)
				_, err := b.Choose(ctx, thrown, nil)
				if b.Close(); (err == nil) != (ending == "end") || before || !gone(pid) {
					t.Errorf("the error is %v; gone before: %v, and after: %v", err, before, gone(pid))
				}
			})
		}
	}
}

func TestOnlyABotsOwnProcessesAreEnded(t *testing.T) {
	stranger := exec.CommandContext(t.Context(), "cat")
	input := must.Get(stranger.StdinPipe())
	if err := stranger.Start(); err != nil {
		t.Fatal(err)
	}
	first, firsts := startEscaper(escapes["orphan"], "cat")
	second, seconds := startEscaper(escapes["orphan"], "cat")
	defer second.Close()
	if first.Close(); !gone(firsts) || gone(seconds) {
		t.Errorf("the closed bot's orphan is gone: %v, and the other's: %v", gone(firsts), gone(seconds))
	}
	input.Close()
	if err := stranger.Wait(); err != nil {
		t.Errorf("a process that no bot started ended by %v", err)
	}
}
