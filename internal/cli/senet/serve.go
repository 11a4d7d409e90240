package senet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"path/filepath"
	"runtime"
	"time"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/release"
	"github.com/senet/senet/internal/cli"
	"github.com/senet/senet/internal/serve/lobby"
	"github.com/senet/senet/internal/serve/server"
)

// spareThreads run the connections while every core searches. The system wakes a thread
// at once, where Go's own scheduler would let each search run on for 10 ms.
const spareThreads = 2

type serveCommand struct {
	Addr string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen; by default ${default}, which only this machine can reach."`
	cli.EngineFlags

	OnlineDir         string        `group:"Online tables:" placeholder:"DIR" help:"Where to keep them; by default a folder in your data directory."`
	Idle              time.Duration `group:"Online tables:" default:"24h" min:"1m" max:"8760h" placeholder:"TIME" help:"How long one lasts with no move or chat; by default ${default}."`
	ClientRooms       int           `name:"client-tables" group:"Online tables:" default:"20" min:"1" max:"10000" placeholder:"N" help:"The most that one address may have open; by default ${default}."`
	ClientConnections int           `group:"Online tables:" default:"64" min:"1" max:"20000" placeholder:"N" help:"The most players connected from one address; by default ${default}."`
	TrustProxy        bool          `help:"Take each client's address from X-Forwarded-For. Only behind a proxy that sets it."`
}

func (serveCommand) Help() string {
	return `Examples:
  senet serve                                  then open http://127.0.0.1:8080
  senet serve --addr :8080                     for friends on your network too
  curl 'http://127.0.0.1:8080/api/analyze?position=start&throw=3'`
}

func (c *serveCommand) Run(ctx context.Context, con *cli.Console) (err error) {
	listener, err := cli.Listen(ctx, c.Addr)
	if err != nil {
		return fmt.Errorf("--addr: %w", err)
	}
	defer listener.Close()

	logger := log.New(con.Err, "senet: ", log.LstdFlags|log.Lmsgprefix)
	rooms := c.claimRooms(logger)
	defer func() { err = errors.Join(err, rooms.Close()) }()
	switch _, err := rooms.Take(); {
	case errors.Is(err, lobby.ErrInUse):
		con.Warnf("%v; this one takes them when they are free, or give it another --online-dir", err)
	case err != nil && c.OnlineDir != "":
		return err
	case err != nil: // the rest is of use even so
		con.Warnf("%v; serving without them, as no --online-dir names another folder", err)
	}

	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), c.Threads+spareThreads))
	return server.Serve(ctx, listener, server.Config{
		Engine: c.Options(),
		Lobby:  rooms, ConnectionsPerClient: c.ClientConnections, TrustProxy: c.TrustProxy,
		Version: release.Version(), Log: logger,
		Ready: func() {
			own, _ := net.InterfaceAddrs() // without them the greeting is only shorter
			fmt.Fprint(con.Out, server.Greeting(listener.Addr(), own))
		},
	})
}

// claimRooms logs what comes of any try but the first, which is the caller's to report.
func (c *serveCommand) claimRooms(logger *log.Logger) *lobby.Claim {
	dir, waited := cmp.Or(c.OnlineDir, filepath.Join(files.DataDir(), "online")), false
	return lobby.NewClaim(func() (*lobby.Lobby, error) {
		rooms, err := lobby.Open(dir, lobby.Options{Idle: c.Idle, RoomsPerClient: c.ClientRooms}, func(err error) { logger.Print(err) })
		switch {
		case errors.Is(err, lobby.ErrInUse):
			waited = true
		case waited && err == nil:
			logger.Printf("took over the online tables in %s", dir)
		case waited:
			logger.Print(err)
		}
		return rooms, err
	})
}
