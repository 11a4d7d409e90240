package netkernel

// Matrix is a grid of floats, stored row after row with no gaps.
type Matrix struct {
	Rows, Width int
	Data        []float32
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, width int) Matrix { return Matrix{rows, width, make([]float32, rows*width)} }

// Row returns one row, sharing the matrix's memory.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Width:][:m.Width] }

// Slice returns the rows from first up to end, sharing the matrix's memory.
func (m Matrix) Slice(first, end int) Matrix {
	return Matrix{end - first, m.Width, m.Data[first*m.Width : end*m.Width]}
}

// Transpose sets m to the transpose of a, which must not share its memory.
func (m Matrix) Transpose(a Matrix) {
	for i := range m.Rows {
		row := m.Row(i)
		for j := range row {
			row[j] = a.Data[j*a.Width+i]
		}
	}
}
