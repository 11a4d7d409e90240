package senet_test

import (
	"strings"
	"testing"

	"github.com/senet/senet/senet"
)

func TestANumberOutOfRangeIsToldTheRange(t *testing.T) {
	for typed, want := range map[string]string{
		"pieces=10": "from 1 to 7", "pieces=0": "from 1 to 7", "pieces=-1": "from 1 to 7", "pieces=2.5": "from 1 to 7",
		"pieces10": "from 1 to 7", "peices=10": "from 1 to 7", "back-from=31": "from 25 to 30", "blank=7": "5 or 6",
		"home=12": "none, 11 or 21", "water=16": "15, start, 15-only or stay", "exit=31": "exact, 30-any, any or on-30",
		"safe=31": "1 to 30", "exposed=-1": "1 to 30", "again=0": "from 1 to 5", "again=7": "1, 2, 3, 4 or 5", "bump=2": "yes or no",
	} {
		if _, err := senet.ParseRules(typed); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "pieces=1,") {
			t.Errorf("%s gives %v, want %q", typed, err, want)
		}
	}
}
