package routes

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"testing"

	"github.com/senet/senet/engine"
	"github.com/senet/senet/internal/base/must"
	"github.com/senet/senet/internal/study/practice"
	"github.com/senet/senet/internal/study/review"
)

func answer[T any](t *testing.T, s *Service, request, body string) (decoded T) {
	t.Helper()
	if err := json.Unmarshal(must.Get(s.Ask(t.Context(), request, []byte(body))), &decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}

// Two throws deep, 2:24-26 seems to lose over a point. Six deep it is the best move.
func TestReviewPracticeAndAnalyseAgreeAndMarkNoSoundMove(t *testing.T) {
	s := must.Get(Open(engine.Options{}, Ungated))
	defer s.Close()
	if checkAgreement(t, s, "17,18,19,20,21,22/15,23,24,25,28,29 s")+checkAgreement(t, s, "8,11,13,16,22/6,10,12,15,21 s") == 0 {
		t.Error("no move is marked")
	}
}

func checkAgreement(t *testing.T, s *Service, position string) (marked int) {
	t.Helper()
	query := "?rules=kendall&position=" + url.QueryEscape(position)
	for _, throw := range answer[engine.Analysis](t, s, "GET /page/ranking"+query, "").Throws {
		for _, move := range throw.Moves {
			turn := fmt.Sprint(throw.Throw, ":", move.Move)
			played := fmt.Sprintf("[Rules \"kendall\"]\n[Start %q]\n%s", position, turn)
			graded := answer[review.Review](t, s, "POST /api/review", played).Moves[0]
			if graded.Loss != move.Loss || graded.Best != throw.Moves[0].Move || turn == "2:24-26" && graded.Loss > 0.002 {
				t.Errorf("%s is ranked %+v, and reviewed %+v", turn, move, graded)
			}
			posed := answer[[]practice.Puzzle](t, s, "POST /page/mistakes", played)
			if len(posed) > 0 != (graded.Mark != "") {
				t.Errorf("%s is marked %q, and posed %d times", turn, graded.Mark, len(posed))
			}
			for _, p := range posed {
				marked++
				if a := p.Answers[slices.IndexFunc(p.Answers, func(a practice.Answer) bool { return a.Played })]; a.Loss != move.Loss || a.Mark != graded.Mark {
					t.Errorf("%s is reviewed %+v, and posed %+v", turn, graded, a)
				}
			}
		}
	}
	return marked
}
