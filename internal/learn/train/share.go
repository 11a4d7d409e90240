package train

import "github.com/senet/senet/internal/base/parallel"

// stripRows is how many rows of a matrix one goroutine takes at a time.
const stripRows = 32

// shareRows calls do for strips of rows that together cover a matrix.
func shareRows(threads, rows int, do func(first, end int)) {
	parallel.Each(threads, (rows+stripRows-1)/stripRows, func(_, i int) { do(i*stripRows, min((i+1)*stripRows, rows)) })
}
