package monitoring_test

import (
	"encoding/json"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/counters"
	"github.com/senet/senet/metrics"
)

func TestTheDashboardShowsEveryMetricAndNoOther(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the process's own metrics differ from system to system")
	}
	dashboard, err := os.ReadFile("dashboard.json")
	if err != nil || !json.Valid(dashboard) {
		t.Fatalf("the dashboard is not JSON (%v)", err)
	}
	unknown := map[string]bool{}
	for _, match := range regexp.MustCompile(`(senet_\w+?)(_bucket|_sum|_count)?\b`).FindAllSubmatch(dashboard, -1) {
		unknown[string(match[1])] = true
	}
	counters.HTTPRequests.WithLabelValues("/healthz", "200") // a family with no series is not gathered
	families, err := metrics.Gatherer().Gather()
	if err != nil {
		t.Fatal(err)
	}
	for _, family := range families {
		name := family.GetName()
		if !unknown[name] && !strings.HasPrefix(name, "senet_process_") {
			t.Errorf("no panel shows %s", name)
		}
		delete(unknown, name)
	}
	if len(unknown) > 0 {
		t.Errorf("no program has the metrics %v", unknown)
	}
}
