package record

import (
	"regexp"
	"strings"
	"time"

	"github.com/araddon/dateparse"

	"github.com/senet/senet/internal/base/usertext"
)

// tidyDate leaves of a date its day, month and year, which is the form that dateparse is surest of.
var tidyDate = []struct {
	find *regexp.Regexp
	put  string
}{
	{regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`), "$1"},
	{regexp.MustCompile(`^(\D+\d\d?) \d\d?:\d\d.* (\d{4})$`), "$1 $2"}, // a time before the year
	{regexp.MustCompile(`(?:\bat |[t ])+\d\d?(?::\d\d|(?:\.\d\d)? ?[ap]\.?m\b).*$|t\d{4,6}\S*$`), ""},
	{regexp.MustCompile(`\b(?:(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?|the|of)\b`), ""},
	{regexp.MustCompile(`\bsept\b`), "sep"},
	{regexp.MustCompile(`[ ,./()-]+`), " "},
	{regexp.MustCompile(`^ ?(\d+) (\d+) (\d+) ?$`), "$1/$2/$3"}, // the one separator with which it tries either order
	{regexp.MustCompile(`^ ?(\d{4}) ([a-z]+) (\d+) ?$`), "$3 $2 $1"},
}

// wholeDate has a day, a month and all of a year. dateparse would make up whichever was missing.
var wholeDate = regexp.MustCompile(`^(?:(?:19|20)\d{6}|\d{4}/\d\d?/\d\d?|(?:\d\d?/\d\d?/|\d\d? [a-z]{3,} |[a-z]{3,} \d\d? )\d{4})$`)

// ParseDate returns the day, in UTC, that a Date tag names. It does not guess at one such as
// 01/02/2026, in which either number could be the month.
func ParseDate(text string) (day time.Time, ok bool) {
	text, _ = usertext.Tidy("date", text) // empty if too long
	for _, step := range tidyDate {
		text = step.find.ReplaceAllString(text, step.put)
	}
	if text = strings.TrimSpace(text); !wholeDate.MatchString(text) {
		return time.Time{}, false
	}
	for _, monthFirst := range [...]bool{true, false} {
		if read, err := dateparse.ParseAny(text, dateparse.PreferMonthFirst(monthFirst)); err == nil {
			if ok && !read.Equal(day) {
				return time.Time{}, false
			}
			day, ok = read, true
		}
	}
	return day, ok
}
