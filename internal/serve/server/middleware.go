package server

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/senet/senet/internal/base/counters"
)

// guarded holds each client to its share of requests, and sets the headers that every
// answer carries. It opens the API, which has no cookies or accounts, to any site.
func (s *server) guarded(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("X-Content-Type-Options", "nosniff")
		if strings.HasPrefix(r.URL.Path, "/api/") {
			header.Set("Access-Control-Allow-Origin", "*")
			header.Set("Access-Control-Expose-Headers", "Retry-After")
		}
		client := clientOf(r, s.TrustProxy)
		if !s.requests.take(client) {
			errTooManyRequests.write(w)
			return
		}
		defer s.requests.give(client)
		inner := r.WithContext(context.WithValue(r.Context(), clientKey{}, client))
		mux.ServeHTTP(w, inner)
		r.Pattern = inner.Pattern // for measured
	})
}

func allowPreflight(w http.ResponseWriter, _ *http.Request) {
	header := w.Header()
	header.Set("Access-Control-Allow-Methods", "GET, POST")
	header.Set("Access-Control-Allow-Headers", "*")
	header.Set("Access-Control-Max-Age", "86400")
	w.WriteHeader(http.StatusNoContent)
}

// measured counts requests by the pattern that they matched, and never by their path,
// of which a client could invent any number.
func measured(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		began, answer := time.Now(), &statusRecorder{ResponseWriter: w, status: http.StatusOK}
		next.ServeHTTP(answer, r)
		_, route, _ := strings.Cut(r.Pattern, " ")
		counters.HTTPRequests.WithLabelValues(route, strconv.Itoa(answer.status)).Inc()
		counters.HTTPSeconds.Observe(time.Since(began).Seconds())
	})
}

type statusRecorder struct {
	http.ResponseWriter
	status int
	sent   bool
}

// WriteHeader sends only the first status. huma sets another, for the count alone, when a
// client leaves in the middle of an answer.
func (r *statusRecorder) WriteHeader(status int) {
	if !r.sent {
		r.ResponseWriter.WriteHeader(status)
	}
	r.status, r.sent = status, true
}

// Unwrap lets deadlines reach the connection.
func (r *statusRecorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
