package verify

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"math"

	"github.com/senet/senet/internal/tables/store"
	"github.com/senet/senet/mehen"
)

// MehenError is the stated error of Mehen's table, which comes from rounding alone.
const MehenError = 1e-9

// Mehen checks Mehen's table in the database dir, if it is there, on every position.
func Mehen(dir string) []Report {
	place := store.OpenMehen(dir)
	if errors.Is(place.Find(), store.ErrMissing) {
		return nil
	}
	r := Report{Table: store.MehenPart, Positions: store.MehenPositions, Complete: true, Faults: []Fault{}}
	if err := checkMehen(place, &r); err != nil {
		r.add(store.MehenPart, nil, err)
	}
	return []Report{r}
}

func checkMehen(place store.Mehen, r *Report) error {
	if err := place.CheckFiles(); err != nil {
		return err
	}
	table, err := place.Read()
	if err != nil {
		return err
	}
	for i := range table {
		p := table.Position(i)
		residual := bestReplyGap(table, p)
		if !(residual <= MehenError) {
			return unbalanced(store.MehenPart, p.String(), residual)
		}
		r.Samples++
		r.Residual = max(r.Residual, residual)
	}
	gap, at := MeasureMehen(table)
	r.Error, r.ErrorPosition = &gap, at
	if *r.Error > MehenError {
		return inaccurate(store.MehenPart, r.ErrorPosition, *r.Error, MehenError)
	}
	digest := sha256.Sum256(table.Bytes())
	r.Digest = hex.EncodeToString(digest[:])
	return nil
}

// MeasureMehen returns the most by which a value differs from the result of play, and in which position.
func MeasureMehen(table *store.MehenTable) (most float64, position string) {
	played := playedOut{table, map[mehen.Position]float64{}}
	for i := range table {
		p := table.Position(i)
		if gap := math.Abs(played.win(p) - table.At(p).Win); gap > most {
			most, position = gap, p.String()
		}
	}
	return most, position
}

// playedOut gives the results of play by a table's own strategies. No position comes twice
// in a game, so they need no sampling.
type playedOut struct {
	table *store.MehenTable
	wins  map[mehen.Position]float64
}

// win returns the hider's chance.
func (o playedOut) win(p mehen.Position) float64 {
	if p.Over() {
		return p.Score()
	}
	win, known := o.wins[p]
	if !known {
		entry := o.table.At(p)
		for hidden := range p.Choices() {
			for guess := range p.Choices() {
				win += entry.Hide[hidden] * entry.Guess[guess] * (1 - o.win(p.Apply(hidden+1, guess+1)))
			}
		}
		o.wins[p] = win
	}
	return win
}

// bestReplyGap returns how far the best reply to either side's strategy is from the
// position's stored value.
func bestReplyGap(table *store.MehenTable, p mehen.Position) float64 {
	hiderWins := func(hidden, guess int) float64 {
		after := p.Apply(hidden+1, guess+1)
		if after.Over() {
			return 1 - after.Score()
		}
		return 1 - table.At(after).Win
	}
	entry, bestGuess, bestHide := table.At(p), 1.0, 0.0
	for reply := range p.Choices() {
		var guessing, hiding float64
		for n := range p.Choices() {
			guessing += entry.Hide[n] * hiderWins(n, reply)
			hiding += entry.Guess[n] * hiderWins(reply, n)
		}
		bestGuess, bestHide = min(bestGuess, guessing), max(bestHide, hiding)
	}
	return max(math.Abs(bestGuess-entry.Win), math.Abs(bestHide-entry.Win))
}
