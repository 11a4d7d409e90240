package senet

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// weights says how often each throw comes, in lowest terms. The lowest byte is for a 1, and the sixth for a 6.
type weights uint64

const (
	sticksWithFive weights = 0x00_01_01_04_06_04
	sticksWithSix  weights = 0x01_00_01_04_06_04

	mostWeight = 64
	// sureThrows is how many throws, from 1 up, every rule set has. The last squares need them.
	sureThrows = 4
)

func dieOf(faces Throw) weights { return 0x01_01_01_01_01_01 >> (8 * (MaxThrow - faces)) }

// of returns 0 for a number that is no throw.
func (w weights) of(t Throw) uint8 { return uint8(w >> (8 * uint(t-1))) }

func (w weights) longest() Throw { return Throw(bits.Len64(uint64(w))+7) / 8 }

func (w weights) total() uint16 {
	const evenBytes, everyPair = 0x00FF_00FF_00FF, 0x0001_0001_0001
	return uint16((w&evenBytes + w>>8&evenBytes) * everyPair >> 32)
}

// draw returns the throw that some random bits give.
func (w weights) draw(random uint64) Throw {
	t := Throw(1)
	for lot := random % uint64(w.total()); lot >= uint64(w.of(t)); t++ {
		lot -= uint64(w.of(t))
	}
	return t
}

// String returns what follows "odds=".
func (w weights) String() string {
	var all []string
	for t := range w.longest() {
		all = append(all, strconv.Itoa(int(w.of(t+1))))
	}
	return strings.Join(all, "+")
}

// parseWeights reads the numbers that follow "odds=".
func parseWeights(words []string) (w weights, err error) {
	if len(words) < sureThrows || len(words) > MaxThrow {
		return 0, badinput.Errorf("odds= takes %d to %d weights, for the throws from 1 up, and not %d", sureThrows, MaxThrow, len(words))
	}
	var common weights
	for i, word := range words {
		weight, err := strconv.ParseUint(word, 10, 8)
		switch {
		case err != nil || weight > mostWeight:
			return 0, badinput.Errorf("in odds=, %s is not a weight: %s", usertext.Quote(word), weightRange)
		case weight == 0 && i < sureThrows:
			return 0, badinput.Errorf("in odds=, a %d has no weight, but every throw from 1 to %d must be able to come", i+1, sureThrows)
		}
		w |= weights(weight) << (8 * i)
		for rest := weights(weight); rest != 0; {
			common, rest = rest, common%rest
		}
	}
	return w / common, nil // which divides each byte
}

const weightRange = "weights are whole numbers from 0 to 64, joined by +"
