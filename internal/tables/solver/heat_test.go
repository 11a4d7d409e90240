package solver

import (
	"math"
	"testing"

	"github.com/senet/senet/internal/tables/index"
)

// A cell that gains a quarter of a unit in each sweep never moves if it is rounded to nearest.
func TestACreepingBlockKeepsGainsOfLessThanHalfAUnit(t *testing.T) {
	const rows, sweeps, gainIn16 = 50, 200, 4
	for creeping, want := range map[bool]float64{false: 0, true: sweeps * gainIn16 / 16} {
		h := newHeat(index.Block{End: rows}, make([]uint8, rows))
		h.creeping = creeping
		for row := range int64(rows) {
			gained := 0
			for h.dithers = 0; h.dithers < sweeps; h.dithers++ {
				rounding := uint16(8)
				if !h.due(row, &rounding) {
					t.Fatalf("a sweep leaves out row %d", row)
				}
				gained += (gainIn16 + int(rounding)) / 16
			}
			if math.Abs(float64(gained)-want) > 4 {
				t.Errorf("with creeping %t, row %d gained %d units, want %.0f", creeping, row, gained, want)
			}
		}
	}
}
