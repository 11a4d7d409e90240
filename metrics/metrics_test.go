package metrics_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/metrics"
)

func TestNamesFollowTheConventions(t *testing.T) {
	counters.HTTPRequests.WithLabelValues("/healthz", "200").Inc()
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

func TestEachKindIsPublishedWithItsTypeAndValue(t *testing.T) {
	counters.SolveParts.Add(2)
	counters.SolveParts.Inc()
	counters.OnlineConnections.Set(4.5)
	counters.OnlineConnections.Dec()
	counters.HTTPRequests.WithLabelValues("", "404").Add(2)
	for _, depth := range []float64{2, 2.5, 40} {
		counters.SearchDepth.Observe(depth)
	}
	reply := httptest.NewRecorder()
	metrics.Handler().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for line := range strings.Lines(`# TYPE senet_solve_parts_total counter
senet_solve_parts_total 3
# TYPE senet_online_connections gauge
senet_online_connections 3.5
# TYPE senet_http_requests_total counter
senet_http_requests_total{code="404",route=""} 2
# TYPE senet_search_depth histogram
senet_search_depth_bucket{le="1"} 0
senet_search_depth_bucket{le="2"} 1
senet_search_depth_bucket{le="12"} 2
senet_search_depth_bucket{le="+Inf"} 3
senet_search_depth_sum 44.5
senet_http_request_duration_seconds_bucket{le="4.096"} 0
`) {
		if !strings.Contains(reply.Body.String(), line) {
			t.Errorf("the page lacks %q", line)
		}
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
