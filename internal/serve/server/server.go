// Package server is `senet serve`: the page, the HTTP API, and online rooms over
// WebSocket.
package server

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/serve/lobby"
	"github.com/senet/senet/internal/serve/routes"
	"github.com/senet/senet/metrics"
	"github.com/senet/senet/web"
)

const (
	maxHeaderBytes    = 16 << 10
	requestsPerClient = 256 // in progress at once
	readTimeout       = 10 * time.Second
	idleTimeout       = time.Minute
	answerTimeout     = readTimeout + longestWait + maxWork + 5*time.Second
	expiryInterval    = time.Minute
)

// Config is what a server is made from.
type Config struct {
	// Engine gives the rules of a request that names none. Net and Book apply to those
	// rules alone. Threads is the number of searches at once, each on one thread.
	Engine               engine.Options
	Lobby                *lobby.Claim
	ConnectionsPerClient int  // WebSockets
	TrustProxy           bool // take the client's address from X-Forwarded-For
	Version              string
	Log                  *log.Logger // for faults that are not a client's
	Ready                func()      // is called once, when nothing can stop the server from starting
}

type server struct {
	Config
	service  *routes.Service
	requests *quota
	sockets  *quota
	unsaved  rate.Sometimes // logs refused saves, which on a full disk come from every room

	closing  context.Context // done when the server is asked to stop
	sessions sync.WaitGroup  // the WebSockets, which http.Server does not wait for
}

// Serve answers on listener until ctx is done. It then finishes the requests in
// progress, tells every WebSocket that it is going away, and returns nil.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	service, err := routes.Open(config.Engine, newGate(config.Engine.Threads).run)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &server{
		Config: config, service: service, closing: ctx,
		requests: newQuota(requestsPerClient), sockets: newQuota(config.ConnectionsPerClient),
		unsaved: rate.Sometimes{Interval: time.Minute},
	}
	host := &http.Server{
		Handler: s.handler(), ErrorLog: config.Log, MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout: readTimeout, WriteTimeout: answerTimeout, IdleTimeout: idleTimeout,
		ConnContext: func(ctx context.Context, line net.Conn) context.Context {
			return context.WithValue(ctx, lineKey{}, line)
		},
	}
	failed := make(chan error, 1)
	go func() { failed <- host.Serve(listener) }()
	config.Ready()
	err = s.tend(ctx, failed)
	stop()

	// The time-outs above bound this wait.
	err = errors.Join(err, host.Shutdown(context.WithoutCancel(ctx)))
	s.sessions.Wait()
	return errors.Join(err, service.Close())
}

// tend expires idle rooms until the server is stopped, or fails.
func (s *server) tend(ctx context.Context, failed <-chan error) error {
	for expiry := time.Tick(expiryInterval); ; {
		select {
		case <-ctx.Done():
			return nil
		case err := <-failed:
			return err
		case <-expiry:
		}
		if err := s.Lobby.Expire(); err != nil {
			s.Log.Print(err)
		}
	}
}

func (s *server) health(w http.ResponseWriter, _ *http.Request) {
	if _, err := s.Lobby.Take(); errors.Is(err, lobby.ErrInUse) {
		errRoomsInUse.write(w)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	s.addAPI(mux)
	s.addPageRoutes(mux)
	mux.Handle("GET /metrics", metrics.Handler())
	mux.HandleFunc("GET /healthz", s.health)
	mux.Handle("GET /", web.Handler())

	// A WebSocket has limits and metrics of its own.
	top := http.NewServeMux()
	top.HandleFunc("GET /online", s.online)
	top.Handle("/", measured(s.guarded(mux)))
	return top
}
