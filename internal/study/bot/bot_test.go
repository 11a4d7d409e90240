//go:build unix

package bot

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
)

const patient = 5 * time.Minute

var thrown = game.Rules{}.Start().Apply(game.Action{Number: 3})

func TestWhatAProgramIsAsked(t *testing.T) {
	hidden := must.Get(game.ParseRules("mehen")).Start().Apply(game.Action{Number: 4})
	log := filepath.Join(t.TempDir(), "log")
	b := must.Get(Start(`for reply in '1X4\r' 'what?' 2 3; do read line; echo "$line" >>'`+log+`'; printf "$reply\n"; done`, patient))
	defer b.Close()
	for i, state := range []game.State{thrown, hidden, hidden} {
		if got, err := b.Choose(t.Context(), state, nil); err != nil || got.String() != []string{"1x4", "2", "3"}[i] {
			t.Errorf("answer %d is %v, %v", i, got, err)
		}
	}
	want := "best 1,3,5,7,9/2,4,6,8,10 c 3\nrules mehen\n" + strings.Repeat("best 1:5/1:5 lion guess\n", 2)
	if got := string(must.Get(os.ReadFile(log))); got != want {
		t.Errorf("it was asked\n%s", got)
	}
}

func TestEachFaultGivesThePositionAndTheCause(t *testing.T) {
	for command, cause := range map[string]string{
		"echo 9-11":                             "9-11 is illegal",
		"echo":                                  `answered ""`,
		"echo error no table":                   "refused: no table",
		"yes | tr -d '\\n'":                     "longer than the limit",
		"echo one >&2; echo two >&2; exit 3":    "exited with no answer (exit status 3): two",
		"sleep 3600 & echo why >&2; exit 4":     "exited with no answer (exit status 4): why",
		"sleep 3600 & kill -9 $$":               "exited with no answer (signal: killed)",
		"true":                                  "exited with no answer (exit status 0)",
		"exec >&-; while :; do sleep 1; done":   "closed its output with no answer",
		"while :; do sleep 1; done # is silent": "no answer in 50ms",
	} {
		timeout := patient
		if strings.HasSuffix(command, "silent") {
			timeout = 50 * time.Millisecond
		}
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			b := must.Get(Start(command, timeout))
			defer b.Close()
			_, err := b.Choose(t.Context(), thrown, nil)
			if err == nil || errors.Is(err, game.ErrBadInput) || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), thrown.String()) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAProgramMustAcceptTheRules(t *testing.T) {
	state := must.Get(game.ParseRules("water=start")).Start().Apply(game.Action{Number: 3})
	for reply, cause := range map[string]string{
		"ok": "", "": "", "pass": "", "9-11": "", "errors: none": "", "rules water=start": "", "ok standard,water=start": "",
		"error unknown request": "refused: unknown request",
		"ERROR: no":             "refused: no",
		"error":                 "refused: it gave no cause",
		"standard":              "answered that it plays standard;",
		"OK, rules kendall":     "answered that it plays kendall;",
	} {
		b := must.Get(Start("echo '"+reply+"'; echo 1x4", patient))
		_, err := b.Choose(t.Context(), state, nil)
		b.Close()
		if (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), `was asked "rules standard,water=start" and `+cause) {
			t.Errorf("%q gives %v", reply, err)
		}
	}
}

func TestALaunchersChildMayAnswer(t *testing.T) {
	b := must.Get(Start("exec 3<&0; (read line <&3; echo 1x4; exec sleep 3600) &", patient))
	defer b.Close()
	<-b.exited
	if got, err := b.Choose(t.Context(), thrown, nil); err != nil || got.String() != "1x4" {
		t.Errorf("got %v, %v", got, err)
	}
	b.timeout = time.Millisecond
	if _, err := b.Choose(t.Context(), thrown, nil); err == nil || !strings.Contains(err.Error(), "exited with no answer (exit status 0)") {
		t.Errorf("its silence gives %v", err)
	}
}

// A pipe that the program's child holds open is read to its end only once that child is gone.
func TestNoProcessIsLeftBehind(t *testing.T) {
	for _, ending := range []string{"echo 1x4", "echo 1x4; wait", "wait"} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			pipe := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(pipe, 0o600); err != nil {
				t.Fatal(err)
			}
			b := must.Get(Start("trap '' TERM HUP; sleep 3600 >'"+pipe+"' 2>&1 & "+ending, patient))
			held := must.Get(os.Open(pipe))
			defer held.Close()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			var want error
			if ending == "wait" {
				want = context.Canceled
				cancel()
			}
			if _, err := b.Choose(ctx, thrown, nil); !errors.Is(err, want) {
				t.Errorf("got %v", err)
			}
			b.Close()
			must.Get(io.ReadAll(held))
		})
	}
}

func TestACommandHasLimits(t *testing.T) {
	for _, command := range []string{" ", strings.Repeat("x", MaxCommand+1)} {
		if _, err := Start(command, patient); !errors.Is(err, game.ErrBadInput) {
			t.Errorf("%d bytes give %v", len(command), err)
		}
	}
}

func FuzzReply(f *testing.F) {
	f.Add(false, "1x4")
	f.Add(false, "error 1x4")
	f.Add(true, "5")
	f.Fuzz(func(t *testing.T, mehen bool, reply string) {
		state := thrown
		if mehen {
			state = must.Get(game.ParseRules("mehen")).Start()
		}
		if action, err := parseReply(state, reply); err == nil && !slices.Contains(state.Actions(), action) {
			t.Errorf("%q is taken for %v", reply, action)
		}
	})
}
