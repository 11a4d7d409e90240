// Package seeded makes random choices that depend on a seed and an occasion, and on
// nothing that was drawn before.
package seeded

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
)

// Rand returns the same stream whenever the seed and the occasion print the same.
func Rand(seed uint64, occasion ...any) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendln(fmt.Appendln(nil, seed), occasion...))))
}
