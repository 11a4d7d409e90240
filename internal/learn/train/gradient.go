package train

import (
	"github.com/senet/senet/internal/base/parallel"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/internal/simd/netkernel"
	"github.com/senet/senet/internal/tables/lookahead"
	"github.com/senet/senet/senet"
)

// A batch of lessons is cut into shards of a fixed size, whose gradients are added in
// order, so that the sum does not depend on the number of threads.
const (
	shardLessons   = 32
	shardPositions = shardLessons * mostOptions
	batchShards    = 16
	batchLessons   = batchShards * shardLessons
)

// An exercise is a lesson that has been drawn for a batch.
type exercise struct {
	options []option
	setting *nn.Setting
}

// A batch finds the gradient of the loss over some lessons, by every weight.
type batch struct {
	network  *nn.Network
	gradient []netkernel.Matrix // by layer

	transposed []netkernel.Matrix // the layers after the first
	shards     []shard
	// firstSlopes holds the gradient by the first layer's sums, with shardPositions
	// rows for each shard, and users lists the rows that have each feature.
	firstSlopes netkernel.Matrix
	users       [][]uint16
	workers     []*backpropagator
}

// A shard is what one share of the lessons adds to the gradient.
type shard struct {
	features []use
	gradient []netkernel.Matrix // of the layers after the first
}

type use struct{ feature, row uint16 }

// A backpropagator is one goroutine's working memory.
type backpropagator struct {
	pass            *nn.Pass
	positions       []senet.Position
	bySums, byUnits []netkernel.Matrix // by layer
}

func newBatch(network *nn.Network, threads int) *batch {
	b := &batch{network: network, gradient: zerosLike(network.Layers), shards: make([]shard, batchShards)}
	b.users = make([][]uint16, network.Layers[0].Rows)
	b.firstSlopes = netkernel.NewMatrix(batchShards*shardPositions, network.Layers[0].Width)
	for _, layer := range network.Layers[1:] {
		b.transposed = append(b.transposed, netkernel.NewMatrix(layer.Width, layer.Rows))
	}
	for i := range b.shards {
		b.shards[i].gradient = zerosLike(network.Layers[1:])
	}
	for range min(threads, batchShards) {
		pass := network.NewPass(shardPositions)
		b.workers = append(b.workers, &backpropagator{pass: pass, bySums: zerosLike(pass.Sums), byUnits: zerosLike(pass.Units)})
	}
	return b
}

func zerosLike(matrices []netkernel.Matrix) (zeros []netkernel.Matrix) {
	for _, m := range matrices {
		zeros = append(zeros, netkernel.NewMatrix(m.Rows, m.Width))
	}
	return zeros
}

// run sets b.gradient from batchLessons lessons.
func (b *batch) run(lessons []exercise) {
	for l, m := range b.transposed {
		m.Transpose(b.network.Layers[l+1])
	}
	parallel.Each(len(b.workers), batchShards, func(worker, i int) {
		b.backpropagate(b.workers[worker], i, lessons[i*shardLessons:][:shardLessons])
	})

	for f := range b.users {
		b.users[f] = b.users[f][:0]
	}
	for _, total := range b.gradient[1:] {
		clear(total.Data)
	}
	for _, s := range b.shards {
		for _, u := range s.features {
			b.users[u.feature] = append(b.users[u.feature], u.row)
		}
		for l, part := range s.gradient {
			netkernel.Mix(b.gradient[l+1].Data, part.Data, 1, 1)
		}
	}
	shareRows(len(b.workers), len(b.users), func(first, end int) {
		for f := first; f < end; f++ {
			netkernel.SumRows(b.gradient[0].Row(f), b.firstSlopes, b.users[f])
		}
	})
}

// backpropagate fills one shard, and its rows of b.firstSlopes.
func (b *batch) backpropagate(w *backpropagator, number int, lessons []exercise) {
	count, s, firstRow := w.forward(lessons), &b.shards[number], number*shardPositions
	used := func(m netkernel.Matrix) netkernel.Matrix { return m.Slice(0, count) }
	for l := len(w.bySums) - 1; l > 0; l-- {
		bySums := used(w.bySums[l])
		netkernel.GateGradient(bySums, used(w.byUnits[l]), used(w.pass.Sums[l]))
		netkernel.MultiplyTransposed(s.gradient[l-1], used(w.pass.Units[l-1]), bySums)
		netkernel.Multiply(used(w.byUnits[l-1]), bySums, b.transposed[l-1])
	}
	netkernel.GateGradient(b.firstSlopes.Slice(firstRow, firstRow+count), used(w.byUnits[0]), used(w.pass.Sums[0]))

	s.features = s.features[:0]
	for i, active := range w.pass.Active[:count] {
		for _, feature := range active {
			s.features = append(s.features, use{feature, uint16(firstRow + i)})
		}
	}
}

// forward evaluates every move of the lessons, sets the gradient by the last layer's
// units, and returns the number of moves.
func (w *backpropagator) forward(lessons []exercise) int {
	count := 0
	for _, l := range lessons {
		w.positions = w.positions[:0]
		for _, o := range l.options {
			w.positions = append(w.positions, o.After)
		}
		w.pass.Enter(count, l.setting, w.positions)
		count += len(l.options)
	}
	var values [shardPositions]float64
	w.pass.Forward(values[:count])
	first := 0
	for _, l := range lessons {
		for i, o := range l.options {
			values[first+i] = lookahead.For(senet.Cones, o.After, values[first+i])
		}
		gradient := lossGradient(values[first:], l.options)
		for i, o := range l.options {
			slope, row := float32(gradient[i]*w.pass.Slopes[first+i]), w.byUnits[len(w.byUnits)-1].Row(first+i)
			if !o.again() {
				slope = -slope
			}
			for j := range row {
				row[j] = slope
			}
		}
		first += len(l.options)
	}
	return count
}
