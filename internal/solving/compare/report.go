package compare

import (
	"math"
	"slices"
	"sort"
)

// Report counts the positions, with cones to throw, in which something changes by more
// than the tables' error could account for.
type Report struct {
	Table     string `json:"table"`
	Positions int64  `json:"positions"`
	Shifted   int64  `json:"value_changed"`
	Changed   int64  `json:"move_changed"` // Barred, Outdone or both
	Barred    int64  `json:"barred"`       // for some throw, the old best move is illegal
	Outdone   int64  `json:"outdone"`      // for some throw, it is legal but no longer best

	// The greatest changes, greatest first.
	Shifts   []Shift  `json:"values"`
	Switches []Switch `json:"moves"`
}

// Shift is a change in the thrower's chance.
type Shift struct {
	Position string  `json:"position"`
	Old      float64 `json:"old"`
	New      float64 `json:"new"`
}

func (s Shift) size() float64 { return math.Abs(s.New - s.Old) }

// Switch is a best move that is outdone under the new rules, where it loses Loss.
type Switch struct {
	Position string  `json:"position"`
	Throw    int     `json:"throw"`
	Old      string  `json:"old"`
	New      string  `json:"new"`
	Loss     float64 `json:"loss"`
}

func (s Switch) size() float64 { return s.Loss }

// Add counts other's positions in r, and keeps the top greatest changes of each kind.
func (r *Report) Add(other Report, top int) {
	r.Positions += other.Positions
	r.Shifted += other.Shifted
	r.Changed += other.Changed
	r.Barred += other.Barred
	r.Outdone += other.Outdone
	for _, shift := range other.Shifts {
		r.Shifts = keep(r.Shifts, top, shift.size(), func() Shift { return shift })
	}
	for _, change := range other.Switches {
		r.Switches = keep(r.Switches, top, change.size(), func() Switch { return change })
	}
}

// keep puts a change in a list of the top greatest, after its equals. Few get in, and
// only those are described.
func keep[T interface{ size() float64 }](list []T, top int, size float64, describe func() T) []T {
	place := sort.Search(len(list), func(i int) bool { return list[i].size() < size })
	if place >= top {
		return list
	}
	return slices.Insert(list[:min(len(list), top-1)], place, describe())
}
