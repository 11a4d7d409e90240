package server

import (
	"log"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/senet/senet/internal/base/must"
)

func TestAClientThatLeavesMidAnswerIsNoFault(t *testing.T) {
	const clientLeft = 499
	s := httptest.NewUnstartedServer(measured(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusOK)
		w.WriteHeader(clientLeft)
	})))
	s.Config.ErrorLog = log.New(failingWriter{t}, "", 0)
	s.Start()
	defer s.Close()
	answer, err := s.Client().Do(must.Get(http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL, nil)))
	if err != nil {
		t.Fatal(err)
	}
	if err := answer.Body.Close(); err != nil || answer.StatusCode != http.StatusOK {
		t.Errorf("status %d: %v", answer.StatusCode, err)
	}
}
