package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/serve/lobby"
	"github.com/senet/senet/internal/serve/server"
)

// room is two players' connections, and what each was last told.
type room struct {
	conns   [2]*websocket.Conn
	told    [2]server.Room
	moves   int
	replies []time.Duration
}

func (c *command) playRooms(ctx context.Context, s *target) (string, error) {
	rooms, err := openRooms(ctx, s, c.Rooms)
	if err != nil {
		return "", err
	}
	return play(ctx, rooms, c.Time)
}

// openRooms seats two players in each room. Their connections end with the server.
func openRooms(ctx context.Context, s *target, count int) ([]*room, error) {
	rooms := make([]*room, count)
	for i := range rooms {
		r := &room{}
		for seat, kind := range []string{"start", "join"} {
			conn, _, err := websocket.Dial(ctx, "ws://"+s.address+"/online", &websocket.DialOptions{HTTPClient: s.client, HTTPHeader: from(2*i + seat)}) //nolint:bodyclose // Dial closes it
			if err != nil {
				return nil, err
			}
			r.conns[seat] = conn
			if err := wsjson.Write(ctx, conn, server.Request{Type: kind, Code: r.told[0].Code, Secret: rand.Text()}); err != nil {
				return nil, err
			}
			if err := r.read(ctx, seat); err != nil {
				return nil, err
			}
		}
		rooms[i] = r
	}
	return rooms, nil
}

// play has each room make a move a second, with their moves spread over the second.
func play(ctx context.Context, rooms []*room, length time.Duration) (string, error) {
	group, ctx := errgroup.WithContext(ctx)
	began := time.Now()
	for i, r := range rooms {
		group.Go(func() error {
			for due := time.Second * time.Duration(i) / time.Duration(len(rooms)); due < length; due += time.Second {
				time.Sleep(time.Until(began.Add(due)))
				if err := r.move(ctx); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return "", err
	}
	moves, replies := 0, []time.Duration{}
	for _, r := range rooms {
		moves, replies = moves+r.moves, append(replies, r.replies...)
	}
	return fmt.Sprintf("%d tables: %d moves in %.1f s\nreplies, to both players: %s\n", len(rooms), moves, time.Since(began).Seconds(), spread(replies)), nil
}

// move throws the sticks and uses the throw, after a rematch if the game is over.
func (r *room) move(ctx context.Context) error {
	if r.told[0].Scene.Step == game.Over.String() {
		if err := r.exchange(ctx, server.Request{Type: "rematch"}, 0, 1); err != nil {
			return err
		}
	}
	r.moves++
	seat := slices.IndexFunc(r.told[:], func(told server.Room) bool { return told.You == told.Scene.Actor })
	if err := r.exchange(ctx, server.Request{Type: "act", Action: lobby.ThrowSticks}, seat); err != nil {
		return err
	}
	choices := r.told[seat].Scene.Choices
	if len(choices) == 0 {
		return nil // the throw was lost
	}
	return r.exchange(ctx, server.Request{Type: "act", Action: choices[r.moves%len(choices)].Action}, seat)
}

// exchange sends a request from some seats, and times it until both have seen its effect.
func (r *room) exchange(ctx context.Context, request server.Request, seats ...int) error {
	request.At = r.told[0].At
	sent := time.Now()
	for _, seat := range seats {
		if err := wsjson.Write(ctx, r.conns[seat], request); err != nil {
			return err
		}
	}
	for seat := range r.conns {
		for r.told[seat].At == request.At {
			if err := r.read(ctx, seat); err != nil {
				return err
			}
		}
	}
	r.replies = append(r.replies, time.Since(sent))
	return nil
}

func (r *room) read(ctx context.Context, seat int) error {
	var message struct {
		server.Room
		Error string
	}
	if err := wsjson.Read(ctx, r.conns[seat], &message); err != nil {
		return err
	}
	if message.Error != "" {
		return fmt.Errorf("the server refused a player: %s", message.Error)
	}
	r.told[seat] = message.Room
	return nil
}
