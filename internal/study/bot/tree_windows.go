package bot

import (
	"cmp"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// tree is a command and all that it starts, in a job that none of them can leave. They end
// when its handle is closed, even if that is because this program has been killed.
type tree struct {
	shell *exec.Cmd
	job   windows.Handle
}

func startTree(command string, in, out, complaints *os.File) (*tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	t := &tree{shell: exec.Command("cmd.exe"), job: job}
	t.shell.Stdin, t.shell.Stdout, t.shell.Stderr = in, out, complaints
	t.shell.SysProcAttr = &syscall.SysProcAttr{
		CmdLine: `cmd.exe /S /C "` + command + `"`, // cmd.exe does not read Go's quoting
		// It must start nothing until it is in the job, and Ctrl-C is for this program to act on.
		CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP,
	}
	if err := t.start(); err != nil {
		t.kill()
		return nil, err
	}
	return t, nil
}

func (t *tree) start() error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	if _, err := windows.SetInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return err
	}
	if err := t.shell.Start(); err != nil {
		return err
	}
	var refused error
	err := t.shell.Process.WithHandle(func(shell uintptr) { refused = windows.AssignProcessToJobObject(t.job, windows.Handle(shell)) })
	if err = cmp.Or(err, refused); err == nil {
		err = resume(uint32(t.shell.Process.Pid))
	}
	if err != nil {
		_ = t.shell.Process.Kill()
		t.wait()
	}
	return err
}

// resume lets a suspended process run. It looks for the one thread, whose handle os/exec does not keep.
func resume(pid uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer windows.Close(threads)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err = windows.Thread32First(threads, &entry); err == nil && entry.OwnerProcessID != pid; {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	defer windows.Close(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

// wait returns how the command ended, once it has. What it started may still be running.
func (t *tree) wait() string {
	_ = t.shell.Wait()
	return t.shell.ProcessState.String()
}

// kill ends every process.
func (t *tree) kill() { _ = windows.Close(t.job) }
