package compiled

import (
	"math/bits"

	"github.com/senet/senet/internal/simd/rowkernel"
	"github.com/senet/senet/internal/tables/index"
)

// retreat is an outlook for backward moves. It keeps them by throw, because most are
// never played, and a row lists only those that can be.
type retreat struct {
	far   [throws]rowkernel.Far
	near  [throws]rowkernel.Shuffle
	steps [throws]int32
	retreatSets
	specials uint16
}

// retreatSets says which pieces have a backward move of each kind, with each throw.
type retreatSets struct{ stepping, toFar, toNear rowkernel.StepSet }

func (c *compiler) lookBehind(moves []slotted, v view) (r retreat) {
	var specials []special
	for _, m := range moves {
		p, rows, plain := c.place(m, v)
		_, t := c.shape.Split(m.slot)
		if plain {
			c.backBy[t] = max(c.backBy[t], v.occupied.Highest()-m.to)
		}
		this := rowkernel.StepSet(0).With(v.piece, t)
		switch {
		case !plain || v.piece >= rowkernel.StepPieces || (r.toFar|r.toNear)&this != 0:
			specials = c.addSpecial(specials, m.move, p)
		case c.isStep(p):
			r.steps[t], r.stepping = int32(rows), r.stepping|this
		case p.inRow:
			for _, l := range c.links(p) {
				r.near[t], r.toNear = l.shuffle, r.toNear|this
			}
		default:
			for _, l := range c.links(p) {
				r.far[t], r.toFar = rowkernel.NewFar(l.shuffle, rows*l.stride), r.toFar|this
			}
		}
	}
	r.specials = c.keepSpecials(specials)
	return r
}

// listRetreats adds the backward moves that some lane may have to play. That takes a side of
// which no piece is sure to have a forward move.
func (w *Worker) listRetreats(list *listed, fence *index.Block) {
	wanted, barred := ^list.sure, rowkernel.StepSet(0)
	for t := range w.shape.Throws() {
		all := rowkernel.StepsBy(t)
		wanted &^= all & rowkernel.StepSet(int64(w.table.Big-bits.OnesCount64(uint64(list.sure&all)))>>63) // if more than Big are sure
		if fence != nil {
			barred |= all & (all << (w.occupied >> (fence.From + w.backBy[t])).Count())
		}
	}
	kernel := w.kernel
	kernel.Stepping[w.backTier] = list.stepping & wanted &^ barred
	for rest := list.toFar & wanted &^ barred; rest != 0; rest &= rest - 1 {
		piece, t := rest.First()
		kernel.Far[kernel.FarCount] = w.behind[piece].far[t]
		kernel.FarCount++
	}
	for rest := list.toNear & wanted; rest != 0; rest &= rest - 1 {
		piece, t := rest.First()
		kernel.Near[kernel.NearCount] = w.behind[piece].near[t]
		kernel.NearCount++
	}
}
