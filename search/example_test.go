package search_test

import (
	"context"
	"fmt"
	"log"

	"github.com/senet/senet/search"
	"github.com/senet/senet/senet"
)

// fewerLeft favours the side with fewer pieces still to bear off.
type fewerLeft struct{}

func (fewerLeft) Evaluate(positions []senet.Position, wins []float64) {
	for i, p := range positions {
		wins[i] = float64(p.Theirs.Count()) / float64(p.Occupied().Count())
	}
}

func Example() {
	var rules senet.Rules
	position, err := rules.ParsePosition("28,30/29 c")
	if err != nil {
		log.Fatal(err)
	}
	searcher := search.Searcher{Rules: rules, Evaluator: fewerLeft{}}
	result, err := searcher.Search(context.Background(), []senet.Position{position}, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f, exact: %v\n", result.Values[0].Win, result.Values[0].Exact)
	// Output: 0.417, exact: false
}
