package cli

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func FuzzWholeNumber(f *testing.F) {
	for _, text := range []string{"010", "12,000", "1_000", "1,5", "0x10", "18446744073709551616"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var number uint64
		if err := wholeNumber(&kong.DecodeContext{Scan: kong.Scan(text)}, reflect.ValueOf(&number).Elem()); err != nil {
			return
		}
		digits := strings.NewReplacer(",", "", "_", "").Replace(strings.TrimSpace(text))
		if strings.TrimLeft(digits, "0") != strings.TrimLeft(strconv.FormatUint(number, 10), "0") {
			t.Errorf("%q is read as %d", text, number)
		}
	})
}
