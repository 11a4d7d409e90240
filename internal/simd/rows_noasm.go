//go:build !amd64 || noasm

package simd

func solveOneTier(r *Row, at, guess int) int    { return r.solve(at, guess) }
func solveTwoTiers(r *Row, at, guess int) int   { return r.solve(at, guess) }
func solveClosedForm(r *Row, at, guess int) int { return r.solve(at, guess) }
func gatherSteps(r *Row, at, _ int)             { r.gatherSteps(at) }
