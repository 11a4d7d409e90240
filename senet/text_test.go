package senet_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/knownanswers"
	"github.com/senet/senet/internal/family"
	"github.com/senet/senet/senet"
)

// expect checks a result against want, which is either the result or "error: "
// and words of the message.
func expect(t *testing.T, typed, got string, err error, want string) {
	t.Helper()
	cause, fails := strings.CutPrefix(want, "error: ")
	if fails && (!errors.Is(err, badinput.Err) || !strings.Contains(err.Error(), cause)) {
		t.Errorf("%q: got %q, %v; want an error naming %q", typed, got, err, cause)
	} else if !fails && (err != nil || got != want) {
		t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
	}
}

func TestPositionsAsTyped(t *testing.T) {
	cases := [][3]string{
		{"standard", "20,24/22,25c", "20,24/22,25 c"},
		{"standard", "20,24,/22,25, spools,", "20,24/22,25 s"},
		{"standard", "\ufeff“20,24\u00a0/\t22 S”", "20,24/22 s"},
		{"standard", "—/26 s", "-/26 s"},
		{"standard", "26/-c", "26/- c"},
		{"standard", "-/- c", "error: neither side"},
		{"standard", "/26 s", "error: cones"},
		{"standard", "20/22 c s", "error: last"},
		{"standard", "20/22 2c5 c", "error: last"},
		{"standard", "20/22 c 1-0", "error: bell"},
		{"standard", "1/2/3 c", "error: one /"},
		{"standard", "", "error: empty"},
		{"standard", strings.Repeat("1", 2000), "error: limit"},
		{"seven", "1,2,3,4,5,6,7/20 c", "1,2,3,4,5,6,7/20 c"},
		{"bell", "27,20/25 S 2 – 1", "20,27/25 s 2-1"},
		{"bell", "20/25c2-1", "20/25 c 2-1"},
		{"bell", "1,3,5,7,9/2,4,6,8,10 s", "1,3,5,7,9/2,4,6,8,10 s 0-0"},
		{"bell", "20/25 c", "error: brought off"},
		{"bell", "20,21/25 s 4-0", "error: 6 cones"},
	}
	for _, line := range knownanswers.Read(t, "input.tsv") {
		cases = append(cases, [3]string{"standard", line["typed"], line["means"]})
	}
	for _, c := range cases {
		r := mustRules(t, c[0])
		p, err := r.ParsePosition(c[1])
		expect(t, c[1], r.Format(p), err, c[2])
	}
}

func TestRulesAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"":                                   "standard",
		"Backward, STANDARD, enemy–blockade": "standard,enemy-blockade,backward",
		"seven,safe=30+26,safe = 28, 27":     "seven,safe=26+28+30",
		"standard,safe=27":                   "standard",
		"standard,safe=":                     "error: squares",
		"standard,safe=31":                   "error: 31",
		"standard,seven":                     "error: two games",
		"bell,backward":                      "error: no options",
		"common":                             "standard,enemy-blockade,backward,safe=15+26+28+29",
		"standard,common,safe=30":            "standard,enemy-blockade,backward,safe=30",
		"seven,common,safe=none":             "seven,enemy-blockade,backward",
		"Jéquier":                            "jequier",
		"pieces=7":                           "seven",
		"seven,pieces=5":                     "standard",
		"water=stay,exit=30-any,bump,stuck-drowns,backwards,no-blockade,evens-first,seven": "kendall",
		"pieces=5,kendall,enemy-blockade,bump=no,water=15":                                 "standard,evens-first,enemy-blockade,backward,stuck-drowns,exit=30-any",
		"jequier,backward=no,blank=5,exit=exact,home=none":                                 "standard,evens-first,enemy-blockade,safe=26+28+29,pass26,last-steps,water=start",
		"backward no blockade, pass 26, water = 15 only":                                   "standard,no-blockade,backward,pass26,water=15-only",
		"enemy-blockade,no-blockade":                                                       "standard,no-blockade",
		"back-from=27":                                                                     "standard,backward",
		"back-one=no":                                                                      "standard",
		"again=6+4+1,blank=6":                                                              "standard,blank=6",
		"again=none,lost-again,back-ends-turn":                                             "standard,again=none,backward",
		"exposed=27+28+29,safe=28":                                                         "standard,safe=28,exposed=29",
		"exposed=all,safe=28":                                                              "standard,safe=28,exposed=all",
		"exit=on-30,safe=28+29+30,bump,back-from=30":                                       "standard,backward,back-from=29,safe=28+29,exit=on-30",
		"water=stay,water=stay":                                                            "standard,water=stay",
		"water=stay,water=start":                                                           "error: water=start contradicts water=stay",
		"exposed=28,exposed=29":                                                            "error: contradicts",
		"back-one,backward=no":                                                             "error: back-one contradicts backward=no",
		"kendall,common":                                                                   "error: kendall and common",
		"again=1+2+3+4+5":                                                                  "error: every throw",
		"again=6":                                                                          "error: blank=6",
		"blank=6,again=4+5":                                                                "error: names a 5",
		"again=99":                                                                         "error: not a throw",
		"pieces=8":                                                                         "error: pieces=8",
		"water":                                                                            "error: needs a value",
		"water=stya":                                                                       "error: nearest is water=stay",
		"watr=stay":                                                                        "error: nearest is water=stay",
		"kendal":                                                                           "error: nearest is kendall",
		"no-blokade":                                                                       "error: nearest is no-blockade",
		"stuck-drown":                                                                      "error: nearest is stuck-drowns",
		"bakward":                                                                          "error: nearest is backward,",
		"standard,sideways":                                                                "error: sideways",
	} {
		r, err := senet.ParseRules(typed)
		expect(t, typed, r.String(), err, want)
	}
}

func TestFingerprintCoversMovementAlone(t *testing.T) {
	seen := map[uint64]string{}
	for _, same := range [][]string{
		{"standard", "seven", "standard,safe=1"},
		{"backward", "seven,backward", "back-from=26,pieces=3,evens-first"},
		{"kendall", "kendall,pieces=4,evens-first=no"},
		{"backward,safe=1"}, {"enemy-blockade"}, {"safe=26"}, {"bell"},
	} {
		fingerprint := mustRules(t, same[0]).Fingerprint()
		if other, taken := seen[fingerprint]; taken {
			t.Errorf("%s and %s share a fingerprint", other, same[0])
		}
		seen[fingerprint] = same[0]
		for _, name := range same {
			if mustRules(t, name).Fingerprint() != fingerprint {
				t.Errorf("%s and %s differ", name, same[0])
			}
		}
	}
}

func TestMovesAsTyped(t *testing.T) {
	var r senet.Rules
	for _, c := range []struct {
		position    string
		throw       senet.Throw
		typed, want string
	}{
		{"start", 0, "1–4", "3:1x4"},
		{"start", 3, " 1 × 4 ", "3:1x4"},
		{"start", 0, "9X11", "2:9-11"},
		{"26/3 c", 0, "26-OFF", "5:26-off"},
		{"26/3 c", 0, "26-water", "1:26-27"},
		{"22/3 c", 0, "Pass", "5:pass"},
		{"30/3 c", 0, "pass", "error: needs its throw"},
		{"start", 2, "1-3", "error: the legal moves for cones are 9-11"},
		{"start", 0, "9-30", "error: every throw"},
		{"start", 2, "pass", "error: illegal"},
		{"start", 2, "9", "error: not a move"},
		{"-/3 s", 1, "3-4", "error: end of the game"},
	} {
		throw, m, err := r.ParseMove(mustPosition(t, r, c.position), c.throw, c.typed)
		expect(t, c.typed, fmt.Sprint(throw, ":", m), err, c.want)
	}
}

func TestMovesThatBelongToSeveralThrows(t *testing.T) {
	for _, c := range [][4]string{
		{"exit=30-any", "30/3 c", "30-off", "error: 30-off needs its throw, as in 1:30-off"},
		{"exit=on-30", "28/3 c", "28-30", "2:28-off"},
		{"water=stay", "27/3 c", "27-off", "4:27-off"},
		{"water=stay", "27/3 c", "pass", "error: a 1, 2, 3 or 5 allows it"},
	} {
		r := mustRules(t, c[0])
		throw, m, err := r.ParseMove(mustPosition(t, r, c[1]), 0, c[2])
		expect(t, c[2], fmt.Sprint(throw, ":", m), err, c[3])
	}
	r := mustRules(t, "water=stay")
	if r.Lost(mustPosition(t, r, "27/15 c"), 1) || !r.Lost(mustPosition(t, r, "28/15 c"), 1) {
		t.Error("waiting in the water is a choice, and a 1 on 28 is lost")
	}
}

func TestEveryNameAndChoiceParses(t *testing.T) {
	for _, name := range senet.Names() {
		if r := mustRules(t, name.Name); name.Name != "bell" && r != mustRules(t, name.Options) {
			t.Errorf("%s is %s, not %s", name.Name, r, name.Options)
		}
	}
	for _, option := range senet.Options() {
		for i, choice := range option.Choices {
			if r := mustRules(t, choice.Spelling); (r == senet.Rules{}) != (i == 0) && option.Name != "back-from" {
				t.Errorf("%s gives %s", choice.Spelling, r)
			}
		}
	}
}

func TestNumbersOutOfRange(t *testing.T) {
	var r senet.Rules
	for _, square := range []senet.Square{0, 31, 32, 40, 255} {
		p := senet.Position{Mine: senet.BitboardOf(3, square), Theirs: senet.BitboardOf(5)}
		if err := r.Check(p); !errors.Is(err, badinput.Err) {
			t.Errorf("square %d: got %v", square, err)
		}
	}
	if got := fmt.Sprint(senet.Side(9), r.Moves(r.Start(), 0), r.Moves(r.Start(), 255), r.ThrowsAgain(200)); got != "Side(9) [] [] false" {
		t.Errorf("got %s", got)
	}
}

func TestThrowsComeWithTheStatedOdds(t *testing.T) {
	for name, want := range map[string]string{
		"standard":                 "sticks [{1 4 16} {2 6 16} {3 4 16} {4 1 16} {5 1 16}] [1 4 5]",
		"blank=6":                  "sticks [{1 4 16} {2 6 16} {3 4 16} {4 1 16} {6 1 16}] [1 4 6]",
		"bell":                     "sticks [{1 4 16} {2 6 16} {3 4 16} {4 1 16} {6 1 16}] []",
		"die=4":                    "die [{1 1 4} {2 1 4} {3 1 4} {4 1 4}] [1 4]",
		"die=6":                    "die [{1 1 6} {2 1 6} {3 1 6} {4 1 6} {5 1 6} {6 1 6}] [1 4 5 6]",
		"odds=2+2+2+2+0+2,again=6": "lots [{1 1 5} {2 1 5} {3 1 5} {4 1 5} {6 1 5}] [6]",
		"odds=64+64+64+64+64+63":   "lots [{1 64 383} {2 64 383} {3 64 383} {4 64 383} {5 64 383} {6 63 383}] [1 4 5 6]",
	} {
		r := mustRules(t, name)
		counts, again := map[senet.Throw]uint8{}, []int{}
		for random := range uint64(r.Chances()[0].Total) {
			counts[r.ThrowOf(random)]++
		}
		for throw := range senet.Throw(9) {
			if int(counts[throw]) != r.Weight(throw) {
				t.Errorf("%s: a %d comes %d times, and has the weight %d", name, throw, counts[throw], r.Weight(throw))
			} else if r.ThrowsAgain(throw) {
				again = append(again, int(throw))
			}
		}
		if got := fmt.Sprint(r.Lots(), r.Chances(), again); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestListingTheThrowsAllocatesNothing(t *testing.T) {
	r, count := mustRules(t, "die=6"), 0
	if allocations := testing.AllocsPerRun(1, func() { count = len(r.Chances()) }); allocations > 0 || count != 6 {
		t.Errorf("%v allocations for %d throws", allocations, count)
	}
}

func TestLotsAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"again=6, Die = 6":        "standard,die=6,again=6",
		"die 5":                   "standard,die=5",
		"die=6,again=1+4+5+6":     "standard,die=6",
		"odds=4+6+4+1+1":          "standard",
		"odds=8,12,8,2,0,2":       "standard,blank=6",
		"odds=7+7+7+7+0+0":        "standard,die=4",
		"odds=10+20+20+10+2+2":    "standard,odds=5+10+10+5+1+1",
		"odds=1+3+3+1+0,pieces=3": "standard,pieces=3,odds=1+3+3+1",
		"die=6,odds=3+3+3+3+3+3":  "standard,die=6",
		"seven,odds=1+1+1+1+0+1":  "seven,odds=1+1+1+1+0+1",
		"jequier,die=5,backward=no,exit=exact,home=none,safe=none": "standard,evens-first,die=5,enemy-blockade,pass26,last-steps,water=start",
		"lucky=26+15+1":                "standard,lucky=15+26",
		"lucky=all":                    "standard,lucky=all",
		"lucky=30,exit=on-30,hit=swap": "standard,exit=on-30",
		"water ends turn, must leave, hit start, bump": "standard,hit=start,bump,must-leave,water-ends-turn",
		"kendall,water-ends-turn":                      "kendall",
		"again=none,water-ends-turn":                   "standard,again=none",
		"die=6,blank=5":                                "error: blank=5 contradicts die=6: keep one",
		"die=6,odds=1+2+3+4":                           "error: odds=1+2+3+4 contradicts die=6: keep one",
		"die=4,again=5":                                "error: names a 5, but the die gives 1, 2, 3 or 4",
		"odds=1+2+3+4+0+1,again=5":                     "error: the lots give 1, 2, 3, 4 or 6",
		"die=4,again=1+2+3+4":                          "error: every throw",
		"die":                                          "error: die needs a value: write die=6, die=5 or die=4",
		"die=8":                                        "error: from 4 to 6",
		"dice=6":                                       "error: nearest is die=6",
		"dice":                                         "error: nearest is die=6",
		"odds":                                         "error: a list such as odds=5+10+10+5+1+1",
		"odds=1+1+1":                                   "error: 4 to 6 weights",
		"odds=1+1+1+1+1+1+1":                           "error: not 7",
		"odds=1+0+1+1":                                 "error: a 2 has no weight",
		"odds=1+65+1+1":                                "error: from 0 to 64",
		"odds=1+1+1+1+-1":                              "error: from 0 to 64",
		"odds=0.25+0.25+0.25+0.25":                     "error: whole numbers",
		"lucky=26+27":                                  "error: cannot list 27",
		"lucky":                                        "error: needs its squares",
		"lucky=15,lucky=26":                            "error: write lucky= once",
		"hit=off":                                      "error: hit=swap or hit=start",
		"bell,die=4":                                   "error: no options",
	} {
		r, err := senet.ParseRules(typed)
		expect(t, typed, r.String(), err, want)
	}
}

func Example() {
	var rules senet.Rules // standard
	p := rules.Start()
	move := rules.Moves(p, 3)[0]
	after, again := rules.Play(p, 3, move)
	fmt.Println(move, "gives", rules.Format(after), "- throws again:", again)
	// Output: 1x4 gives 3,4,5,7,9/1,2,6,8,10 s - throws again: false
}

func TestOnlyTheFormThatIsSpeltHasASetting(t *testing.T) {
	for name, want := range map[string]string{
		"standard":                   "5|||15|",
		"blank=6":                    "6|||15|",
		"die=4,water=stay":           "|4||stay|",
		"odds=10+20+20+10+2+2":       "||5+10+10+5+1+1|15|",
		"odds=1+2+3+4,water=15-only": "||1+2+3+4|15-only|",
	} {
		var got []string
		for _, option := range []string{"blank", "die", "odds", "water", "unknown"} {
			got = append(got, mustRules(t, name).Setting(option))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: got %q, want %s", name, got, want)
		}
	}
}

func TestAShortNameIsTheNearestWithWhatDiffers(t *testing.T) {
	for _, want := range []string{
		"standard", "common", "kendall", "jequier", "seven", "bell", "standard,pieces=3", "jequier,pieces=3", "common,home=21",
		"kendall,pieces=5,back-one", "kendall,bump=no", "jequier,backward=no", "jequier,die=6,safe=26", "seven,no-blockade",
		"standard,enemy-blockade,backward", // and not common,safe=none
	} {
		if got := mustRules(t, want).Short(); got != want {
			t.Errorf("%s is shown as %s", want, got)
		}
	}
	random := rand.New(rand.NewPCG(2, 7))
	for range 300 {
		name, option := senet.Names()[random.IntN(5)].Name, senet.Options()[random.IntN(len(senet.Options()))]
		typed := name + "," + option.Choices[random.IntN(len(option.Choices))].Spelling
		if r, err := senet.ParseRules(typed); err == nil && (mustRules(t, r.Short()) != r || strings.Count(r.Short(), ",") > 2) {
			t.Errorf("%s is shown as %s", typed, r.Short())
		}
		if r := family.Rules(random); mustRules(t, r.Short()) != r || strings.Count(r.Short(), ",") > strings.Count(r.String(), ",") {
			t.Errorf("%s is shown as %s", r, r.Short())
		}
	}
}
