package record

import (
	"testing"
	"time"
)

var dates = map[string]string{
	"2026-03-04": "2026-03-04", "2026.3.4": "2026-03-04", "2026/03/04 18:30": "2026-03-04", "2026-03-04T23:30:00-08:00": "2026-03-04",
	"4 March 2026": "2026-03-04", "4th mar. 2026": "2026-03-04", "March 4, 2026": "2026-03-04", "04-Mar-2026": "2026-03-04",
	"14.03.2026": "2026-03-14", "3/14/2026": "2026-03-14", "03/03/2026": "2026-03-03",
	"04/03/2026": "", "2026-02-30": "", "14/3/26": "", "Friday": "", "": "",
}

func TestADateIsReadOnlyIfItIsClear(t *testing.T) {
	for text, want := range dates {
		if day, ok := ParseDate(text); ok != (want != "") || ok && day.Format(time.DateOnly) != want {
			t.Errorf("%q gives %v, %v", text, day, ok)
		}
	}
}

func FuzzDate(f *testing.F) {
	for text := range dates {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if day, ok := ParseDate(text); ok {
			if again, _ := ParseDate(day.Format(time.DateOnly)); !again.Equal(day) {
				t.Errorf("%q gives %v, which is read back as %v", text, day, again)
			}
		}
	})
}
