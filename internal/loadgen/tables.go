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
	"github.com/senet/senet/internal/lobby"
	"github.com/senet/senet/internal/server"
)

// table is two players' connections, and what each was last told.
type table struct {
	conns   [2]*websocket.Conn
	told    [2]server.Table
	moves   int
	replies []time.Duration
}

func (c *command) playTables(ctx context.Context, s *target) (string, error) {
	tables, err := openTables(ctx, s, c.Tables)
	if err != nil {
		return "", err
	}
	return play(ctx, tables, c.Time)
}

// openTables seats two players at each table. Their connections end with the server.
func openTables(ctx context.Context, s *target, count int) ([]*table, error) {
	tables := make([]*table, count)
	for i := range tables {
		t := &table{}
		for seat, kind := range []string{"start", "join"} {
			conn, _, err := websocket.Dial(ctx, "ws://"+s.address+"/online", &websocket.DialOptions{HTTPClient: s.client, HTTPHeader: from(2*i + seat)}) //nolint:bodyclose // Dial closes it
			if err != nil {
				return nil, err
			}
			t.conns[seat] = conn
			if err := wsjson.Write(ctx, conn, server.Request{Type: kind, Code: t.told[0].Code, Secret: rand.Text()}); err != nil {
				return nil, err
			}
			if err := t.read(ctx, seat); err != nil {
				return nil, err
			}
		}
		tables[i] = t
	}
	return tables, nil
}

// play has each table make a move a second, with their moves spread over the second.
func play(ctx context.Context, tables []*table, length time.Duration) (string, error) {
	group, ctx := errgroup.WithContext(ctx)
	began := time.Now()
	for i, t := range tables {
		group.Go(func() error {
			for due := time.Second * time.Duration(i) / time.Duration(len(tables)); due < length; due += time.Second {
				time.Sleep(time.Until(began.Add(due)))
				if err := t.move(ctx); err != nil {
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
	for _, t := range tables {
		moves, replies = moves+t.moves, append(replies, t.replies...)
	}
	return fmt.Sprintf("%d tables: %d moves in %.1f s\nreplies, to both players: %s\n", len(tables), moves, time.Since(began).Seconds(), spread(replies)), nil
}

// move throws the sticks and uses the throw, after a rematch if the game is over.
func (t *table) move(ctx context.Context) error {
	if t.told[0].Scene.Step == game.Over.String() {
		if err := t.exchange(ctx, server.Request{Type: "rematch"}, 0, 1); err != nil {
			return err
		}
	}
	t.moves++
	seat := slices.IndexFunc(t.told[:], func(told server.Table) bool { return told.You == told.Scene.Actor })
	if err := t.exchange(ctx, server.Request{Type: "act", Action: lobby.ThrowSticks}, seat); err != nil {
		return err
	}
	choices := t.told[seat].Scene.Choices
	if len(choices) == 0 {
		return nil // the throw was lost
	}
	return t.exchange(ctx, server.Request{Type: "act", Action: choices[t.moves%len(choices)].Action}, seat)
}

// exchange sends a request from some seats, and times it until both have seen its effect.
func (t *table) exchange(ctx context.Context, request server.Request, seats ...int) error {
	request.At = t.told[0].At
	sent := time.Now()
	for _, seat := range seats {
		if err := wsjson.Write(ctx, t.conns[seat], request); err != nil {
			return err
		}
	}
	for seat := range t.conns {
		for t.told[seat].At == request.At {
			if err := t.read(ctx, seat); err != nil {
				return err
			}
		}
	}
	t.replies = append(t.replies, time.Since(sent))
	return nil
}

func (t *table) read(ctx context.Context, seat int) error {
	var message struct {
		server.Table
		Error string
	}
	if err := wsjson.Read(ctx, t.conns[seat], &message); err != nil {
		return err
	}
	if message.Error != "" {
		return fmt.Errorf("the server refused a player: %s", message.Error)
	}
	t.told[seat] = message.Table
	return nil
}
