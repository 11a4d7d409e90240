package record

import (
	"regexp"
	"strings"
	"time"
)

var (
	timeOfDay = regexp.MustCompile(`[T ]+\d\d?:\d\d.*$`)
	ordinal   = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)
	dateGaps  = regexp.MustCompile(`[\s\pZ,./\p{Pd}]+`)
)

// ParseDate returns the day, in UTC, that a Date tag names. It does not guess at one such as
// 01/02/2026, in which either number could be the month.
func ParseDate(text string) (day time.Time, ok bool) {
	text = ordinal.ReplaceAllString(timeOfDay.ReplaceAllString(text, ""), "$1")
	text = strings.TrimSpace(dateGaps.ReplaceAllString(text, " "))
	for _, layout := range [...]string{"2006 1 2", "2 1 2006", "1 2 2006", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"} {
		if read, err := time.Parse(layout, text); err == nil {
			if ok && !read.Equal(day) {
				return time.Time{}, false
			}
			day, ok = read, true
		}
	}
	return day, ok
}
