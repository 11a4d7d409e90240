// Package routes answers the questions of the page and of the HTTP API. It keeps no game and
// links no HTTP, so the static site's worker runs the very code that `senet serve` does.
package routes

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/internal/engines"
)

// MaxBodyBytes is the most that a request's body may hold.
const MaxBodyBytes = 256 << 10

// ErrTooLarge refuses a body of over MaxBodyBytes.
var ErrTooLarge = badinput.Errorf("the record is too large for the limit of %d KiB: `analyze review` reads any size", MaxBodyBytes>>10)

// Gate does some work that may take long, in its turn, or says why it will not.
type Gate func(ctx context.Context, work func(context.Context) error) error

// Ungated is the Gate of a service that has only one client.
func Ungated(ctx context.Context, work func(context.Context) error) error { return work(ctx) }

// Service answers requests, from [Open] until Close. It is safe for concurrent use.
type Service struct {
	own    *engine.Engine // for the rules of a request that names none
	others *engines.Pool
	gate   Gate
}

// Open returns a Service. The options give the rules of a request that names none, and their
// Net and Book apply to those rules alone. Each search has one thread.
func Open(options engine.Options, gate Gate) (*Service, error) {
	options.Threads = 1
	own, err := engine.Open(options)
	if err != nil {
		return nil, err
	}
	options.Net, options.Book = "", ""
	return &Service{own, engines.NewPool(options, engines.ForServing), gate}, nil
}

// Close releases the engines, once no request is in progress.
func (s *Service) Close() error { return errors.Join(s.own.Close(), s.others.Close()) }

// Route is a kind of request.
type Route struct {
	Pattern string // a method and a path, as in "GET /page/setting"
	answer  func(s *Service, ctx context.Context, query string, body []byte) (any, error)
}

// route gives a pattern to a handler, whose request is filled in by [bind].
func route[In, Out any](pattern string, handle func(*Service, context.Context, *In) (Out, error)) Route {
	return Route{pattern, func(s *Service, ctx context.Context, query string, body []byte) (any, error) {
		in := new(In)
		if err := bind(in, query, body); err != nil {
			return nil, err
		}
		return handle(s, ctx, in)
	}}
}

// Ask returns the JSON that answers a request such as "GET /page/setting?rules=bell".
func (s *Service) Ask(ctx context.Context, request string, body []byte) ([]byte, error) {
	pattern, query, _ := strings.Cut(request, "?")
	for _, r := range slices.Concat(Page, api) {
		if r.Pattern != pattern {
			continue
		}
		if len(body) > MaxBodyBytes {
			return nil, ErrTooLarge
		}
		answer, err := r.answer(s, ctx, query, body)
		if err != nil {
			return nil, err
		}
		return json.Marshal(answer)
	}
	return nil, badinput.Errorf("there is no route %s", usertext.Quote(pattern))
}
