// Loadgen measures `senet serve` under load. It starts a server of its own on loopback,
// and can be aimed at no other.
package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/senet/senet/internal/cli"
)

type command struct {
	Senet string `arg:"" type:"existingfile" help:"The senet program to measure."`
	Load  string `arg:"" enum:"tables,analyze,search" help:"tables, analyze or search."`

	Time      time.Duration `default:"10s" min:"100ms" max:"5m" help:"How long to keep up the load."`
	Rooms     int           `name:"tables" default:"1000" min:"1" max:"5000" help:"Online tables, each making a move a second."`
	Positions int           `default:"10000" min:"1" max:"100000" help:"Different positions to analyse."`
	Pieces    int           `default:"4" min:"4" max:"10" help:"Pieces in each. More than 4 need tables in the database."`
	Callers   int           `default:"32" min:"1" max:"256" help:"Callers of /api/analyze at once."`
	cli.DBFlag
}

func (command) Help() string {
	return `The loads are online tables alone; /api/analyze on solved positions; and online tables
beside more searches than the server can run.

Examples:
  go build -o bin/ ./cmd/senet
  go run ./internal/dev/loadgen bin/senet tables
  go run ./internal/dev/loadgen bin/senet analyze --pieces 10`
}

func program() cli.Program {
	return cli.Program{Name: "loadgen", Summary: "Measure senet serve under load, on loopback.", Command: &command{}}
}

func main() { program().Main() }

// grace bounds setting up and winding down, on top of the time of the load.
const grace = time.Minute

func (c *command) Run(ctx context.Context, con *cli.Console) error {
	ctx, cancel := context.WithTimeout(ctx, c.Time+grace)
	defer cancel()
	s, err := startServer(ctx, c.Senet, c.DB, con.Err)
	if err != nil {
		return err
	}
	loads := map[string]func(context.Context, *target) (string, error){
		"tables": c.playRooms, "analyze": c.analyzeSolved, "search": c.playBesideSearches,
	}
	report, err := loads[c.Load](ctx, s)
	peak, stopErr := s.stop()
	if err := errors.Join(err, stopErr); err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.Out, "%sserver's peak memory: %d MiB\n", report, peak>>20)
	return err
}

// spread describes how long some replies took.
func spread(replies []time.Duration) string {
	if len(replies) == 0 {
		return "no replies"
	}
	slices.Sort(replies)
	ms := func(percentile int) float64 { return replies[(len(replies)-1)*percentile/100].Seconds() * 1000 }
	return fmt.Sprintf("median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms", ms(50), ms(99), ms(100))
}
