package cli

import (
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// thousands matches a number such as 10,000, which is how the programs print one.
var thousands = regexp.MustCompile(`^[1-9]\d{0,2}([,_]\d{3})+$`)

// wholeNumber reads a flag's integer in decimal. Kong's own reader takes 010 for 8.
var wholeNumber = kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	err := ctx.Scan.PopValueInto("number", &text)
	if err != nil {
		return err
	}
	digits := strings.TrimSpace(text)
	if thousands.MatchString(digits) {
		digits = strings.NewReplacer(",", "", "_", "").Replace(digits)
	}
	var number any
	if target.CanUint() {
		number, err = strconv.ParseUint(digits, 10, target.Type().Bits())
	} else {
		number, err = strconv.ParseInt(digits, 10, target.Type().Bits())
	}
	if err != nil {
		return badinput.Errorf("%s is not a whole number, or is out of range", usertext.Quote(text))
	}
	target.Set(reflect.ValueOf(number).Convert(target.Type()))
	return nil
})
