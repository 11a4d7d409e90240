package train

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/must"
	"github.com/senet/senet/internal/nn"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/simd"
	"github.com/senet/senet/internal/vectors"
	"github.com/senet/senet/senet"
)

func TestACheckpointOfAnotherRunOrADamagedOneIsRefusedAndKept(t *testing.T) {
	o := smallRun(t)
	stopAfterARound(t, o)
	whole := must.Get(os.ReadFile(o.Checkpoint))
	for name, change := range map[string]func(*Options, []byte){
		"seed":   func(o *Options, _ []byte) { o.Seed++ },
		"games":  func(o *Options, _ []byte) { o.Games++ },
		"rules":  func(o *Options, _ []byte) { o.Rules = senet.Rules{} },
		"layers": func(o *Options, _ []byte) { o.Widths = []int{64} },
		"damage": func(_ *Options, file []byte) { file[len(file)/2] ^= 1 },
	} {
		other, file := o, bytes.Clone(whole)
		change(&other, file)
		if err := os.WriteFile(o.Checkpoint, file, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, _, err := Run(t.Context(), other); !errors.Is(err, notation.ErrBadInput) || !strings.Contains(err.Error(), "run.checkpoint") {
			t.Errorf("%s: got %v", name, err)
		}
		if !bytes.Equal(must.Get(os.ReadFile(o.Checkpoint)), file) {
			t.Errorf("%s: the checkpoint was changed", name)
		}
	}
}

// sampleRun is the run of the sample checkpoint, which has played one game.
func sampleRun(t testing.TB) Options {
	o := smallRun(t)
	o.Games, o.From = 4, must.Get(nn.Decode(vectors.Gunzip(t, "networks/v1.net.gz")))
	return o
}

func TestAVersion1CheckpointStillResumes(t *testing.T) {
	o := sampleRun(t)
	if err := os.WriteFile(o.Checkpoint, vectors.Gunzip(t, "networks/v1.checkpoint.gz"), 0o600); err != nil {
		t.Fatal(err)
	}
	var games []int64
	o.Progress = func(s Status) { games = append(games, s.Games) }
	if trained(t, o); !slices.Equal(games, []int64{1, 4}) {
		t.Errorf("the run went through %v games", games)
	}
}

// FuzzCheckpoint seals what it is given, or nothing would get past the checksum. Its
// network has two weights, since any bytes will do for those and a real one's are slow to read.
func FuzzCheckpoint(f *testing.F) {
	sample := newTrainer(sampleRun(f))
	if err := sample.decode(vectors.Gunzip(f, "networks/v1.checkpoint.gz")); err != nil {
		f.Fatal(err)
	}
	tiny := func() *trainer {
		layer := simd.NewMatrix(1, 2)
		return &trainer{
			options: sample.options, identity: sample.identity,
			network: &nn.Network{Layers: []simd.Matrix{layer}}, optimisers: []*optimiser{newOptimiser(layer, false)},
		}
	}
	seed := tiny()
	seed.Status, seed.lessons = sample.Status, sample.lessons[:2]
	f.Add(must.Get(checkpointFormat.Open(must.Get(seed.encode()))))
	f.Fuzz(func(t *testing.T, body []byte) {
		file, read := checkpointFormat.Seal(body), tiny()
		if err := read.decode(file); err != nil {
			if !errors.Is(err, notation.ErrBadInput) || strings.Contains(err.Error(), "\n") {
				t.Fatalf("got %q", err)
			}
			return
		}
		if !bytes.Equal(must.Get(read.encode()), file) {
			t.Error("the checkpoint is not written back as it was read")
		}
		for _, l := range read.lessons {
			if moves := new(successors).add(read.options.Rules, l.Position, l.Throw); moves < 1 || moves > len(l.Targets) {
				t.Errorf("a lesson has %d moves", moves)
			}
		}
	})
}
