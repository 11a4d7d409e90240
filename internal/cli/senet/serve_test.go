package senet

import (
	"bufio"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/senet/senet/internal/serve/lobby"
	"github.com/senet/senet/internal/serve/server"
)

func launch(t *testing.T, args ...string) (process *exec.Cmd, ready *bufio.Reader) {
	t.Helper()
	process = program(t, append([]string{"serve", "--addr", "127.0.0.1:0", "--db", t.TempDir()}, args...)...)
	process.Stderr = t.Output()
	out, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Wait() })
	return process, bufio.NewReader(out)
}

func startServe(t *testing.T, args ...string) (process *exec.Cmd, address string) {
	t.Helper()
	process, ready := launch(t, args...)
	line, err := ready.ReadString('\n')
	if err != nil {
		t.Fatalf("the server did not start: %v", err)
	}
	return process, strings.TrimSpace(strings.TrimPrefix(line, "The board is at http://"))
}

func takeSeat(t *testing.T, address string, hello server.Request) (conn *websocket.Conn, told server.Room) {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), "ws://"+address+"/online", nil) //nolint:bodyclose // Dial closes it
	if err == nil {
		t.Cleanup(func() { _ = conn.CloseNow() })
		conn.SetReadLimit(1 << 20) // the first message holds the whole game so far
		err = wsjson.Write(t.Context(), conn, hello)
	}
	if err == nil {
		err = wsjson.Read(t.Context(), conn, &told)
	}
	if err != nil {
		t.Fatal(err)
	}
	return conn, told
}

// witness keeps what the first side has been told, across restarts.
type witness struct {
	told  server.Room
	turns []string
}

func (w *witness) note(told server.Room) {
	w.told = told
	for _, played := range told.Played {
		w.turns = append(w.turns, played.Turn)
	}
}

// play moves for both sides until the game or the server ends.
func (w *witness) play(t *testing.T, conns [2]*websocket.Conn) {
	for w.told.Scene.Step != "over" {
		request := server.Request{Type: "act", At: w.told.At, Action: lobby.ThrowSticks}
		if choices := w.told.Scene.Choices; len(choices) > 0 {
			request.Action = choices[0].Action
		}
		if wsjson.Write(t.Context(), conns[w.told.Scene.Actor], request) != nil {
			return
		}
		for w.told.At == request.At {
			var told server.Room
			if wsjson.Read(t.Context(), conns[0], &told) != nil {
				return
			}
			w.note(told)
		}
	}
}

func TestEveryAcknowledgedMoveOutlivesAKill(t *testing.T) {
	dir, rng := t.TempDir(), rand.New(rand.NewPCG(7, 7))
	var before witness
	checked := 0
	for range *kills + 1 {
		starting, _ := launch(t, "--online-dir", dir)
		killSoon(starting, rng, 40*time.Millisecond)
		_ = starting.Wait()

		process, address := startServe(t, "--online-dir", dir)
		var conns [2]*websocket.Conn
		var now witness
		sit := func(code string) {
			for _, secret := range []string{"the host's long secret", "the guest's long secret"} {
				hello := server.Request{Type: "join", Code: code, Secret: secret}
				if code == "" {
					hello.Type = "start"
				}
				conn, told := takeSeat(t, address, hello)
				if conns[told.You], code = conn, told.Code; told.You == 0 {
					now = witness{}
					now.note(told)
				}
			}
		}
		sit(before.told.Code)
		if now.told.Type != "table" || now.told.At < before.told.At || !slices.Equal(now.turns[:len(before.turns)], before.turns) {
			t.Fatalf("was told of %v, but came back to %+v", before.turns, now)
		}
		checked += len(before.turns)
		if now.told.Scene.Step == "over" {
			sit("")
		}

		killSoon(process, rng, 30*time.Millisecond)
		now.play(t, conns)
		_ = process.Wait()
		before = now
	}
	t.Logf("%d turns were checked after a kill", checked)
}

func TestSIGTERMStopsTheServerCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped: Windows has no SIGTERM")
	}
	process, address := startServe(t, "--online-dir", t.TempDir())
	conn, _ := takeSeat(t, address, server.Request{Type: "start", Secret: "the host's long secret"})
	if err := process.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if _, _, err := conn.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("the player got %v", err)
	}
	if err := process.Wait(); err != nil {
		t.Errorf("the server ended with %v", err)
	}
}

func TestASecondServerTakesTheRoomsWhenTheyAreFree(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	for _, args := range [][]string{nil, {"--online-dir", t.TempDir()}} {
		first, address := startServe(t, args...)
		hello := server.Request{Type: "start", Secret: "the host's long secret"}
		_, told := takeSeat(t, address, hello)
		hello.Type, hello.Code = "join", told.Code

		_, address = startServe(t, args...)
		want := func(status int, message string) {
			t.Helper()
			health, err := http.Get("http://" + address + "/healthz")
			if err != nil {
				t.Fatal(err)
			}
			defer health.Body.Close()
			if _, told := takeSeat(t, address, hello); told.Type != message || health.StatusCode != status {
				t.Errorf("%v: got status %d and %+v, want %d and a message of type %s", args, health.StatusCode, told, status, message)
			}
		}
		want(http.StatusServiceUnavailable, "later")
		_, _ = first.Process.Kill(), first.Wait()
		want(http.StatusOK, "table")
	}
}
