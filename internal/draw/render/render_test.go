package render

import (
	"encoding/xml"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/senet/senet/game"
	"github.com/senet/senet/senet"
)

func parse(t *testing.T, rulesText, position string) game.State {
	t.Helper()
	rules, err := game.ParseRules(rulesText)
	if err != nil {
		t.Fatal(err)
	}
	state, err := rules.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestText(t *testing.T) {
	for state, want := range map[game.State]string{
		parse(t, "standard", "1,12,26/2,29 s"): `
╔═══════════════════════════════════════════════════════════╗
║1    │2    │3    │4    │5    │6    │7    │8    │9    │10   ║
║  ▲  │  ●  │     │     │     │     │     │     │     │     ║
╠══════════════════════════════════════════════════════  ↓  ║
║20   │19   │18   │17   │16   │15  *│14   │13   │12   │11   ║
║     │     │     │     │     │     │     │     │  ▲  │     ║
║  ↓  ══════════════════════════════════════════════════════╣
║21   │22   │23   │24   │25   │26  +│27 ~~│28III│29 II│30  I║
║     │     │     │     │     │  ▲  │     │     │  ●  │     ║
╚═══════════════════════════════════════════════════════════╝
 ▲ cones: 2 off    ● spools: 3 off
`,
		parse(t, "mehen", "28:3/28:4 lioness"): `
╔═══════════════════════════════════╗
║1   <│2    │3    │4    │5    │6    ║
║     │     │     │     │     │     ║
╠═════════════════════════════╗  ↓  ║
║18   │19   │20   │21   │22   ║7    ║
║     │     │     │     │     ║     ║
║  ↑  ╔═════════════════╗  ↓  ║  ↓  ║
║17   ║28   │29   │30 :>║23   ║8    ║
║     ║ ▲ ● │     │     ║     ║     ║
║  ↑  ║  ↑  ════════════╝  ↓  ║  ↓  ║
║16   ║27   │26   │25   │24   ║9    ║
║     ║     │     │     │     ║     ║
║  ↑  ╚═══════════════════════╝  ↓  ║
║15   │14   │13   │12   │11   │10   ║
║     │     │     │     │     │     ║
╚═══════════════════════════════════╝
 ▲ lion: 3 in reserve    ● lioness: 4 in reserve
`,
	} {
		plain, coloured := Text(state, false), Text(state, true)
		if "\n"+plain != want {
			t.Errorf("%s is drawn as\n%s", state, plain)
		}
		if coloured == plain || regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, "") != plain {
			t.Errorf("%s is drawn in colour as\n%s", state, coloured)
		}
	}
}

func TestSquaresAreDrawnAsTheRulesUseThem(t *testing.T) {
	for rules, wants := range map[string][]string{
		"jequier": {"│15   │", "│26  +│27 ~~│28 II│29  I│30  O║", "│( ▲ )│     │(   )│( ● )│     ║", "( ) safe"},
		"kendall": {"│15  *│", "│26  +│27 ~~│28III│29 II│30  O║"},
		"pass26":  {"│26   │27 ~~│28III│29 II│30  I║"},
	} {
		text := Text(parse(t, rules, "26/29 c"), false)
		for _, want := range wants {
			if !strings.Contains(text, want) {
				t.Errorf("%s has no %s in\n%s", rules, want, text)
			}
		}
	}
	picture := SVG(parse(t, "jequier", "28/3 c"), Arrow{senet.Move{From: 28, To: senet.Off}, 0x123456})
	if !strings.Contains(picture, `points="766,266 966,266"`) {
		t.Errorf("the arrow does not end on 30: %s", picture)
	}
}

func TestBellCountsCaptures(t *testing.T) {
	text := Text(parse(t, "bell", "20,28/25 s 2-1"), false)
	if !strings.Contains(text, "cones: 2 off, 1 captured    ● spools: 1 off, 3 captured") || !strings.Contains(text, "27  X") {
		t.Error(text)
	}
}

func TestSVGPutsPiecesAndArrowsOnTheirSquares(t *testing.T) {
	picture := SVG(parse(t, "standard", "12/29 s"), Arrow{senet.Move{From: 29, To: senet.Off}, 0x123456}, Arrow{senet.Pass, 0x654321})
	if err := xml.Unmarshal([]byte(picture), new(struct{})); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`aria-label="12/29 s"`,
		`<circle cx="866" cy="144" r="8" fill="` + Carmine.String(), // the knob of a cone in row 2, column 9
		`<polyline points="860.5,255 1018.5,255" fill="none" stroke="#123456"`,
	} {
		if !strings.Contains(picture, want) {
			t.Errorf("no %s in %s", want, picture)
		}
	}
	if strings.Contains(picture, "#654321") {
		t.Error("a pass has an arrow")
	}
}

func TestTheSpiralHasRoomForEverySpace(t *testing.T) {
	distance := func(p, q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
	for a := 1; a <= 30; a++ {
		centre := spiral{}.centre(a)
		if distance(centre, Point{discRadius, discRadius}) > discRadius-coil/2 {
			t.Errorf("space %d hangs over the edge", a)
		}
		for b := 1; b < a; b++ {
			if gap := distance(centre, spiral{}.centre(b)); gap < 75 || b == a-1 && gap > 120 {
				t.Errorf("spaces %d and %d are %.0f apart", b, a, gap)
			}
		}
	}
}
