package reason

import (
	"fmt"
	"strings"
)

// fact is one reason. Facts of a kind differ only in their squares and their size.
type fact struct {
	words, kind string
	worth       int // above 0 if it usually helps the mover, and below if it harms; further for more of it
}

func plain(words string) fact { return fact{words, words, 0} }
func merit(words string) fact { return fact{words, words, 1} }
func fault(words string) fact { return fact{words, words, -1} }

// detailed takes a fact's words as a format.
func (f fact) detailed(details ...any) fact {
	f.words = fmt.Sprintf(f.words, details...)
	return f
}

func (f fact) sized(size int) fact {
	f.worth *= size
	return f
}

func inWords(facts []fact) string {
	words := make([]string, len(facts))
	for i, f := range facts {
		words[i] = f.words
	}
	return strings.Join(words, ", ")
}
