package protocol

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/game"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/base/release"
	"github.com/senet/senet/internal/tables/mehensolver"
	"github.com/senet/senet/mehen"
)

// quick keeps every search to one throw.
var quick = Settings{Player: engine.Player{Limits: engine.Limits{Depth: 1}}}

func ask(t *testing.T, requests ...string) []string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader(strings.Join(requests, "\r\n")+"\n"), &out, quick); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func TestOneLineForEachLine(t *testing.T) {
	dialogue := []struct{ request, reply string }{ // a reply is given by its beginning
		{"\ufeffbest start 2", "9-11"},
		{"  BEST\t26, 30 / 28 Cones  5", "26-off"},
		{"best 30/28 c 2", "pass"},
		{"after start 3:1-4", "3,4,5,7,9/1,2,6,8,10 s"},
		{"analyze -/26 s", `{"rules":"standard","position":"-/26 s","win":0,"exact":true,"source":"finished"}`},
		{"pick c 2/30 s; 30/2 s; 2/29 s", "1"},
		{"pick Spools 30/2 s;26/28 c;2/29 s;", "2"},
		{"pick c 30/2 c; -/2 s", "1"},
		{"pick s -/2 c; 30/2 c", "1"},
		{"pick c 26/30 s; 26/30 c; 26/30 c", "1"},
		{"pick c start", "0"},
		{"pick", "error give the side, c or s, and then positions"},
		{"pick c ;", "error position 0: the position is empty"},
		{"pick 20/22 c; 21/22 c", `error "20/22" is not a side`},
		{"pick c start;; start", "error position 1: the position is empty"},
		{"pick c start; 27/3 s", "error position 1: no piece can rest on square 27"},
		{"pick c " + strings.Repeat("start;", engine.MaxPick+1), "error pick among 1 to 1000 positions, not 1001"},
		{"scores s -/2 c; 30/- c", "0 1"},
		{"scores", "error give the side, c or s, and then positions"},
		{"start", "1,3,5,7,9/2,4,6,8,10 c"},
		{"start now", `error start takes nothing after it`},
		{"moves 24,28/26 c", "4: 25,28/26 c | 6: 26,28/24 s | 4: 24/26 s | 1: 24,28/26 s | 1: 24,28/26 s"},
		{"moves 9/2,4 s", "4: 9/3,4 s; 9/2,5 s | 6: 9/2,6 c | 4: "},
		{"moves -/26 s", "error the game is already over"},
		{"moves", "error the position is empty"},
		{"legal 9/2,4 s", "1 0.25: 2-3 9/3,4 s; 4-5 9/2,5 s | 2 0.375: 4-6 9/2,6 c | 3 0.25: "},
		{"legal -/26 s", "none"},
		{"legal 27/26 s", "error no piece can rest"},
		{"version", release.Version()},
		{"", `error "" is not a request`},
		{"resign \x1b[2J", `error "resign" is not a request`},
		{"best", "error give a position and then the throw"},
		{"best 20/22 c", "error the position must be followed by the throw"},
		{"best start 6", `error "6" is not a throw`},
		{"best 12/12 c 1", "error square 12 holds both"},
		{"best -/26 s 1", "error the game is already over"},
		{"best start 2 3", `error "2 3" is not a throw`},
		{"after start 2: 9-11", "1,3,5,7,11/2,4,6,8,10 s"},
		{"\xff\xfeb\x00e\x00s\x00t\x00", "error the line is not UTF-8"},
		{"after start 2:1-3", "error 1-3 is illegal"},
		{"analyze " + strings.Repeat("1,", MaxLine), "error the line is longer than the limit"},
		{"depth 999", "error depth is a whole number from 0 to"},
		{"time 100", "error time is a duration such as 100ms"},
		{"noise NaN", "error noise is a number from 0 to 1"},
		{"seed -1", "error a seed is"},
		{"level", "error level needs a value"},
		{"level master", `error "master" is not a level`},
		{"rules chess", "error unknown rule"},
		{"best start 2", "9-11"},
		{"rules kendall", "ok"},
		{"after 3,4,27/6,7 c 2:pass", "3,4,27/6,7 s"},
		{"best 3,4,27/6,7 c 2", "27-15"},
		{"best 3,4,27/6,15 c 2", "pass"},
		{"after 3,4,30/6,7 c 5:30-off", "3,4/6,7 c"},
		{"after 3,4,30/6,7 c 3:30-off", "3,4/6,7 s"},
		{"after 3,4,30/6,7 c 30-off", "error"},
		{"rules standard", "ok"},
		{"level Perfect", "ok"},
		{"best 1,3,5,7/9,11,13,16 c 1", "error level perfect needs the tables"},
		{"pick c 26/30 c; start", "error level perfect needs the tables"},
		{"level hard", "ok"},
		{"time 50 ms", "ok"},
		{"rules seven", "ok"},
		{"best start 2", "13-15"},
		{"rules bell", "ok"},
		{"best 20,28/25 c 2-1 3", "28-off"},
		{"rules mehen", "ok"},
		{"best 5:1/9:4 lion guess", "1"},
		{"pick c start", "error mehen has no moves to pick among"},
		{"best start 3", `error "3" is not hide or guess`},
		{"best 30:2/9:5 lioness guess", "error the game is already over"},
		{"after start 3 ? 2", "4:5/1:5 lioness"},
		{"after start 3?2", "4:5/1:5 lioness"},
		{"quit", "ok"},
	}
	var requests []string
	for _, each := range dialogue {
		requests = append(requests, each.request)
	}
	replies := ask(t, append(requests, "best start hide")...)
	if len(replies) != len(dialogue) {
		t.Fatalf("%d replies to %d requests and one after quit: %q", len(replies), len(dialogue), replies)
	}
	for i, each := range dialogue {
		if !strings.HasPrefix(replies[i], each.reply) {
			t.Errorf("%.40q: got %q, want %q", each.request, replies[i], each.reply)
		}
	}
}

func TestAskTakesOneLine(t *testing.T) {
	s := must.Get(Open(quick))
	defer s.Close()
	long := strings.Repeat(" ", MaxLine-len("best start 2")) + "best start 2"
	for _, each := range [][2]string{
		{"best start 2\r\n", "9-11"},
		{long + "\n", "9-11"},
		{long + " ", ask(t, long+" ")[0]},
		{"best start\n2", "error the request has a line break in it: ask one line at a time"},
		{"quit", "ok"},
		{"best start 2", "error the engine has quit"},
	} {
		if got := s.Ask(t.Context(), each[0]); got != each[1] {
			t.Errorf("%.40q: got %q, want %q", each[0], got, each[1])
		}
	}
}

func TestRulesStayWhenTheirFilesCannotBeFetched(t *testing.T) {
	settings := quick
	settings.Files = func(rules game.Rules) (engine.Files, error) {
		if rules != (game.Rules{}) {
			return engine.Files{}, errors.New("offline")
		}
		return engine.Files{}, nil
	}
	s := must.Get(Open(settings))
	defer s.Close()
	if refused, move := s.Ask(t.Context(), "rules seven"), s.Ask(t.Context(), "best start 2"); refused != "error offline" || move != "9-11" {
		t.Errorf("got %q and then %q", refused, move)
	}
}

func TestAReplyComesBeforeTheNextRequest(t *testing.T) {
	requests, client := io.Pipe()
	replies, server := io.Pipe()
	go func() { server.CloseWithError(Serve(t.Context(), requests, server, quick)) }()
	reader := bufio.NewReader(replies)
	for _, request := range []string{"\n", "best start 2\n"} {
		fmt.Fprint(client, request)
		if _, err := reader.ReadString('\n'); err != nil {
			t.Fatal(err)
		}
	}
	client.Close()
	if rest, err := io.ReadAll(reader); len(rest) > 0 || err != nil {
		t.Errorf("at the end came %q (%v)", rest, err)
	}
}

func TestAnswersDoNotDependOnEarlierQuestions(t *testing.T) {
	var questions []string
	for rear := 1; rear <= 6; rear++ {
		position := fmt.Sprintf("%d,11,14,17,20/9,12,16,19,22 c", rear)
		questions = append(questions, "best "+position+" 1", "best "+position+" 4", "analyze "+position,
			"pick c start; "+position+"; 2,3,4,5,6/7,8,9,10,11 s")
	}
	for _, level := range []string{"random", "easy", "hard"} {
		settings := []string{"seed 5", "depth 3", "level " + level}
		forward := ask(t, slices.Concat(settings, questions)...)[len(settings):]
		slices.Reverse(questions)
		backward := ask(t, slices.Concat(settings, questions)...)[len(settings):]
		if slices.Reverse(backward); !slices.Equal(forward, backward) {
			t.Errorf("%s: the order of questions changed the answers:\n%q\n%q", level, forward, backward)
		}
	}
}

func TestMehenDrawsFromTheEquilibrium(t *testing.T) {
	const draws, position = 2000, "26:3/7:5 lion"
	p, err := mehen.ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	for step, odds := range map[string][]float64{"hide": mehensolver.Of(p).Hide, "guess": mehensolver.Of(p).Guess} {
		requests := append([]string{"rules mehen", "seed 1"}, slices.Repeat([]string{"best " + position + " " + step}, draws)...)
		replies := strings.Join(ask(t, requests...), "")
		for i, want := range odds {
			if got := float64(strings.Count(replies, fmt.Sprint(i+1))) / draws; math.Abs(got-want) > 0.04 {
				t.Errorf("%s %d came %.3f of the time, want %.3f", step, i+1, got, want)
			}
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add("best start 3\nafter start 2:9-11\nanalyze 26/30 c")
	f.Add("rules mehen\rseed 3\r\nbest start guess\nnoise 0.5\nlevel easy\n\nafter start 1?1")
	f.Add("scores c 26/30 c; -/30 s\nrules die=6\nmoves start\nlegal 26/30 s\nstart")
	f.Add("pick s 26/30 c; -/30 s;\nlevel easy\npick Cones start;;")
	f.Fuzz(func(t *testing.T, text string) {
		session := must.Get(Open(quick))
		defer session.Close()
		for line := range strings.Lines(text) {
			session.settings.Player.Limits = quick.Player.Limits // a request may ask for an hour
			reply, err := session.answer(t.Context(), strings.TrimSpace(line))
			switch {
			case err != nil && !errors.Is(err, game.ErrBadInput) && !errors.Is(err, engine.ErrNoTable):
				t.Errorf("%q failed with %v", line, err)
			case err == nil && (reply == "" || reply != files.Printable(reply) || reply[0] == '{' && !json.Valid([]byte(reply))):
				t.Errorf("%q got %q", line, reply)
			}
		}
	})
}

func TestGamesThatEndInOtherWaysRefuseMoves(t *testing.T) {
	for _, rules := range []string{"bell", "mehen"} {
		if reply := ask(t, "rules "+rules, "moves start")[1]; !strings.HasPrefix(reply, "error "+rules+" has no reply to moves") {
			t.Errorf("got %q", reply)
		}
	}
}

func TestAnOpponentFileScoresAloneWhateverTheRules(t *testing.T) {
	s := must.Get(Open(Settings{Options: engine.Options{Net: knownanswers.Testdata("opponent/v1.opponent")}}))
	defer s.Close()
	for _, rules := range []string{"standard", "jequier,pieces=2"} {
		s.Ask(t.Context(), "rules "+rules)
		for _, line := range must.Get(knownanswers.ReadFile(knownanswers.Testdata("opponent/v1.tsv"))) {
			var want, thrower, other float64
			must.Get(fmt.Sscan(line["score"], &want))
			boards := fmt.Sprintf("%s/%s c; %[2]s/%[1]s s", line["mine"], line["theirs"])
			reply := s.Ask(t.Context(), "scores c "+boards)
			if _, err := fmt.Sscan(reply, &thrower, &other); err != nil || math.Abs(thrower-want) > 1e-6 || math.Abs(1-other-want) > 1e-6 {
				t.Fatalf("%s: got %q for %v", rules, reply, line)
			}
			if picked := s.Ask(t.Context(), "pick c "+boards); picked != map[bool]string{true: "0", false: "1"}[thrower >= other] {
				t.Errorf("it picks %s, and scores %s", picked, reply)
			}
		}
	}
	if reply := s.Ask(t.Context(), "rules bell"); !strings.Contains(reply, "not bell") {
		t.Errorf("got %q", reply)
	}
}
