package solve

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/senet"
)

func FuzzSizeAndTable(f *testing.F) {
	for _, text := range []string{"512MiB", "1.5 gb", "1,5GB", "1e30", "2v1", "3 VS. 2", "6v1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var bytes size
		sizeErr := bytes.UnmarshalText([]byte(text))
		if sizeErr == nil && bytes <= 0 {
			t.Errorf("%q is %d bytes", text, bytes)
		}
		mine, theirs, tableErr := parseTable(senet.Rules{}, text)
		if a, b, err := parseTable(senet.Rules{}, fmt.Sprintf("%dv%d", mine, theirs)); tableErr == nil && (err != nil || a != mine || b != theirs) {
			t.Errorf("%q is the table %dv%d", text, mine, theirs)
		}
		for _, err := range []error{sizeErr, tableErr} {
			if err != nil && (!errors.Is(err, badinput.Err) || strings.Contains(err.Error(), "\n")) {
				t.Errorf("%q gives %q", text, err)
			}
		}
	})
}
