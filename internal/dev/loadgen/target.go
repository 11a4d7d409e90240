package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

// target is the server under load.
type target struct {
	address string
	client  *http.Client
	command *exec.Cmd
	scratch string
	peak    chan uint64 // bytes resident, sent once the process has gone
}

func startServer(ctx context.Context, senet, db string, log io.Writer) (*target, error) {
	scratch, err := os.MkdirTemp("", "senet-load-")
	if err != nil {
		return nil, err
	}
	// Trusting X-Forwarded-For lets one machine stand for many clients, each under the usual limits.
	command := exec.CommandContext(ctx, senet, "serve", "--addr", "127.0.0.1:0", "--trust-proxy", "--db", db, "--online-dir", scratch)
	command.Stderr = log
	out, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(scratch))
	}
	t := &target{
		client:  &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}},
		command: command, scratch: scratch, peak: make(chan uint64, 1),
	}
	go t.watchMemory()

	line, _ := bufio.NewReader(out).ReadString('\n')
	_, t.address, _ = strings.Cut(strings.TrimSpace(line), "http://")
	if listening, err := netip.ParseAddrPort(t.address); err != nil || !listening.Addr().IsLoopback() {
		_, err := t.stop()
		return nil, errors.Join(fmt.Errorf("%s did not start a server on loopback", senet), err)
	}
	return t, nil
}

func (t *target) watchMemory() {
	var peak uint64
	watched := process.Process{Pid: int32(t.command.Process.Pid)}
	for range time.Tick(50 * time.Millisecond) {
		memory, err := watched.MemoryInfo()
		if err != nil {
			break
		}
		peak = max(peak, memory.RSS)
	}
	t.peak <- peak
}

// stop ends the server, and returns the most memory that it was seen to hold.
func (t *target) stop() (uint64, error) {
	err := t.command.Process.Kill()
	_ = t.command.Wait() // it reports the kill
	return <-t.peak, errors.Join(err, os.RemoveAll(t.scratch))
}

// from gives each number a client's address of its own, in the range kept for benchmarks.
func from(client int) http.Header {
	return http.Header{"X-Forwarded-For": {fmt.Sprintf("198.18.%d.%d", client>>8, client&255)}}
}
