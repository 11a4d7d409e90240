// Package metrics gives Prometheus the counts of the searches, table probes and other
// work in this process. They live in a registry of their own, so a program that imports
// the engine keeps the default registry to itself.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Gatherer returns the source of every metric, to be merged with a program's own by
// [prometheus.Gatherers]. Each name starts with "senet_".
func Gatherer() prometheus.Gatherer { return registry }

// Handler serves every metric to a Prometheus scraper.
func Handler() http.Handler { return promhttp.HandlerFor(Gatherer(), promhttp.HandlerOpts{}) }
