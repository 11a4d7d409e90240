package server

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/internal/serve/lobby"
)

const (
	maxMessageBytes   = 4 << 10
	messagesPerSecond = 100              // and at once; a faster client is read more slowly
	socketTimeout     = 10 * time.Second // to ask for a seat, take a message or answer a ping
	closeTimeout      = time.Second      // to answer a close
	pingInterval      = 25 * time.Second // shorter than the idle limit of common proxies
)

// session is one WebSocket, which serves one seat.
type session struct {
	server *server
	conn   *websocket.Conn
	line   net.Conn // under conn
}

// lineKey finds the net.Conn that a request came on, in its context.
type lineKey struct{}

func (s *server) online(w http.ResponseWriter, r *http.Request) {
	client := clientOf(r, s.TrustProxy)
	if !s.sockets.take(client) {
		errTooManySockets.write(w)
		return
	}
	defer s.sockets.give(client)
	s.sessions.Add(1)
	defer s.sessions.Done()

	// With no options, Accept refuses a page whose origin is not this host.
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer conn.CloseNow() //nolint:errcheck // it is closed even so
	conn.SetReadLimit(maxMessageBytes)
	counters.OnlineConnections.Inc()
	defer counters.OnlineConnections.Dec()

	line, _ := r.Context().Value(lineKey{}).(net.Conn)
	visit := session{s, conn, line}
	defer context.AfterFunc(s.closing, func() { visit.close(websocket.StatusGoingAway, "the server is stopping") })()
	visit.serve(context.WithoutCancel(r.Context()), client)
}

func (s session) serve(ctx context.Context, client string) {
	greeting, cancel := context.WithTimeout(ctx, socketTimeout)
	_, hello, err := s.conn.Read(greeting)
	cancel()
	if err != nil {
		return
	}
	seat, invited, err := s.server.welcome(client, hello)
	switch {
	case errors.Is(err, errRoomsInUse):
		s.sendLast(ctx, notice{Type: "later", Cause: err.Error()})
	case err != nil:
		s.end(ctx, err)
	case seat == nil:
		s.sendLast(ctx, invitation{"invitation", invited})
	default:
		s.sit(ctx, seat)
	}
}

func (s session) sit(ctx context.Context, seat *lobby.Seat) {
	defer seat.Leave()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		s.tell(ctx, seat)
		cancel()
	}()
	s.listen(ctx, seat)
}

// listen carries out the client's requests until the connection ends.
func (s session) listen(ctx context.Context, seat *lobby.Seat) {
	pace := rate.NewLimiter(messagesPerSecond, messagesPerSecond)
	for pace.Wait(ctx) == nil {
		_, message, err := s.conn.Read(ctx)
		if err != nil {
			return
		}
		request, err := carryOut(seat, message)
		if err != nil {
			err = s.send(ctx, notice{Type: "refused", Cause: s.server.explain(err).Cause, Request: request.Type})
		} else if request.Confirm {
			err = s.send(ctx, notice{Type: "done", Request: request.Type})
		}
		if err != nil {
			return
		}
	}
}

// tell sends the room's news until the seat or the connection ends.
func (s session) tell(ctx context.Context, seat *lobby.Seat) {
	pings := time.Tick(pingInterval)
	for err := error(nil); err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-pings:
			answered, cancel := context.WithTimeout(ctx, socketTimeout)
			err = s.conn.Ping(answered)
			cancel()
		case <-seat.Changed():
			news, ended := seat.News()
			if ended != nil {
				s.end(ctx, ended)
				return
			}
			err = s.send(ctx, describe(news))
		}
	}
}

func (s session) send(ctx context.Context, message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, socketTimeout)
	defer cancel()
	return s.conn.Write(ctx, websocket.MessageText, text)
}

// end says why there is no seat, so that the client does not come back for it.
func (s session) end(ctx context.Context, why error) {
	s.sendLast(ctx, notice{Type: "ended", Cause: s.server.explain(why).Cause, Fate: lobby.Fate(why)})
}

func (s session) sendLast(ctx context.Context, message any) {
	if s.send(ctx, message) == nil {
		s.close(websocket.StatusNormalClosure, "")
	}
}

// close needs a deadline of its own: Conn.Close waits without end for the rest of a frame
// that has begun to arrive.
func (s session) close(code websocket.StatusCode, reason string) {
	_ = s.line.SetReadDeadline(time.Now().Add(closeTimeout))
	_ = s.conn.Close(code, reason)
}
