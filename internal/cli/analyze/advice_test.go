package analyze

import (
	"strings"
	"testing"
	"time"

	"github.com/senet/senet/internal/study/advice"
	"github.com/senet/senet/internal/study/match"
)

func TestAdviceSaysWhetherItIsExact(t *testing.T) {
	db := t.TempDir()
	exact := analyze(t, db, "", "advice", "--rules", "jequier,pieces=2", "--games", "200").out
	if !strings.HasPrefix(exact, "Advice under jequier,pieces=2, from 200 games") || !strings.Contains(exact, "\n  Usually ") || strings.Contains(exact, "~") {
		t.Errorf("with whole tables:\n%s", exact)
	}
	estimated := analyze(t, db, "", "advice", "--rules", "jequier,pieces=3", "--games", "30").out
	for line := range strings.Lines(estimated) {
		if strings.Contains(line, "%") && !strings.Contains(line, "~") && !strings.Contains(line, "95%") {
			t.Errorf("an estimate is not marked in %q", line)
		}
	}
	if !strings.Contains(estimated, "`solve --full --rules jequier,pieces=3`") || !strings.Contains(estimated, "senet train --rules jequier,pieces=3\n") {
		t.Errorf("with none:\n%s", estimated)
	}
	if r := decode[advice.Report](t, analyze(t, db, "", "advice", "--rules", "bell", "--games", "5", "--json").out); r.Exact || r.Games != 5 || len(r.Habits) == 0 {
		t.Errorf("as JSON: %+v", r)
	}
	if got := analyze(t, db, "", "advice", "--rules", "mehen"); got.status != 2 || !strings.Contains(got.err, "matter of odds") {
		t.Errorf("under mehen: %+v", got)
	}
}

func TestAnEffortIsItsGamesAndThenItsTime(t *testing.T) {
	ten := 10
	usual := func(rounds, _ int) float64 { return float64(rounds) / 5 }
	for _, c := range []struct {
		effort
		rounds int
	}{
		{effort{}, 5}, {effort{games: &ten}, 10}, {effort{time: time.Nanosecond}, 5},
		{effort{games: &ten, time: time.Nanosecond}, 10}, {effort{games: &ten, time: time.Hour}, 100},
	} {
		c.most, c.usual = 100, usual
		options, rounds := c.apply(match.Options{}), 1
		for rounds < options.Games && (options.Share == nil || options.Share(rounds, 0) < 1) {
			rounds++
		}
		if rounds != c.rounds {
			t.Errorf("%+v plays %d", c.effort, rounds)
		}
	}
}
