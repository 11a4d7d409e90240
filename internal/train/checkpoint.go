package train

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"time"

	"github.com/senet/senet/internal/files"
	"github.com/senet/senet/internal/nn"
	"github.com/senet/senet/internal/notation"
	"github.com/senet/senet/internal/sealed"
	"github.com/senet/senet/senet"
)

// The body of a checkpoint is a checkpointHeader and then the trainer's contents, as
// encoding/binary lays them out in little-endian order.
var checkpointFormat = sealed.Format{Name: "checkpoint", Version: 1, MaxBytes: 256 << 20}

// An identity tells one run from another.
type identity struct {
	Seed  uint64
	Games int64
	Time  time.Duration
	Start [sha256.Size]byte // of the first network's file, which holds the rules
}

func identify(o Options, first *nn.Network) identity {
	return identity{o.Seed, o.Games, o.Time, sha256.Sum256(first.Encode())}
}

func (id identity) String() string {
	if id.Games > 0 {
		return fmt.Sprintf("--games %d --seed %d", id.Games, id.Seed)
	}
	return fmt.Sprintf("--time %s --seed %d", id.Time, id.Seed)
}

type checkpointHeader struct {
	Identity                   identity
	Games, Throws, Steps, Owed int64
	Elapsed                    time.Duration
	Points, Lessons            uint32
}

// contents returns the slices that follow the header.
func (t *trainer) contents() []any {
	contents := []any{t.Curve, t.lessons}
	for l, layer := range t.network.Layers {
		contents = append(contents, layer.Data)
		for _, m := range t.optimisers[l].state() {
			contents = append(contents, m.Data)
		}
	}
	return contents
}

func (t *trainer) encode() ([]byte, error) {
	header := checkpointHeader{t.identity, t.Games, t.throws, t.steps, t.owed, t.Elapsed, uint32(len(t.Curve)), uint32(len(t.lessons))}
	contents, size := slices.Insert(t.contents(), 0, any(header)), 0
	for _, data := range contents {
		size += binary.Size(data)
	}
	body := make([]byte, 0, size)
	for _, data := range contents {
		var err error
		if body, err = binary.Append(body, binary.LittleEndian, data); err != nil {
			return nil, err
		}
	}
	return checkpointFormat.Seal(body), nil
}

// decode brings a new trainer to the state in a checkpoint of the same run.
func (t *trainer) decode(file []byte) error {
	body, err := checkpointFormat.Open(file)
	if err != nil {
		return err
	}
	var h checkpointHeader
	rest := bytes.NewReader(body)
	if binary.Read(rest, binary.LittleEndian, &h) != nil || !h.plausible() {
		return sealed.Damaged("its header makes no sense")
	}
	if h.Identity != t.identity {
		return notation.Errorf("is of a run with other rules, first weights or length (it had %s)", h.Identity)
	}
	if int(h.Lessons)*binary.Size(lesson{}) > rest.Len() { // before any memory is taken for them
		return sealed.Damaged("it is cut short")
	}
	t.Status = Status{h.Games, h.Elapsed, make(Curve, h.Points)}
	t.throws, t.steps, t.owed, t.lessons = h.Throws, h.Steps, h.Owed, make([]lesson, h.Lessons)
	for _, data := range t.contents() {
		if binary.Read(rest, binary.LittleEndian, data) != nil {
			return sealed.Damaged("it is cut short")
		}
	}
	if rest.Len() > 0 {
		return sealed.Damaged("it runs on past its end")
	}
	if slices.ContainsFunc(t.lessons, func(l lesson) bool { return !l.possible(t.options.Rules) }) {
		return sealed.Damaged("it holds an impossible lesson")
	}
	return nil
}

func (l lesson) possible(rules senet.Rules) bool {
	chances := rules.Chances()
	return rules.Check(l.Position) == nil && !l.Position.Over() &&
		slices.ContainsFunc(chances[:], func(c senet.Chance) bool { return c.Throw == l.Throw }) &&
		!slices.ContainsFunc(l.Targets[:], func(target float32) bool { return math.IsNaN(float64(target)) })
}

func (h checkpointHeader) plausible() bool {
	return min(h.Games, h.Throws, h.Steps, int64(h.Elapsed)) >= 0 && (h.Games == 0) == (h.Points == 0) &&
		h.Points <= curvePoints && h.Lessons <= maxWindow && h.Owed >= 0 && h.Owed < batchLessons
}

func (t *trainer) save() error {
	return files.Write(t.options.Checkpoint, func(w io.Writer) error {
		file, err := t.encode()
		if err == nil {
			_, err = w.Write(file)
		}
		return err
	})
}

// resume reads the checkpoint. If there is none it writes one, so that a place that
// cannot be written to is found before the work.
func (t *trainer) resume() error {
	switch err := checkpointFormat.Read(t.options.Checkpoint, t.decode); {
	case errors.Is(err, fs.ErrNotExist):
		return t.save()
	case err != nil:
		return fmt.Errorf("%w; delete it to start afresh", err)
	}
	return nil
}
