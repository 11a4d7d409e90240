//go:build !noasm

package simd

//go:noescape
func solveOneTier(r *Row, at, guess int) int

//go:noescape
func solveTwoTiers(r *Row, at, guess int) int

//go:noescape
func solveClosedForm(r *Row, at, guess int) int

//go:noescape
func gatherSteps(r *Row, at, lane int)
