package endgames

import (
	"runtime"
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

// BenchmarkSolve solves every endgame from nothing. In WebAssembly its MiB are all that the module has taken.
func BenchmarkSolve(b *testing.B) {
	for _, c := range [][2]string{
		{"standard", "standard"},
		{"kendall", "kendall"},
		{"waiting", "kendall,again=1+2+3+4"},
		{"lingering", "blank=6,again=1+2+3+4,lost-again,safe=26+28+29,back-one,last-steps,exit=on-30,home=21"},
	} {
		b.Run(c[0], func(b *testing.B) {
			rules := must.Get(senet.ParseRules(c[1]))
			for b.Loop() {
				tables := New(rules, runtime.GOMAXPROCS(0))
				for _, position := range []string{"1,3/2,4 c", "1,3,4/2 c"} {
					must.Get(tables.Value(b.Context(), must.Get(rules.ParsePosition(position))))
				}
				tables.Close()
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys>>20), "MiB")
		})
	}
}
