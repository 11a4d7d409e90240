package train

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/checksummed"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/learn/nn"
)

// The body of a checkpoint is a checkpointHeader, a shape, the curve, the lessons and all that was learnt, as
// encoding/binary lays them out in little-endian order. Version 1 has no shape; stored.go has the lessons of each.
var checkpointFormat = checksummed.Format{Name: "checkpoint", Version: 3, Oldest: 1, MaxBytes: 512 << 20}

// An identity tells one run from another.
type identity struct {
	Seed  uint64
	Games int64
	Time  time.Duration
	Start [sha256.Size]byte // the first network's Digest; or if it is shipped, that of its Purpose; mixed with an opponent's game
}

func identify(o Options, first *nn.Network) identity {
	start := first.Digest()
	if o.Shipped {
		start = sha256.Sum256([]byte(first.Purpose()))
	}
	if o.Portable {
		game := fmt.Sprint("opponent for ", o.Rules)
		if o.Program != nil { // not its command, which may change when the program is mended
			game += " from " + o.Rules.Format(o.Program.Start())
		}
		start = sha256.Sum256(append(start[:], game...))
	}
	return identity{o.Seed, o.Games, o.Time, start}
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

// A shape is the size of a network.
type shape struct {
	Inputs uint32
	Widths [nn.MaxLayers]uint32 // 0 past the last layer
}

// firstShippedShape is that of every network that shipped beside version 1.
var firstShippedShape = shape{uint32(nn.Features), [...]uint32{256, 128, 64, 0, 0, 0}}

func shapeOf(n *nn.Network) shape {
	s := shape{Inputs: uint32(n.Inputs())}
	for l, layer := range n.Layers {
		s.Widths[l] = uint32(layer.Width)
	}
	return s
}

// reshape changes the network, if need be, for a blank one of some shape.
func (t *trainer) reshape(s shape) error {
	if s == shapeOf(t.network) {
		return nil
	}
	var widths []int
	for l := 0; l < len(s.Widths) && s.Widths[l] != 0; l++ {
		widths = append(widths, int(s.Widths[l]))
	}
	inputs := int(s.Inputs)
	if !t.options.Shipped || nn.CheckWidths(widths) != nil || !nn.WideInputs(inputs) && (inputs != nn.Features || t.options.General) || t.options.Portable {
		return checksummed.Damaged("its network has the wrong shape")
	}
	t.adopt(t.options.blank(inputs, widths))
	return nil
}

func (t *trainer) encode() ([]byte, error) {
	header := checkpointHeader{t.identity, t.Games, t.throws, t.steps, t.owed, t.Elapsed, uint32(len(t.Curve)), uint32(len(t.lessons))}
	headers, options := storedLessons(t.lessons)
	contents, size := []any{header, shapeOf(t.network), t.Curve, headers, options}, 0
	for _, m := range t.learnt() {
		contents = append(contents, m.Data)
	}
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
		return checksummed.Damaged("its header makes no sense")
	}
	version1, s := checkpointFormat.VersionOf(file) == 1, shapeOf(t.network)
	switch {
	case version1 && t.options.Shipped && !t.options.General: // it knew the weights, which may have gone, and not their source
		h.Identity.Start, s = t.identity.Start, firstShippedShape
	case !version1 && read(rest, &s) != nil:
		return errCutShort
	}
	if inputs := int(s.Inputs); t.options.General && nn.WideInputs(inputs) {
		t.begin(inputs) // a run keeps to the inputs that there were when it began
	}
	if h.Identity != t.identity {
		return badinput.Errorf("is of a run with other rules, first weights or length (it had %s)", h.Identity)
	}
	if err := t.reshape(s); err != nil {
		return err
	}
	t.Status = Status{h.Games, h.Elapsed, make(Curve, h.Points)}
	t.throws, t.steps, t.owed = h.Throws, h.Steps, h.Owed
	if err := read(rest, t.Curve); err != nil {
		return err
	}
	if t.lessons, err = t.readLessons(rest, checkpointFormat.VersionOf(file), int(h.Lessons)); err != nil {
		return err
	}
	for _, m := range t.learnt() {
		if err := read(rest, m.Data); err != nil {
			return err
		}
	}
	if rest.Len() > 0 {
		return checksummed.Damaged("it runs on past its end")
	}
	return nil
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
