package main

import (
	"context"
	"fmt"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
)

func main() {
	e, err := engine.Open(engine.Options{}) // the standard rules, with no database
	if err != nil {
		panic(err)
	}
	defer e.Close()
	thrown := e.Rules().Start().Apply(game.Action{Number: 3}) // cones have thrown a 3
	fmt.Println(e.Choose(context.Background(), thrown, engine.Player{Level: engine.Hard}, nil))
}
