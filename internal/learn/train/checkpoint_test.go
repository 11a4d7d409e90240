package train

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/simd/netkernel"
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
		if _, _, err := Run(t.Context(), other); !errors.Is(err, badinput.Err) || !strings.Contains(err.Error(), "run.checkpoint") {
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
	o.Games, o.From = 4, must.Get(nn.Decode(knownanswers.Gunzip(t, "networks/v1.net.gz")))
	return o
}

// resumed finishes the run in a checkpoint, which must have played so many games.
func resumed(t *testing.T, o Options, checkpoint []byte, played int64) *nn.Network {
	t.Helper()
	if err := os.WriteFile(o.Checkpoint, checkpoint, 0o600); err != nil {
		t.Fatal(err)
	}
	var games []int64
	o.Progress = func(s Status) { games = append(games, s.Games) }
	network, _ := trained(t, o)
	if !slices.Equal(games, []int64{played, o.Games}) {
		t.Errorf("the run went through %v games", games)
	}
	return network
}

func TestACheckpointOfEachVersionStillResumes(t *testing.T) {
	first := resumed(t, sampleRun(t), knownanswers.Gunzip(t, "networks/v1.checkpoint.gz"), 1)
	for _, sample := range []string{"v2", "v3"} {
		later := resumed(t, sampleRun(t), knownanswers.Gunzip(t, "networks/"+sample+".checkpoint.gz"), 1)
		if !bytes.Equal(first.Encode(), later.Encode()) {
			t.Errorf("the same run ends otherwise from %s", sample)
		}
	}
}

func TestARunFromAShippedNetworkOutlivesThatNetwork(t *testing.T) {
	o := smallRun(t)
	o.Rules, o.Shipped, o.From = must.Get(senet.ParseRules("pieces=1,safe=28")), true, nn.Shipped(senet.Rules{})
	stopAfterARound(t, o)
	stopped := newTrainer(o)
	if err := stopped.decode(must.Get(os.ReadFile(o.Checkpoint))); err != nil {
		t.Fatal(err)
	}
	old, after := decision{Position: o.Rules.Start(), Throw: 2, Targets: [senet.MaxMoves]float32{0.25}}, senet.Position{Mine: 1 << 2, Theirs: 1 << 3, Turn: senet.Spools}
	stopped.lessons = []lesson{{options: []option{{after, 0.25}}}} // the same one
	latest := must.Get(stopped.encode())
	want := resumed(t, o, latest, roundGames).Encode()

	o.From = nn.ShippedGeneral()
	for version, checkpoint := range map[int][]byte{1: inVersion1(stopped, old), 3: latest} {
		if !bytes.Equal(resumed(t, o, checkpoint, roundGames).Encode(), want) {
			t.Errorf("version %d ends with another network", version)
		}
	}
	o.Rules = senet.Rules{}
	if err := newTrainer(o).decode(latest); !errors.Is(err, badinput.Err) {
		t.Errorf("under other rules: got %v", err)
	}
}

// inVersion1 is encode as version 1 had it, with one lesson, and first weights that are no longer known.
func inVersion1(t *trainer, lesson decision) []byte {
	header := checkpointHeader{t.identity, t.Games, t.throws, t.steps, t.owed, t.Elapsed, uint32(len(t.Curve)), 1}
	header.Identity.Start[0]++
	contents := []any{header, t.Curve, lesson}
	for _, m := range t.learnt() {
		contents = append(contents, m.Data)
	}
	var body []byte
	for _, data := range contents {
		body = must.Get(binary.Append(body, binary.LittleEndian, data))
	}
	format := checkpointFormat
	format.Version = 1
	return format.Seal(body)
}

// FuzzCheckpoint seals what it is given, or nothing would get past the checksum. Its
// network has two weights, since any bytes will do for those and a real one's are slow to read.
func FuzzCheckpoint(f *testing.F) {
	sample := newTrainer(sampleRun(f))
	if err := sample.decode(knownanswers.Gunzip(f, "networks/v1.checkpoint.gz")); err != nil {
		f.Fatal(err)
	}
	tiny := func() *trainer {
		layer := netkernel.NewMatrix(1, 2)
		return &trainer{
			options: sample.options, identity: sample.identity, syllabus: newSyllabus(sample.options),
			network: &nn.Network{Layers: []netkernel.Matrix{layer}}, optimisers: []*optimiser{newOptimiser(layer, false)},
		}
	}
	seed := tiny()
	seed.Status, seed.lessons = sample.Status, sample.lessons[:2]
	f.Add(must.Get(checkpointFormat.Open(must.Get(seed.encode()))))
	f.Fuzz(func(t *testing.T, body []byte) {
		file, read := checkpointFormat.Seal(body), tiny()
		if err := read.decode(file); err != nil {
			if !errors.Is(err, badinput.Err) || strings.Contains(err.Error(), "\n") {
				t.Fatalf("got %q", err)
			}
			return
		}
		if !bytes.Equal(must.Get(read.encode()), file) {
			t.Error("the checkpoint is not written back as it was read")
		}
		for _, l := range read.lessons {
			if moves := len(l.options); moves < 1 || moves > mostOptions {
				t.Errorf("a lesson has %d moves", moves)
			}
		}
	})
}

func TestAGeneralRunKeepsTheInputsAndTheRuleSetsThatItBeganWith(t *testing.T) {
	o := smallRun(t)
	o.Rules, o.General, o.Seed, o.From = senet.Rules{}, true, 1, must.Get(nn.Decode(knownanswers.Gunzip(t, "networks/v3.net.gz")))
	earlier, later := newTrainer(o), newTrainer(o)
	earlier.begin(o.From.Inputs())
	if err := later.decode(must.Get(earlier.encode())); err != nil || later.network.Inputs() != o.From.Inputs() {
		t.Fatalf("it has %d inputs: %v", later.network.Inputs(), err)
	}
	sum := sha256.New()
	for course := range uint32(500) {
		fmt.Fprintln(sum, later.syllabus.setting(course).Rules)
	}
	if got, want := fmt.Sprintf("%x", sum.Sum(nil)[:8]), "5911ccca1d2c35f2"; got != want {
		t.Errorf("its rule sets have the digest %s, and had %s when version 3 of the network was the newest", got, want)
	}
}
