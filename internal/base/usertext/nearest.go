package usertext

import "slices"

// Nearest returns the first of some known words that a typed one is fewest slips away from.
// A slip is a letter added, left out or wrong, or two that have changed places.
func Nearest(typed string, known []string) string {
	return slices.MinFunc(known, func(a, b string) int { return slips(typed, a) - slips(typed, b) })
}

func slips(typed, word string) int {
	// Each row has the slips from a beginning of typed to every beginning of word.
	before, last, row := make([]int, len(word)+1), make([]int, len(word)+1), make([]int, len(word)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(typed) {
		before, last, row = last, row, before
		row[0] = i + 1
		for j := range len(word) {
			row[j+1] = min(last[j], last[j+1], row[j]) + 1
			if typed[i] == word[j] {
				row[j+1] = last[j]
			} else if i > 0 && j > 0 && typed[i] == word[j-1] && typed[i-1] == word[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(word)]
}
