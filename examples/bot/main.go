// A player for `analyze match "exec:./bot" hard`. It always moves its rearmost piece.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"github.com/senet/senet/game"
)

// choose is the part to make your own. The actions are in the order of their squares.
func choose(state game.State) game.Action { return state.Actions()[0] }

// best answers a question such as "20,24/22,25 c 3": a position, and then the throw.
func best(rules game.Rules, question string) (string, error) {
	end := max(strings.LastIndex(question, " "), 0)
	state, err := rules.ParsePosition(question[:end])
	if err != nil {
		return "", err
	}
	if state.Step() == game.Throw { // Mehen has no sticks
		throw, err := state.ParseAction(question[end:])
		if err != nil {
			return "", err
		}
		state = state.Apply(throw)
	}
	if state.Step() == game.Over {
		return "", game.ErrOver
	}
	return choose(state).String(), nil
}

func main() {
	var rules game.Rules // standard
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		word, rest, _ := strings.Cut(lines.Text(), " ")
		reply := "ok"
		var err error
		if word == "rules" {
			rules, err = game.ParseRules(rest)
		} else {
			reply, err = best(rules, rest)
		}
		if err != nil {
			reply = "error " + err.Error()
		}
		fmt.Println(reply)
	}
}
