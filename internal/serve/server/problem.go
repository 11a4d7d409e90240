package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/evaldb"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/serve/lobby"
	"github.com/senet/senet/internal/serve/routes"
)

// problem is the body of every answer that is not a success.
type problem struct {
	Cause  string `json:"error" doc:"One line that names the cause."`
	status int
}

var (
	errTooManyRequests = &problem{"your address has too many requests in progress", http.StatusTooManyRequests}
	errTooManySockets  = &problem{"your address has too many connections open", http.StatusTooManyRequests}
	errTooManySearches = &problem{"your address has too many searches in progress", http.StatusTooManyRequests}
	errBusy            = &problem{"the server is busy with other searches: try again shortly", http.StatusServiceUnavailable}
	errRoomsInUse      = &problem{"the online tables are still with another server", http.StatusServiceUnavailable}
	errTooMuchWork     = &problem{fmt.Sprintf("that takes more than this server's limit of %v of work", maxWork), http.StatusUnprocessableEntity}
	errTooLarge        = &problem{routes.ErrTooLarge.Error(), http.StatusRequestEntityTooLarge}
	errBodyCutShort    = &problem{"the body came too slowly, or only in part", http.StatusRequestTimeout}
	errNoRoute         = &problem{"there is no such route for that method: /api/openapi.json lists them", http.StatusNotFound}
	errClientLeft      = &problem{"the request was cancelled", http.StatusRequestTimeout}
	errDamaged         = &problem{"a table is damaged, which the server's log names: `solve verify --repair` mends it", http.StatusInternalServerError}
	errNotSaved        = &problem{"the server could not save that, so nothing has changed: its disk may be full. Try again in a while", http.StatusInsufficientStorage}
	errInternal        = &problem{"the server has a fault, which its log describes", http.StatusInternalServerError}
)

func (p *problem) Error() string { return p.Cause }

// GetStatus implements huma.StatusError.
func (p *problem) GetStatus() int { return p.status }

// GetHeaders implements huma.HeadersError.
func (p *problem) GetHeaders() http.Header {
	if p.status == http.StatusTooManyRequests || p.status == http.StatusServiceUnavailable {
		return http.Header{"Retry-After": {"1"}}
	}
	return nil
}

// write answers from outside huma.
func (p *problem) write(w http.ResponseWriter) {
	maps.Copy(w.Header(), p.GetHeaders())
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(p.status)
	_ = json.NewEncoder(w).Encode(p) // a client that has gone cannot be told
}

// This variable is huma's way to give its own refusals another shape.
func init() {
	huma.NewError = func(status int, cause string, details ...error) huma.StatusError {
		if status == http.StatusRequestEntityTooLarge {
			return errTooLarge
		}
		if len(details) > 0 {
			if detail, ok := errors.AsType[*huma.ErrorDetail](details[0]); ok {
				return &problem{detail.Location + ": " + detail.Message, http.StatusBadRequest}
			}
		}
		return &problem{cause, status}
	}
}

// explain turns any error into what a client may be told. The server's own faults can
// name its files, so they go to the log alone.
func (s *server) explain(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	switch {
	case errors.Is(err, routes.ErrTooLarge):
		return errTooLarge
	case errors.Is(err, engine.ErrNoTable):
		return &problem{err.Error(), http.StatusUnprocessableEntity}
	case errors.Is(err, game.ErrBadInput):
		return &problem{err.Error(), http.StatusBadRequest}
	case errors.Is(err, context.Canceled):
		return errClientLeft
	case errors.Is(err, lobby.ErrNotSaved):
		s.unsaved.Do(func() { s.Log.Print(err) })
		return errNotSaved
	}
	s.Log.Print(err)
	if errors.Is(err, evaldb.ErrDamaged) {
		return errDamaged
	}
	return errInternal
}
