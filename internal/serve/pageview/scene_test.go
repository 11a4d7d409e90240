package pageview

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/senet"
)

func TestTurnsAreShownAsTheyHappen(t *testing.T) {
	for _, c := range []struct {
		rules, position, turn, event string
		slides                       []Slide
	}{
		{"", "start", "3:1x4", "Swap", []Slide{{0, []int{1, 4}}, {1, []int{4, 1}}}},
		{"", "15/26 s", "1:26-27", "Into the water", []Slide{{1, []int{26, 27, 14}}}},
		{"", "28/29 c", "3:28-off", "", []Slide{{0, []int{28, 31}}}},
		{"", "28/29 c", "2:pass", "No piece can use a 2", []Slide{}},
		{"bump", "26/28 c", "2:26x28", "Knocked into the water", []Slide{{0, []int{26, 28}}, {1, []int{28, 27, 15}}}},
		{"kendall", "26/28 c", "2:26x28", "Knocked into the water", []Slide{{0, []int{26, 28}}, {1, []int{28, 27}}}},
		{"kendall", "28/27 c", "2:28x27", "Into the water", []Slide{{0, []int{28, 27}}, {1, []int{27, 28}}}},
		{"kendall", "27/3 c", "2:27-15", "Out of the water", []Slide{{0, []int{27, 27, 15}}}},
		{"kendall", "27/3 c", "2:pass", "Waiting in the water", []Slide{}},
		{"jequier", "28/3 c", "2:28-off", "", []Slide{{0, []int{28, 31}}}},
		{"bell", "start", "3:1x4", "Capture", []Slide{{0, []int{1, 4}}, {1, []int{4, captured}}}},
		{"bell", "26/3 c 0-0", "1:26-27", "", []Slide{{0, []int{26, 27}}}},
		{"mehen", "3:2/28:5 lioness", "4?1", "Hid 4, guessed 1", []Slide{{1, []int{28, 30}}}},
		{"mehen", "start", "2?2", "Hid 2, guessed 2", []Slide{}},
	} {
		state := must.Get(must.Get(game.ParseRules(c.rules)).ParsePosition(c.position))
		if got := Turn(state, must.Get(game.ParseTurn(state, c.turn))); got.Event != c.event || !reflect.DeepEqual(got.Slides, c.slides) {
			t.Errorf("%s in %s: got %+v", c.turn, c.position, got)
		}
	}
}

func TestSticksLieAsEachGameCountsThem(t *testing.T) {
	bell := must.Get(senet.ParseRules("bell"))
	for _, c := range []struct {
		rules senet.Rules
		want  Sticks
	}{{senet.Rules{}, Sticks{1, 1}}, {senet.Rules{}, Sticks{5, 0}}, {bell, Sticks{1, 3}}, {bell, Sticks{4, 0}}, {bell, Sticks{6, 4}}} {
		if got := *sticksFor(c.rules, senet.Throw(c.want.Throw)); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.rules, got, c.want)
		}
	}
}

func TestSlidesLeadFromEachSceneToTheNext(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	pick := func(s game.State) game.Action { return s.Actions()[rng.IntN(len(s.Actions()))] }
	all := []string{"standard", "seven,backward", "kendall", "jequier", "bell", "mehen"}
	for range 30 {
		all = append(all, family.Rules(rng).String())
	}
	for _, rules := range all {
		state := must.Get(game.ParseRules(rules)).Start()
		for turns := 0; state.Step() != game.Over && turns < 1000; turns++ { // some rule sets allow a game without end
			first := pick(state)
			turn := game.Turn{first, pick(state.Apply(first))}
			pieces := Of(state).Pieces
			for _, slide := range Turn(state, turn).Slides {
				held := pieces[slide.Side]
				held[slices.Index(held, slide.Path[0])] = slide.Path[len(slide.Path)-1]
				slices.Sort(held)
				pieces[slide.Side] = slices.DeleteFunc(held, func(square int) bool { return square == captured || square == int(senet.Off) })
			}
			if state = turn.After(state); !reflect.DeepEqual(pieces, Of(state).Pieces) {
				t.Fatalf("%s: %s slides the pieces to %v, but the position is %s", rules, turn, pieces, state)
			}
		}
		if end := Of(state); (end.Result == "") == (state.Step() == game.Over) || len(end.Choices) > 0 {
			t.Errorf("%s ends as %+v", rules, end)
		}
	}
}
