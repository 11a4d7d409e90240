package record

import "testing"

func TestEachNameHasOneKey(t *testing.T) {
	owner := map[string]string{}
	for _, spellings := range [][]string{
		{"Zoé", "Zoe\u0301", "ZOÉ", "\u200bzoé "}, {"Zoe", "Ｚｏｅ"}, {"Zoè"},
		{"Νίκος", "ΝΊΚΟΣ", "νίκοσ"}, {"Strauß", "STRAUSS", "STRAUẞ"},
		{"O'Neil", "O’Neil", "oʼneil", "O´Neil", "O＇Neil"}, {"ONeil"},
		{"Ann Lee", "ann\u00a0 lee", "Ann\u3000Lee"}, {"Ann-Lee", "Ann\u2011Lee", "Ann–Lee"}, {"AnnLee"},
		{"Müller"}, {"Möller"}, {"Muller"}, {"ガク", "ｶﾞｸ"}, {"カク"},
	} {
		key := NameKey(spellings[0])
		if other, taken := owner[key]; taken {
			t.Errorf("%s and %s are one player", other, spellings[0])
		}
		owner[key] = spellings[0]
		for _, name := range spellings[1:] {
			if NameKey(name) != key {
				t.Errorf("%+q and %+q are two players", spellings[0], name)
			}
		}
	}
}
