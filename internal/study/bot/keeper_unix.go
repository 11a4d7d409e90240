//go:build unix

package bot

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// keeperName is the name under which this program runs again, as the keeper of one command.
// A process apart has no children but the command's, and is still there to end them if this
// one is killed.
const keeperName = "senet-bot-keeper"

// The keeper's descriptors, after the three that it hands on to the command.
const (
	lifelineFD = 3 // its end is the order to kill
	reportFD   = 4 // takes the command's status
)

// This is not left to main, so that every program that can start a bot can keep one.
func init() {
	if len(os.Args) == 2 && os.Args[0] == keeperName {
		keep(os.Args[1])
		syscall.Exit(0) // os.Exit lingers for a second under the race detector
	}
}

func keep(command string) {
	syscall.CloseOnExec(lifelineFD)
	syscall.CloseOnExec(reportFD)
	lifeline, report := os.NewFile(lifelineFD, "lifeline"), os.NewFile(reportFD, "report")
	for _, stop := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		if !signal.Ignored(stop) {
			signal.Notify(make(chan os.Signal, 1), stop) // caught, since the command would inherit an Ignore
		}
	}
	childEnded, cut := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(childEnded, syscall.SIGCHLD)

	shell := exec.Command("/bin/sh", "-c", command)
	shell.Stdin, shell.Stdout, shell.Stderr = os.Stdin, os.Stdout, os.Stderr
	killFamily, err := startFamily(shell)
	if err != nil {
		fmt.Fprint(report, err)
		return
	}
	defer killFamily()
	for _, stream := range []*os.File{os.Stdin, os.Stdout, os.Stderr} {
		stream.Close() // so that each pipe ends when the command has done with it
	}
	go func() {
		_, _ = io.Copy(io.Discard, lifeline)
		close(cut)
	}()
	for {
		select {
		case <-cut:
			return
		case <-childEnded:
			if status, ended := reap(shell.Process.Pid); ended {
				fmt.Fprint(report, status)
				report.Close()
			}
		}
	}
}

// reap collects every child that has ended, and gives the status of one if it is among them.
func reap(wanted int) (text string, ended bool) {
	for {
		var status syscall.WaitStatus
		switch pid, _ := syscall.Wait4(-1, &status, syscall.WNOHANG, nil); {
		case pid <= 0:
			return text, text != ""
		case pid != wanted:
		case status.Signaled():
			text = "signal: " + status.Signal().String()
		default:
			text = fmt.Sprint("exit status ", status.ExitStatus())
		}
	}
}
