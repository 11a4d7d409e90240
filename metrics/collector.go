package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"

	"github.com/senet/senet/internal/base/counters"
)

const namespace = "senet"

var registry = newRegistry()

func newRegistry() *prometheus.Registry {
	r := prometheus.NewRegistry()
	r.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{Namespace: namespace}))
	for _, metric := range counters.All() {
		r.MustRegister(collector{prometheus.NewDesc(namespace+"_"+metric.Name, metric.Help, metric.Labels, nil), metric.Source})
	}
	return r
}

// collector reads one of package counters' variables at each scrape.
type collector struct {
	desc   *prometheus.Desc
	source any
}

// Describe implements prometheus.Collector.
func (c collector) Describe(out chan<- *prometheus.Desc) { out <- c.desc }

// Collect implements prometheus.Collector.
func (c collector) Collect(out chan<- prometheus.Metric) {
	switch source := c.source.(type) {
	case *counters.Counter:
		out <- prometheus.MustNewConstMetric(c.desc, prometheus.CounterValue, source.Value())
	case *counters.Labelled:
		for labels, counter := range source.Series {
			out <- prometheus.MustNewConstMetric(c.desc, prometheus.CounterValue, counter.Value(), labels...)
		}
	case *counters.Gauge:
		out <- prometheus.MustNewConstMetric(c.desc, prometheus.GaugeValue, source.Value())
	case *counters.Histogram:
		count, sum, upTo := source.Totals()
		out <- prometheus.MustNewConstHistogram(c.desc, count, sum, upTo)
	}
}
