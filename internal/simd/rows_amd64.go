//go:build !noasm

package simd

//go:noescape
func solveOneTier(r *Row, at int) int

//go:noescape
func solveTwoTiers(r *Row, at int) int

//go:noescape
func solveClosedForm(r *Row, at int) int

//go:noescape
func gatherSteps(r *Row, at, lane int)

//go:noescape
func solveOneTierWide(r *Row, at int) int

//go:noescape
func solveTwoTiersWide(r *Row, at int) int

//go:noescape
func gatherStepsWide(r *Row, at, lane int)

//go:noescape
func extrapolate(guess, a, b, c *uint16, count int)
