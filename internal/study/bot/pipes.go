package bot

import (
	"cmp"
	"os"
)

// pipe joins this process to one that it starts.
type pipe struct{ ours, theirs *os.File }

// pipes makes those for one process, and keeps the first error for handOver. The pipes of
// os/exec would not do: it closes them when the command exits, which its children may outlast.
type pipes struct {
	made []pipe
	err  error
}

// to makes a pipe that the other process reads.
func (p *pipes) to() pipe {
	r, w, err := os.Pipe()
	return p.add(pipe{ours: w, theirs: r}, err)
}

// from makes a pipe that the other process writes.
func (p *pipes) from() pipe {
	r, w, err := os.Pipe()
	return p.add(pipe{ours: r, theirs: w}, err)
}

func (p *pipes) add(made pipe, err error) pipe {
	p.made, p.err = append(p.made, made), cmp.Or(p.err, err)
	return made
}

// handOver starts the process, and closes its ends here. After a failure it closes ours too.
func (p *pipes) handOver(start func() error) error {
	if p.err == nil {
		p.err = start()
	}
	for _, made := range p.made {
		if made.theirs.Close(); p.err != nil {
			made.ours.Close()
		}
	}
	return p.err
}
