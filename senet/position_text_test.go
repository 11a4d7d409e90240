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

func TestTheSidesMayBeNamed(t *testing.T) {
	for text, want := range map[string]string{
		"cones: 20,24 / spools: 22,25 c": "20,24/22,25 c", "Spools 22 25; Cones 20 24; spools": "20,24/22,25 s",
		"c=20/s=22 s": "20/22 s", "cones: - / spools: 22 s": "-/22 s", "cones: 20 / cones: 22 c": "", "cones: 20 / spools: 22": "",
	} {
		if p, err := (Rules{}).ParsePosition(text); (err == nil) != (want != "") || err == nil && (Rules{}).Format(p) != want {
			t.Errorf("%q gives %s, %v", text, Rules{}.Format(p), err)
		}
	}
}
