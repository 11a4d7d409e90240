package server

import (
	"encoding/json"
	"math"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/serve/routes"
	"github.com/senet/senet/internal/study/opening"
	"github.com/senet/senet/internal/study/review"
)

func sampleRecord(name string) string {
	return string(must.Get(os.ReadFile("../../../testdata/vectors/records/" + name)))
}

func TestAnalyze(t *testing.T) {
	s := serve(t)
	// Cones need a 1 and spools a 2, by turns.
	const want = 0.25 / (1 - 0.75*0.625)
	if got := fetch[engine.Analysis](s, "GET /api/analyze?position=30/29 c", ""); !got.Exact || math.Abs(got.Win-want) > 1e-4 || len(got.Throws) != 5 {
		t.Errorf("got %+v, want a chance of %v", got, want)
	}
	got := fetch[engine.Analysis](s, "GET /api/analyze?position=24;20;12/28;25;9 Spools&throw=3&depth=2&rules=Standard,safe=26+28", "")
	if got.Position != "12,20,24/9,25,28 s" || got.Rules != "standard,safe=26+28" || got.Exact || got.Depth != 2 || len(got.Throws) != 1 || got.Throws[0].Throw != 3 {
		t.Errorf("got %+v", got)
	}
	if got := fetch[engine.Analysis](s, "GET /api/analyze?position=10:3/14:4 lioness&rules=mehen", ""); len(got.Hide) != 4 || len(got.Guess) != 4 {
		t.Errorf("got %+v", got)
	}
	if got := fetch[engine.Analysis](s, "GET /api/analyze?position=-/26 s&throw=2", ""); got.Source != engine.Finished || got.Throws != nil {
		t.Errorf("got %+v", got)
	}
}

func TestBest(t *testing.T) {
	s := serve(t)
	for query, want := range map[string]routes.Choice{
		"position=28/29 c&throw=3&level=Perfect":           {Move: "28-off", After: "-/29 s"},
		"position=28/29 c&throw=1&level=random":            {Move: "pass", After: "28/29 s"},
		"position=9:1/5:3 lion&throw=guess&rules=mehen":    {Move: "1"},
		"position=25/3,4 c 0-0&throw=6&rules=bell&noise=1": {Move: "pass", After: "25/3,4 s 0-0"},
		// One move, two throws: only the 4 earns another.
		"position=3,30/5,7,9 c&throw=4&rules=exit=30-any,safe=7": {Move: "30-off", After: "3/5,7,9 c", Network: "general"},
		"position=3,30/5,7,9 c&throw=2&rules=exit=30-any,safe=5": {Move: "30-off", After: "3/5,7,9 s", Network: "general"},
		"position=27/15 c&throw=1&rules=kendall&level=easy":      {Move: "pass", After: "27/15 s"},
	} {
		if got := fetch[routes.Choice](s, "GET /api/best?"+query, ""); got != want {
			t.Errorf("%s: got %+v, want %+v", query, got, want)
		}
	}
}

func TestOpening(t *testing.T) {
	got := fetch[opening.Page](serve(t), "GET /api/opening?moves=3:1-4", "")
	if !slices.Equal(got.Played, []string{"3:1x4"}) || got.Position != "3,4,5,7,9/1,2,6,8,10 s" || len(got.Lines) == 0 {
		t.Errorf("got %+v", got)
	}
}

func TestReviewReadsARecordHoweverItWasSaved(t *testing.T) {
	s := serve(t)
	clean := s.call("POST /api/review", sampleRecord("clean.txt"), "Content-Type", "application/x-www-form-urlencoded")
	var graded review.Review
	if err := json.Unmarshal([]byte(clean.body), &graded); err != nil || len(graded.Moves) != 142 {
		t.Fatalf("%d moves: %v", len(graded.Moves), err)
	}
	if got := s.call("POST /api/review", sampleRecord("notepad.txt")); got.body != clean.body {
		t.Errorf("as Notepad saves it: %.200s", got.body)
	}
	if got := fetch[review.Review](s, "POST /api/review?game=2", twoGames); got.Rules != "mehen" {
		t.Errorf("the second game: %+v", got)
	}
}

const twoGames = "[Rules \"bell\"]\n3:1x4\n[Rules \"mehen\"]\n3?2\n"

func TestRefusalsNameTheCause(t *testing.T) {
	s := serve(t)
	for _, c := range []struct {
		line, body string
		status     int
		cause      string
	}{
		{"GET /api/analyze", "", 400, "position"},
		{"GET /api/analyze?position=27/3 c", "", 400, "square 27"},
		{"GET /api/analyze?position=" + strings.Repeat("1", 2000), "", 400, "the limit is"},
		{"GET /api/analyze?position=start&rules=chess", "", 400, "unknown rule"},
		{"GET /api/analyze?position=start&throw=6", "", 400, "not a throw"},
		{"GET /api/analyze?position=start&throw=2&rules=mehen", "", 400, "no sticks"},
		{"GET /api/analyze?position=start&time=1h", "", 400, "at most 2s"},
		{"GET /api/analyze?position=start&depth=99", "", 400, "depth"},
		{"GET /api/analyze?position=start&depth=x", "", 400, "depth"},
		{"GET /api/best?position=start", "", 400, "throw"},
		{"GET /api/best?position=start&throw=1&level=god", "", 400, "not a level"},
		{"GET /api/best?position=start&throw=1&noise=NaN", "", 400, "noise"},
		{"GET /api/best?position=start&throw=1&rules=mehen", "", 400, "hide or guess"},
		{"GET /api/best?position=-/3 s&throw=1", "", 400, "over"},
		{"GET /api/best?position=start&throw=1&level=perfect", "", 422, "solve --full"},
		{"GET /api/opening?moves=3:2-5", "", 400, "legal moves"},
		{"POST /api/review", "", 400, "body"},
		{"POST /api/review", sampleRecord("illegal-third-move.txt"), 400, "move 3"},
		{"POST /api/review", twoGames, 400, "holds 2 games"},
		{"POST /api/review?game=3", twoGames, 400, "no game 3"},
		{"POST /api/review", "[Start \"28/29 c\"]\n" + strings.Repeat("1:pass ", routes.MaxRecordTurns+1), 400, "limit is 2000"},
		{"POST /api/review", strings.Repeat(" ", routes.MaxBodyBytes+1), 413, "too large"},
		{"POST /page/replay", strings.Repeat(" ", routes.MaxBodyBytes+1), 413, "too large"},
		{"GET /api/review", "", 404, "openapi.json"},
		{"POST /page/step?position=start&begun=3&action=2-5", "", 400, "illegal"},
	} {
		got := s.call(c.line, c.body)
		var p problem
		if err := json.Unmarshal([]byte(got.body), &p); err != nil || got.status != c.status || !strings.Contains(p.Cause, c.cause) {
			t.Errorf("%.70s: got %d %s, want %d with %q", c.line, got.status, got.body, c.status, c.cause)
		}
	}
}

func TestOtherSitesMayCallTheAPIAlone(t *testing.T) {
	s := serve(t)
	for line, want := range map[string]string{
		"OPTIONS /api/review": "*", "GET /api/analyze?position=30/29 c": "*", "GET /api/analyze": "*",
		"GET /metrics": "", "GET /page/setting": "",
	} {
		if got := s.call(line, "", "Origin", "https://other.example").header.Get("Access-Control-Allow-Origin"); got != want {
			t.Errorf("%s allows the origin %q, want %q", line, got, want)
		}
	}
	if got := s.call("OPTIONS /api/review", ""); got.status != http.StatusNoContent {
		t.Errorf("a preflight got %d", got.status)
	}
}

func TestTheOpenAPIDocumentIsWhole(t *testing.T) {
	s := serve(t)
	document := fetch[struct {
		Paths      map[string]any
		Components struct{ Schemas map[string]any }
	}](s, "GET /api/openapi.json", "")
	for _, path := range []string{"/api/analyze", "/api/best", "/api/opening", "/api/review"} {
		if document.Paths[path] == nil || len(document.Paths) != 4 {
			t.Errorf("%s is not among the four paths", path)
		}
	}
	references := regexp.MustCompile(`"#/components/schemas/(.*?)"`).FindAllStringSubmatch(s.call("GET /api/openapi.json", "").body, -1)
	for _, reference := range references {
		if document.Components.Schemas[reference[1]] == nil {
			t.Errorf("the schema %s is missing", reference[1])
		}
	}
	if len(references) == 0 {
		t.Error("no answer has a schema")
	}
}
