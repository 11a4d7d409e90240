package engine_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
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

// A program with a board of its own gives the squares, and gets squares back.
func ExampleEngine_Choose_ownBoard() {
	ai, err := engine.Open(engine.Options{})
	if err != nil {
		panic(err)
	}
	defer ai.Close()
	cones, spools := senet.BitboardOf(24, 26), senet.BitboardOf(22)
	state := game.Senet{Position: senet.Position{Mine: cones, Theirs: spools}.For(senet.Spools), Throw: 2}
	action, err := ai.Choose(context.Background(), state, engine.Player{Level: engine.Hard}, nil)
	if err != nil {
		panic(err)
	}
	fmt.Println("from", action.Move.From, "to", action.Move.To, "swap", action.Move.Hit)

	after := state.Apply(action).(game.Senet).Position
	fmt.Printf("%s throw, from %d\n", after.Turn, slices.Collect(after.Mine.Squares()))
	// Output:
	// from 22 to 24 swap true
	// cones throw, from [22 26]
}
