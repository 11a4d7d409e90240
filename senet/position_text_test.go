package senet

import "testing"

func FuzzThePlainReadingIsTheTypedOne(f *testing.F) {
	for _, text := range []string{
		"20,24/22,25 c", "24,20/30 s", "-/1 c", "-/- c", "1,1/2 c", "1/1 c", "01/2 c", "31/2 c", "300/2 c", "257/2 c", "1,/2 c", "/2 c", "1/2", "1/2 c ", "--/2 s", "0/2 c",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var r Rules
		got, err := r.ParsePosition(text)
		if want, wantErr := r.parseTyped(text); got != want || (err == nil) != (wantErr == nil) {
			t.Errorf("%q is read as %v (%v), and not %v (%v)", text, got, err, want, wantErr)
		}
	})
}
