package opening

import (
	"math"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/study/match"
)

// blend weighs what was known of some values against their rollouts, each by how sure it is. A few
// dozen games rank moves worse than a search does, and thousands better.
//
// A book's value has a margin. A search's has none, so it is doubted only as far as the rollouts,
// taken together, differ from it by more than twice what their luck explains. Its new margin
// then covers the whole of its rollout's.
func blend(known []engine.Value, played []match.Estimate) []engine.Value {
	// These are squares of margins, which are 1.96 standard errors.
	var luck, gaps, searched float64
	for i, p := range played {
		luck += p.Margin * p.Margin / float64(len(played))
		if gap := 1.96 * (p.Win - known[i].Win); known[i].Margin == 0 {
			gaps, searched = gaps+gap*gap, searched+1
		}
	}
	values := make([]engine.Value, len(played))
	for i, p := range played {
		doubt := known[i].Margin * known[i].Margin
		if known[i].Margin == 0 {
			doubt = max(gaps/searched-2*luck, 0)
		}
		weight := 1.0
		if luck > 0 {
			weight = doubt / (doubt + luck)
		}
		win := known[i].Win + weight*(p.Win-known[i].Win)
		margin := math.Hypot((1-weight)*known[i].Margin, weight*p.Margin)
		if known[i].Margin == 0 {
			margin = min(p.Margin+math.Abs(win-p.Win), 1)
		}
		values[i] = engine.Value{Win: win, Margin: margin, Source: engine.Search}
	}
	return values
}
