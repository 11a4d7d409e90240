package solver

import (
	"sync/atomic"

	"github.com/senet/senet/internal/tables/plain"
)

var knob = plain.Knob
var knobLift = knob("LIFT", 0.5) * unit
var trace = knob("TRACE", 0)
var Stats struct{ Lifted, LiftSweeps, Rows, SketchRows, LiftNs, FindNs, MeasureNs, Care atomic.Int64 }
var plainUpTo = int(knob("PLAIN", 4))
