package game_test

import (
	"fmt"
	"log"

	"github.com/senet/senet/game"
)

func Example() {
	rules, err := game.ParseRules("standard")
	if err != nil {
		log.Fatal(err)
	}
	state := rules.Start().Apply(game.Action{Number: 3}) // the sticks show a 3
	fmt.Println(rules.SideName(state.Actor()), "to", state.Step(), state.Actions())
	fmt.Println(state.Apply(state.Actions()[0]))
	// Output:
	// cones to move [1x4 3x6 5x8 7x10 9-12]
	// 3,4,5,7,9/1,2,6,8,10 s
}

func ExampleParseTurn() {
	rules, err := game.ParseRules("mehen")
	if err != nil {
		log.Fatal(err)
	}
	turn, err := game.ParseTurn(rules.Start(), "3?2")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(turn.After(rules.Start()))
	// Output: 4:5/1:5 lioness
}
