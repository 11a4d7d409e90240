//go:build !amd64 || noasm

package simd

// AVX2 is false in these builds, so none of these is called.

func solveOneTier(*Row, int) int            { return 0 }
func solveTwoTiers(*Row, int) int           { return 0 }
func solveClosedForm(*Row, int) int         { return 0 }
func gatherSteps(*Row, int, int)            {}
func solveOneTierWide(*Row, int) int        { return 0 }
func solveTwoTiersWide(*Row, int) int       { return 0 }
func gatherStepsWide(*Row, int, int)        {}
func extrapolate(_, _, _, _ *uint16, _ int) {}
