package senet

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/internal/cli"
)

func TestTrain(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("SENET_DB", t.TempDir())
	for _, step := range []struct { // in order: later ones use the files of earlier ones
		args   string
		status int
		want   string
	}{
		{"train --rules bell --games 3 --layers 64 --pieces 2 -o a.net", 0, "for bell on 3 games"},
		{"analyze start --rules bell --depth 1 --no-book --net a.net", 0, "9-15"},
		{"analyze start --net a.net", 2, `"a.net" was made for bell, not standard`},
		{"analyze start --net a.net.svg", 2, `"a.net.svg" is not a network`},
		{"train --from a.net --games 1 --pieces 0 --json -o b.net", 0, `"curve":[{"games":1,"points_lost":`},
		{"train --from none.net -o c.net", 2, "none.net"},
		{"train --from shipped --layers 64 -o c.net", 2, "can't be used together"},
		{"train --games 1 --time 1s -o c.net", 2, "can't be used together"},
		{"train --games 0 -o c.net", 2, "--games must be from 1"},
		{"train --layers 100 -o c.net", 2, "a multiple of 64"},
		{"train --rules mehen -o c.net", 2, "needs no network"},
		{"train -o none/c.net", 2, "there is no folder"},
		{"train -o .", 2, "not an ordinary file"},
	} {
		var screen strings.Builder
		status := Program().Run(t.Context(), strings.Fields(step.args), &cli.Console{Out: &screen, Err: &screen})
		if status != step.status || !strings.Contains(screen.String(), step.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%.2000s", step.args, status, step.status, step.want, screen.String())
		}
	}
	if left, _ := filepath.Glob("*"); !slices.Equal(left, []string{"a.net", "a.net.svg", "b.net", "b.net.svg"}) {
		t.Errorf("training left %v", left)
	}
}

func TestAKilledTrainingRunEndsWithTheSameNetwork(t *testing.T) {
	if testing.Short() {
		t.Skip("it trains twice, in processes of their own")
	}
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	command := func(file string) *exec.Cmd {
		return exec.CommandContext(t.Context(), os.Args[0], "train", "--rules", "bell", "--layers", "64", "--pieces", "0", "--db", dir,
			"--games", strconv.Itoa(64**kills), "--checkpoint-every", "0s", "-o", filepath.Join(dir, file))
	}
	finish := func(file string) []byte {
		if output, err := command(file).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		network, err := os.ReadFile(filepath.Join(dir, file))
		if err != nil {
			t.Fatal(err)
		}
		return network
	}
	started := time.Now()
	want := finish("whole.net")
	stretch := time.Since(started) / time.Duration(*kills)
	for range *kills {
		process := command("killed.net")
		if err := process.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(random.Int64N(int64(2 * stretch))))
		_ = process.Process.Kill() // it may have finished
		_ = process.Wait()
	}
	if !bytes.Equal(finish("killed.net"), want) {
		t.Errorf("%d kills changed the network", *kills)
	}
}
