package pageview

import "github.com/senet/senet/internal/study/review"

// Review is a graded game, with each loss laid at the door of the side that chose.
type Review struct {
	*review.Review
	Losses []Loss `json:"losses"` // in the order of play; a turn of Mehen can have two
	Worst  []Loss `json:"worst"`  // as `analyze review` lists them
}

// Loss is a choice that was not the best.
type Loss struct {
	Number int         `json:"number"` // of the move, from 1
	By     string      `json:"by"`     // the side's name
	Cost   float64     `json:"cost"`
	Exact  bool        `json:"exact"`
	Mark   review.Mark `json:"mark,omitempty"`
	Chosen string      `json:"chosen"`
	Better string      `json:"better"`
	Advice string      `json:"advice"`
}

// ReviewOf describes a graded game.
func ReviewOf(graded *review.Review) Review {
	return Review{graded, losses(graded.Slips()), losses(graded.Worst())}
}

func losses(mistakes []review.Mistake) []Loss {
	all := make([]Loss, len(mistakes))
	for i, m := range mistakes {
		all[i] = Loss{m.Number, m.By, m.Cost, m.Exact, m.Grade, m.Chosen, m.Better, m.Advice()}
	}
	return all
}
