package rowkernel

import "github.com/senet/senet/internal/simd"

// Extrapolate sets each cell of guess to a + b − c, kept between 1 and 65,534. Its
// length is a positive multiple of Width.
func Extrapolate(guess, a, b, c []uint16) {
	a, b, c = a[:len(guess)], b[:len(guess)], c[:len(guess)]
	if simd.Kernels {
		extrapolate(&guess[0], &a[0], &b[0], &c[0], len(guess))
		return
	}
	for i := range guess {
		guess[i] = uint16(min(max(int(a[i])+int(b[i])-int(c[i]), 1), ones-1))
	}
}
