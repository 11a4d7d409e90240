package metrics_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil"

	"github.com/senet/senet/internal/meter"
	"github.com/senet/senet/metrics"
)

func TestNamesFollowTheConventions(t *testing.T) {
	meter.HTTPRequests.WithLabelValues("/healthz", "200").Inc()
	families, err := metrics.Gatherer().Gather()
	if err != nil || len(families) == 0 {
		t.Fatalf("gathered %d families: %v", len(families), err)
	}
	for _, family := range families {
		if !strings.HasPrefix(family.GetName(), "senet_") {
			t.Errorf("%s does not start with senet_", family.GetName())
		}
	}
	if problems, err := testutil.GatherAndLint(metrics.Gatherer()); err != nil || len(problems) > 0 {
		t.Errorf("lint: %v %v", problems, err)
	}
}

func ExampleHandler() {
	mux := http.NewServeMux()
	mux.Handle("/metrics", metrics.Handler())

	reply := httptest.NewRecorder()
	mux.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for line := range strings.Lines(reply.Body.String()) {
		if strings.HasPrefix(line, "senet_search_nodes_total") {
			fmt.Print(line)
		}
	}
	// Output: senet_search_nodes_total 0
}
