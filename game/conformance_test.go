package game_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/mehen"
	"github.com/senet/senet/senet"
)

var ruleSets = []string{
	"standard", "standard,enemy-blockade", "standard,backward", "standard,safe=26+28+29+30",
	"standard,enemy-blockade,backward", "seven", "seven,enemy-blockade,backward,safe=15+26", "bell", "mehen",
}

func parseRules(t *testing.T, text string) game.Rules {
	t.Helper()
	rules, err := game.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// TestConformance holds every game to the same laws, at every step of random games.
func TestConformance(t *testing.T) {
	const games, mostTurns = 12, 2000
	for _, name := range ruleSets {
		t.Run(name, func(t *testing.T) {
			rules, random := parseRules(t, name), rand.New(rand.NewPCG(1, 2))
			if rules.String() != name || rules.Start().Rules() != rules || rules.Start().Actor() != game.First {
				t.Fatalf("the rules are written %s and start at %s", rules, rules.Start())
			}
			for range games {
				state := rules.Start()
				for turns := 0; state.Step() != game.Over; turns++ {
					if turns == mostTurns {
						t.Fatalf("no end after %d turns, at %s", turns, state)
					}
					state = checkRandomTurn(t, state, random)
				}
				checkEnd(t, state)
			}
		})
	}
}

// checkCue holds a choice to being found again by its name, from any step of its turn.
func checkCue(t *testing.T, before, state game.State) {
	t.Helper()
	if state.Origin() != before || state.Rules().HasSticks() != (before.Step() == game.Throw) {
		t.Fatalf("at step %s, %s has the origin %#v", state.Step(), before, state.Origin())
	}
	for _, from := range []game.State{before, state} {
		read, err := from.ParseCue(strings.ToUpper(state.Cue()))
		if state.Step() == game.Throw {
			if !errors.Is(err, game.ErrBadInput) {
				t.Fatalf("%s has the cue %q before the throw (%v)", state, state.Cue(), err)
			}
		} else if err != nil || read.Origin() != before || read.Cue() != state.Cue() || !slices.Equal(read.Actions(), state.Actions()) {
			t.Fatalf("%s: the cue %q reads back as %#v (%v)", state, state.Cue(), read, err)
		}
	}
}

func TestEvents(t *testing.T) {
	for _, c := range []struct {
		rules, position, turn string
		want                  game.Events
	}{
		{"standard", "20/22 c", "1:20-21", game.Events{}},
		{"standard", "20/22 c", "2:20x22", game.Events{Hit: true}},
		{"standard", "26/22 c", "1:26-27", game.Events{Water: true}},
		{"standard", "28/22 c", "1:pass", game.Events{LostThrow: true}},
		{"mehen", "start", "2?2", game.Events{}},
	} {
		state, err := parseRules(t, c.rules).ParsePosition(c.position)
		if err != nil {
			t.Fatal(err)
		}
		turn, err := game.ParseTurn(state, c.turn)
		if err != nil {
			t.Fatal(err)
		}
		if got := state.Apply(turn[0]).Events(turn[1]); got != c.want || state.Events(turn[1]) != (game.Events{}) {
			t.Errorf("%s in %s brings %+v, not %+v", c.turn, c.position, got, c.want)
		}
	}
}

func checkRandomTurn(t *testing.T, before game.State, random *rand.Rand) game.State {
	t.Helper()
	checkOdds(t, before)
	var turn game.Turn
	state := before
	for step := range turn {
		if state.String() != before.String() {
			t.Fatalf("%s shows %s in the middle of a turn", before, state)
		}
		actions := state.Actions()
		for i, action := range actions {
			if read, err := state.ParseAction(action.String()); err != nil || read != action || slices.Index(actions, action) != i {
				t.Fatalf("%s: %s of %v reads back as %s (%v)", state, action, actions, read, err)
			}
		}
		checkIllegalActions(t, state)
		checkCue(t, before, state)
		turn[step] = actions[random.IntN(len(actions))]
		if state.Step() == game.Throw {
			turn[step] = state.Rules().ThrowOf(random.Uint64())
		}
		state = state.Apply(turn[step])
	}
	if read, err := game.ParseTurn(before, turn.String()); err != nil || read != turn || turn.After(before) != state {
		t.Fatalf("%s: the turn %s reads back as %s (%v)", before, turn, read, err)
	}
	if read, err := state.Rules().ParsePosition(state.String()); err != nil || read != state {
		t.Fatalf("%s reads back as %s (%v)", state, read, err)
	}
	for _, side := range []game.Side{game.First, game.Second} {
		if got, want := material(state, side), material(before, side)-losses(before, turn, side); got != want {
			t.Fatalf("%s, %s: the %s have %d, want %d", before, turn, state.Rules().SideName(side), got, want)
		}
	}
	return state
}

// checkIllegalActions tries every number and many moves. Only the legal ones may change the state.
func checkIllegalActions(t *testing.T, state game.State) {
	t.Helper()
	if err := state.Check(); err != nil {
		t.Fatalf("%s: %v", state, err)
	}
	tried := []game.Action{{}, {Number: -1}, {Number: 257}, {Move: senet.Move{From: 1, To: senet.Off}}}
	for number := 1; number <= 7; number++ {
		tried = append(tried, game.Action{Number: number})
	}
	legal := state.Actions()
	for _, action := range legal {
		bare := action
		if bare.Move.Hit = false; state.Apply(bare) != state.Apply(action) || state.Apply(action) == state {
			t.Fatalf("%s: %s leads to %s, and %s to %s", state, action, state.Apply(action), bare, state.Apply(bare))
		}
		tried = append(tried, game.Action{Move: senet.Move{From: action.Move.From, To: action.Move.To + 1}})
	}
	for _, action := range tried {
		if !slices.Contains(legal, action) && state.Apply(action) != state {
			t.Fatalf("%s: the illegal %s leads to %s", state, action, state.Apply(action))
		}
	}
}

// checkOdds compares the odds with the sixteen ways that the sticks fall.
func checkOdds(t *testing.T, state game.State) {
	t.Helper()
	if state.Step() != game.Throw {
		if state.Chances() != nil {
			t.Fatalf("%s has chances at step %s", state, state.Step())
		}
		return
	}
	counted, sum := map[game.Action]float64{}, 0.0
	for sticks := range uint64(16) {
		counted[state.Rules().ThrowOf(sticks)] += 1.0 / 16
	}
	for _, chance := range state.Chances() {
		if sum += chance.Odds; chance.Odds != counted[chance.Action] {
			t.Fatalf("a %s has odds of %v, but the sticks give %v", chance.Action, chance.Odds, counted[chance.Action])
		}
	}
	if sum != 1 {
		t.Fatalf("the odds sum to %v", sum)
	}
}

// material counts a side's pieces on the board, or its marbles in reserve.
func material(state game.State, side game.Side) int {
	if board, ok := state.(game.Senet); ok {
		return board.Position.For(senet.Side(side)).Mine.Count()
	}
	return int(state.(game.Mehen).Position.Runner(mehen.Side(side)).Reserve)
}

// losses returns how much material the turn, as written, takes from a side.
func losses(state game.State, turn game.Turn, side game.Side) int {
	rules, _ := state.Rules().Senet()
	borneOff, caught := turn[1].Move.To == senet.Off, turn[0] == turn[1]
	captured := turn[1].Move.Hit && rules.Captures()
	if side == state.Actor() && (borneOff || caught) || side != state.Actor() && captured {
		return 1
	}
	return 0
}

func checkEnd(t *testing.T, state game.State) {
	t.Helper()
	first, second := state.Score(game.First), state.Score(game.Second)
	if first+second != 1 || first != 0 && first != 1 && (first != 0.5 || state.Rules().String() != "bell") {
		t.Fatalf("%s ends %v to %v", state, first, second)
	}
	checkIllegalActions(t, state)
	if _, err := state.ParseAction("1"); !errors.Is(err, game.ErrOver) || len(state.Actions()) > 0 || state.Chances() != nil {
		t.Fatalf("%s is over, yet play can go on", state)
	}
}
