package netkernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/senet/senet/internal/simd"
)

func randomMatrix(random *rand.Rand, rows, width int) Matrix {
	m := NewMatrix(rows, width)
	for i := range m.Data {
		m.Data[i] = float32(random.NormFloat64()) * float32(random.IntN(4)) // zeros of both signs too
	}
	return m
}

// networkKernels run each kernel on random input of a random shape, and return all it wrote.
var networkKernels = map[string]func(random *rand.Rand, rows, width int) []float32{
	"SumRows": func(random *rand.Rand, rows, width int) []float32 {
		sum, listed := randomMatrix(random, 1, width).Data, make([]uint16, random.IntN(40))
		for i := range listed {
			listed[i] = uint16(random.IntN(rows))
		}
		SumRows(sum, randomMatrix(random, rows, width), listed)
		return sum
	},
	"Multiply": func(random *rand.Rand, rows, width int) []float32 {
		c, inner := randomMatrix(random, rows, width/2), 1+random.IntN(50)
		Multiply(c, randomMatrix(random, rows, inner), randomMatrix(random, inner, width/2))
		return c.Data
	},
	"MultiplyTransposed": func(random *rand.Rand, rows, width int) []float32 {
		c, inner := randomMatrix(random, rows, width/2), 1+random.IntN(50)
		MultiplyTransposed(c, randomMatrix(random, inner, rows), randomMatrix(random, inner, width/2))
		return c.Data
	},
	"Gate": func(random *rand.Rand, rows, width int) []float32 {
		units := randomMatrix(random, rows, width/2)
		Gate(units, randomMatrix(random, rows, width))
		return units.Data
	},
	"GateGradient": func(random *rand.Rand, rows, width int) []float32 {
		bySums := randomMatrix(random, rows, width)
		GateGradient(bySums, randomMatrix(random, rows, width/2), randomMatrix(random, rows, width))
		return bySums.Data
	},
	"Adam": func(random *rand.Rand, _, width int) []float32 {
		m := randomMatrix(random, 3, width)
		for i, x := range m.Row(2) {
			m.Row(2)[i] = x * x
		}
		Adam(m.Row(0), m.Row(1), m.Row(2), 0.1, 0.01, 1e-16)
		return m.Data
	},
	"Mix": func(random *rand.Rand, _, width int) []float32 {
		m := randomMatrix(random, 2, width)
		Mix(m.Row(0), m.Row(1), random.Float32(), -random.Float32())
		return m.Data
	},
}

func TestNetworkKernelsGiveTheirTwinsBytes(t *testing.T) {
	if !simd.Kernels {
		t.Skip("there are no kernels to compare")
	}
	avx512 := simd.AVX512
	defer func() { simd.Kernels, simd.AVX512 = true, avx512 }()
	for name, run := range networkKernels {
		for seed := range uint64(40) {
			var twin []float32
			for i := range 3 {
				simd.Kernels, simd.AVX512 = i > 0, avx512 && i > 1
				random := rand.New(rand.NewPCG(seed, 0))
				result := run(random, 1+random.IntN(13), SumWidth*(1+random.IntN(4)))
				if i == 0 {
					twin = result
				} else if !slices.EqualFunc(twin, result, func(a, b float32) bool { return math.Float32bits(a) == math.Float32bits(b) }) {
					t.Errorf("%s for %s differs from its twin with seed %d", name, simd.Name(), seed)
				}
			}
		}
	}
}

func TestMultiplyIsTheMatrixProduct(t *testing.T) {
	const rows, inner, width = 7, 5, 32
	random := rand.New(rand.NewPCG(1, 1))
	a, b, transposed := randomMatrix(random, rows, inner), randomMatrix(random, inner, width), NewMatrix(inner, rows)
	transposed.Transpose(a)
	plain, turned := NewMatrix(rows, width), NewMatrix(rows, width)
	Multiply(plain, a, b)
	MultiplyTransposed(turned, transposed, b)
	for i := range rows {
		for j := range width {
			want := 0.0
			for k := range inner {
				want += float64(a.Row(i)[k]) * float64(b.Row(k)[j])
			}
			if got := plain.Row(i)[j]; math.Abs(float64(got)-want) > 1e-4 || turned.Row(i)[j] != got {
				t.Fatalf("(%d, %d) is %v, or %v from the transpose; want %v", i, j, got, turned.Row(i)[j], want)
			}
		}
	}
}
