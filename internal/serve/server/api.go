package server

import (
	"encoding/json"
	"io"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/senet/senet/internal/serve/routes"
)

func (s *server) addAPI(mux *http.ServeMux) {
	api := newAPI(mux, huma.Info{
		Title: "Senet", Version: s.Version,
		Description: "Analysis and play for Senet and Mehen. Every `win` is the chance of the side to throw in the position asked about. " +
			"A status of 429 or 503 means that the request may be sent again after `Retry-After` seconds. " +
			"The fields of the answers are explained in docs/analyze.md, and by the --help of analyze opening and analyze review.",
	})
	route(s, api, huma.Operation{Method: http.MethodGet, Path: "/api/analyze", Summary: "Rank the moves of a position"}, s.service.Analyze)
	route(s, api, huma.Operation{Method: http.MethodGet, Path: "/api/best", Summary: "Choose a move at a level"}, s.service.Best)
	route(s, api, huma.Operation{Method: http.MethodGet, Path: "/api/opening", Summary: "Walk the opening book"}, s.service.Opening)
	route(s, api, huma.Operation{Method: http.MethodPost, Path: "/api/review", Summary: "Grade a recorded game"}, s.service.Review)

	document := sync.OnceValues(func() ([]byte, error) { return json.Marshal(api.OpenAPI()) })
	mux.HandleFunc("GET /api/openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		text, err := document()
		s.reply(w, text, err)
	})
	mux.HandleFunc("OPTIONS /api/", allowPreflight)
	mux.HandleFunc("GET /api/", func(w http.ResponseWriter, _ *http.Request) { errNoRoute.write(w) })
}

// addPageRoutes adds the routes that change with the page, which the OpenAPI document leaves out.
func (s *server) addPageRoutes(mux *http.ServeMux) {
	for _, route := range routes.Page {
		mux.HandleFunc(route.Pattern, func(w http.ResponseWriter, r *http.Request) {
			answer, err := s.ask(r)
			s.reply(w, answer, err)
		})
	}
}

func (s *server) ask(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(r.Body, routes.MaxBodyBytes+1))
	if err != nil {
		return nil, errBodyCutShort
	}
	return s.service.Ask(r.Context(), r.Pattern+"?"+r.URL.RawQuery, body)
}

// reply sends some JSON, or else the error.
func (s *server) reply(w http.ResponseWriter, answer []byte, err error) {
	if err != nil {
		s.explain(err).write(w)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(answer) // a client that has gone cannot be told
}
