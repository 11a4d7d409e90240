package engine_test

import (
	"context"
	"fmt"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

// The Hard AI's move for a throw of 2.
func Example() {
	ai, err := engine.Open(engine.Options{})
	if err != nil {
		panic(err)
	}
	defer ai.Close()
	state, err := ai.Rules().ParsePosition("start")
	if err != nil {
		panic(err)
	}
	state = state.Apply(game.Action{Number: 2})
	move, err := ai.Choose(context.Background(), state, engine.Player{Level: engine.Hard}, nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(move, "leads to", state.Apply(move))
	// Output: 9-11 leads to 1,3,5,7,11/2,4,6,8,10 s
}
