package record

import (
	"testing"
	"time"
)

var dates = map[string]string{
	"2026-03-04": "2026-03-04", "2026.3.4": "2026-03-04", "2026/03/04 18:30": "2026-03-04", "2026-03-04T23:30:00-08:00": "2026-03-04",
	"4 March 2026": "2026-03-04", "4th mar. 2026": "2026-03-04", "March 4, 2026": "2026-03-04", "04-Mar-2026": "2026-03-04",
	"14.03.2026": "2026-03-14", "3/14/2026": "2026-03-14", "03/03/2026": "2026-03-03",
	"Sun Mar 15 2026": "2026-03-15", "Monday, 16 March 2026": "2026-03-16", "17 Sept 2026": "2026-09-17", "20260318": "2026-03-18",
	"25th of March 2026": "2026-03-25", "March 29, 2026 at 9:05 PM": "2026-03-29", "Thurs. the 5TH of March, 2026, 9pm": "2026-03-05",
	"Sun Mar 15 10:00:00 UTC 2026": "2026-03-15", "Sun, 15 Mar 2026 23:00:00 -0800": "2026-03-15", "2026-Mar-04": "2026-03-04",
	"20260318T101500Z": "2026-03-18", "14/03/2026 (Sat)": "2026-03-14", "1st 10:00": "", "March 4 2026 18:30 - 2100": "2026-03-04",
	"04.03.2026": "", "4-3-2026": "", "4 3 2026": "", "04–03–2026": "", "Wed 04/03/2026 18:30": "", "04032026": "", "4/3/26": "",
	"12": "", "2026": "", "2026-03": "", "March 2026": "", "March 4": "", "1772000000": "", "12031210": "", "2026.??.??": "",
	"31 Sept 2026": "", "4 Marc 2026": "", "round 4 2026": "", "0/0/2026": "", "9:05 PM": "",
	"04/03/2026": "", "2026-02-30": "", "14/3/26": "", "Friday": "", "": "",
}

func TestADateIsReadOnlyIfItIsClear(t *testing.T) {
	for text, want := range dates {
		if day, ok := ParseDate(text); ok != (want != "") || ok && day.Format(time.DateOnly) != want {
			t.Errorf("%q gives %v, %v", text, day, ok)
		}
	}
}

func TestEveryDayOfAYearInEveryUsualForm(t *testing.T) {
	for day := time.Date(2028, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() == 2028; day = day.AddDate(0, 0, 1) {
		sure := day.Day() > 12 || day.Day() == int(day.Month())
		for layout, want := range map[string]bool{
			"2006-01-02": true, "2006 1 2": true, "20060102": true, "2 Jan 2006": true, "02-January-2006": true, "Jan. 2, 2006": true,
			"January 02 2006": true, "Monday, 2 January 2006": true, time.UnixDate: true, time.RFC1123Z: true, time.RFC3339: true,
			"2/1/2006": sure, "02.01.2006": sure, "1-2-2006": sure, "01 02 2006": sure,
		} {
			if got, ok := ParseDate(day.Format(layout)); ok != want || ok && !got.Equal(day) {
				t.Errorf("%q gives %v, %v", day.Format(layout), got, ok)
			}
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
