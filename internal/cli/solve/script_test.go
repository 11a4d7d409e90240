package solve

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/senet/senet/internal/cli/analyze"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"solve": Program().Main, "analyze": analyze.Program().Main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SENET_DB", filepath.Join(env.WorkDir, "db"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "flip": flip, "await": await, "metadata": metadata},
	})
}

// status CODE COMMAND… runs a command that must exit with that status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("ended with %v, not status %s", err, args[0])
	}
}

// metadata FILE PATTERN matches the keys and values of a Parquet file, in the order of the keys.
func metadata(ts *testscript.TestScript, _ bool, args []string) {
	content := strings.NewReader(ts.ReadFile(args[0]))
	file, err := parquet.OpenFile(content, content.Size())
	ts.Check(err)
	var pairs []string
	for _, pair := range file.Metadata().KeyValueMetadata {
		pairs = append(pairs, pair.Key+"="+pair.Value)
	}
	if got := strings.Join(pairs, " "); !regexp.MustCompile("^" + args[1] + "$").MatchString(got) {
		ts.Fatalf("the metadata is %s", got)
	}
}

// flip FILE changes a byte in the middle of a file.
func flip(ts *testscript.TestScript, _ bool, args []string) {
	data := []byte(ts.ReadFile(args[0]))
	data[len(data)/2] ^= 1
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o666))
}

// await FILE waits until a file exists.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(5 * time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if _, err := os.Stat(ts.MkAbs(args[0])); err == nil {
			return
		}
	}
	ts.Fatalf("%s never appeared", args[0])
}
