// Package counters holds the numbers that the solver, the tables, the search, training and
// the server keep of their work. They are plain memory, safe for concurrent use, so that
// counting links no client of Prometheus. Package metrics collects them.
package counters

import (
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// Metric is one of this package's variables, as it is published.
type Metric struct {
	Name, Help string
	Labels     []string
	Source     any // a *Counter, *Labelled, *Gauge or *Histogram
}

var all []Metric

// All returns every metric.
func All() []Metric { return slices.Clone(all) }

func publish[T any](source *T, name, help string, labels ...string) *T {
	all = append(all, Metric{name, help, labels, source})
	return source
}

// Counter is a whole number that only rises.
type Counter struct {
	count atomic.Uint64
	_     [56]byte // a cache line each, or threads that count different things slow each other
}

func counter(name, help string) *Counter { return publish(new(Counter), name, help) }

// Inc adds one.
func (c *Counter) Inc() { c.count.Add(1) }

// Add adds a whole number that is not negative.
func (c *Counter) Add(n float64) { c.count.Add(uint64(n)) }

// Value returns the count so far.
func (c *Counter) Value() float64 { return float64(c.count.Load()) }

// Labelled is a Counter for each combination of its labels' values.
type Labelled struct {
	series sync.Map // from the values, joined by separator, to a *Counter
}

// separator is a byte that UTF-8 never uses.
const separator = "\xff"

func labelled(name, help string, labels ...string) *Labelled {
	return publish(new(Labelled), name, help, labels...)
}

// WithLabelValues returns the Counter for a value of each label, in their order.
func (l *Labelled) WithLabelValues(values ...string) *Counter {
	c, _ := l.series.LoadOrStore(strings.Join(values, separator), new(Counter))
	return c.(*Counter)
}

// Series yields each Counter that has been asked for, after its labels' values.
func (l *Labelled) Series(yield func([]string, *Counter) bool) {
	for values, c := range l.series.Range {
		if !yield(strings.Split(values.(string), separator), c.(*Counter)) {
			return
		}
	}
}

// Gauge is a number that rises and falls.
type Gauge struct{ bits atomic.Uint64 }

func gauge(name, help string) *Gauge { return publish(new(Gauge), name, help) }

// Set replaces the number.
func (g *Gauge) Set(x float64) { g.bits.Store(math.Float64bits(x)) }

// Add adds to the number.
func (g *Gauge) Add(x float64) {
	for {
		old := g.bits.Load()
		if g.bits.CompareAndSwap(old, math.Float64bits(math.Float64frombits(old)+x)) {
			return
		}
	}
}

// Inc adds one.
func (g *Gauge) Inc() { g.Add(1) }

// Dec takes one away.
func (g *Gauge) Dec() { g.Add(-1) }

// Value returns the number.
func (g *Gauge) Value() float64 { return math.Float64frombits(g.bits.Load()) }

// Histogram counts numbers by their size.
type Histogram struct {
	bounds []float64       // ascending
	counts []atomic.Uint64 // by the first bound that is not below the number, and one more for the rest
	sum    Gauge
}

func histogram(name, help string, bounds ...float64) *Histogram {
	return publish(&Histogram{bounds: bounds, counts: make([]atomic.Uint64, len(bounds)+1)}, name, help)
}

// doublings returns count bounds, each twice the one before.
func doublings(first float64, count int) []float64 {
	bounds := make([]float64, count)
	for i := range bounds {
		bounds[i] = math.Ldexp(first, i)
	}
	return bounds
}

// Observe counts a number.
func (h *Histogram) Observe(x float64) {
	bucket, _ := slices.BinarySearch(h.bounds, x)
	h.counts[bucket].Add(1)
	h.sum.Add(x)
}

// Totals returns how many numbers there have been, their sum, and how many were at most each bound.
func (h *Histogram) Totals() (count uint64, sum float64, upTo map[float64]uint64) {
	upTo = make(map[float64]uint64, len(h.bounds))
	for i, bound := range h.bounds {
		count += h.counts[i].Load()
		upTo[bound] = count
	}
	return count + h.counts[len(h.bounds)].Load(), h.sum.Value(), upTo
}
