package child

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/senet"
)

func ask(t *testing.T, requests ...string) []string {
	t.Helper()
	var out strings.Builder
	if err := serve(t.Context(), strings.NewReader(strings.Join(requests, "\n")+"\n"), &out, func(int) {}); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func packed(positions ...string) string {
	var data []byte
	for _, text := range positions {
		p := must.Get(senet.Rules{}.ParsePosition(text))
		data = binary.BigEndian.AppendUint64(data, bits.Reverse64(uint64(p.Mine>>1)|uint64(p.Theirs>>1)<<32))
	}
	return base64.StdEncoding.EncodeToString(data)
}

func TestOneLineForEachLine(t *testing.T) {
	dialogue := []struct{ request, reply string }{ // a reply is given by its beginning
		{"\uFEFFparent 1", "ok"},
		{"best start 2", `error "best" cannot come before the rules`},
		{"net " + strings.Repeat("x", 1<<17), "error the line is longer"},
		{"net " + t.TempDir() + "/two  spaces", "ok"},
		{"rules standard", "error"},
		{"net ", "ok"},
		{"rules chess", "error unknown rule"},
		{"rules Standard", "ok"},
		{"best start 2", "9-11"},
		{"_settings", "rules standard|level hard|noise 0|depth 0|time 0s"},
		{"_position 26 / 30, 2 Spools", "26/2,30 s|"},
		{"_position 26/- c", "26/- c|0"},
		{"_values " + packed("-/3 s", "2,9,20/3,8,21 c"), "error board 1, which is 2,9,20/3,8,21 c with the thrower as cones: no table holds this position: run `solve --pieces 6"},
		{"_values gAAAAIAAAAA=", "error board 0, which is 1/1 c with the thrower as cones: square 1 holds both"},
		{"_values AQ==", "error give boards"},
		{"_step 1 1 2 0 0 start", "error give five numbers"},
		{"_step 1 1 0 6 0 start", "error the sticks cannot give a 6"},
		{"rules bell", "ok"},
		{"_estimates " + packed("start"), "error bell has no values"},
		{"rules mehen", "ok"},
		{"_step 1 1 0 0 0 start", "error mehen is not played on the thirty squares"},
		{"seed 5", "ok"},
		{"time 2 s", "ok"},
		{"_settings", "rules mehen|level hard|noise 0|depth 0|time 2s|seed 5"},
		{"quit", "ok"},
		{"start", "error the engine has quit"},
	}
	var requests []string
	for _, d := range dialogue {
		requests = append(requests, d.request)
	}
	replies := ask(t, requests...)
	if len(replies) != len(requests) {
		t.Fatalf("got %q", replies)
	}
	for i, d := range dialogue {
		if !strings.HasPrefix(replies[i], d.reply) {
			t.Errorf("%.60s: got %q, want %q", d.request, replies[i], d.reply)
		}
	}
}

func TestValuesAreTheKnownOnes(t *testing.T) {
	var positions []string
	var want []float64
	for _, row := range knownanswers.Read(t, "standard/values.tsv") {
		if must.Get(senet.Rules{}.ParsePosition(row["position"])).Occupied().Count() <= 4 {
			positions, want = append(positions, row["position"]), append(want, must.Get(strconv.ParseFloat(row["win"], 64)))
		}
	}
	data := must.Get(base64.StdEncoding.DecodeString(ask(t, "rules standard", "_values "+packed(positions...))[1]))
	if len(want) == 0 || len(data) != 8*len(want) {
		t.Fatalf("%d bytes for %d boards", len(data), len(want))
	}
	for i, win := range want {
		if got := math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:])); math.Abs(got-win) > 1e-4 {
			t.Errorf("%s: got %v, want %v", positions[i], got, win)
		}
	}
}

func TestAStepEndsAtTheAgentsThrowOrTheResult(t *testing.T) {
	step := func(side, throw, action int, position string) []string {
		return strings.Split(ask(t, "rules standard", fmt.Sprint("_step 1 2 ", side, throw, action, " ", position))[1], "|")[1:]
	}
	if got := step(1, 0, 0, "start"); !strings.HasSuffix(got[5], " s") || got[4] == "0" || got[3] != "" {
		t.Errorf("a start as the spools: %q", got)
	}
	if got := step(1, 1, 29, "2/30 s"); got[1] != "0" || got[2] != "true" || got[3] != "1" || got[0] != "00ff"+strings.Repeat("0", 124) {
		t.Errorf("the winning move: %q", got)
	}
	if got := step(1, 1, 5, "2/30 s"); got[1] != "1" || got[2] != "true" || got[3] != "0" || got[4] != "0" {
		t.Errorf("an illegal move in its place: %q", got)
	}
}

func TestAStepGivenAheadIsTheStepWhenAsked(t *testing.T) {
	settings := []string{"rules pieces=2", "level easy"}
	var starts, requests, want []string
	for seed := range 40 {
		starts = append(starts, fmt.Sprint("_step ", seed, " 0 0 0 30 24,26/20,25 c"))
	}
	var forced, chosen int
	for seed, reply := range ask(t, append(settings, starts...)...)[len(settings):] {
		before := map[int][]string{} // by the number of the step that follows
		for _, step := range strings.Split(reply, ";")[1:] {
			var count, action int
			must.Get(fmt.Sscanf(step, "%d %d|", &count, &action))
			if before[count+1] != nil {
				chosen++
			} else if count > 1 {
				forced++
			}
			before[count+1] = strings.Split(step, "|")
			if from := before[count]; from != nil {
				requests = append(requests, fmt.Sprintf("_step %d %d 0 %s %d %s", seed, count, from[5], action, from[6]))
				want = append(want, ";"+step)
			}
		}
	}
	for i, got := range ask(t, append(settings, requests...)...)[len(settings):] {
		if !strings.HasPrefix(got, want[i]) {
			t.Errorf("%s: got %s, and %s ahead", requests[i], got, want[i])
		}
	}
	if forced == 0 || chosen == 0 {
		t.Errorf("%d steps after one with no choice, and %d other choices", forced, chosen)
	}
}

func FuzzRequests(f *testing.F) {
	f.Add(uint8(0), packed("start", "26/30 c"))
	f.Add(uint8(1), "7 1 0 3 0 start")
	f.Add(uint8(2), "26 / 30, 2 Spools")
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		request := [...]string{"_estimates ", "_step ", "_position "}[kind%3] + strings.NewReplacer("\n", "", "\r", "").Replace(text)
		if replies := ask(t, "rules pieces=1", "level random", request, "version"); len(replies) != 4 || strings.HasPrefix(replies[3], "error") {
			t.Errorf("%q got %q", request, replies)
		}
	})
}
