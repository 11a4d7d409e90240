package train

import (
	"testing"

	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/learn/nn"
	"github.com/senet/senet/senet"
)

func TestACourseHasExactEndgamesHoweverLongItsGames(t *testing.T) {
	for _, text := range []string{"standard", "again=none,no-corners,bump,stuck-drowns,pass26,home=21,water=start"} {
		rules, s := must.Get(senet.ParseRules(text)), newSyllabus(Options{General: true})
		s.settings[0] = nn.NewSetting(rules)
		if _, exact, err := s.assign(t.Context(), 0).tables(must.Get(rules.ParsePosition("20/22 c"))); !exact || err != nil {
			t.Errorf("%s: exact is %v, with the error %v", text, exact, err)
		}
		s.close()
	}
}
