package routes

import (
	"fmt"
	"net/url"
	"reflect"
	"strconv"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/usertext"
)

// bind fills in the struct that request points to. Its fields are marked as huma reads them,
// since that binds the HTTP API, but is too large for the static site: RawBody takes the body,
// and the tags query, required, minimum and maximum describe a parameter.
func bind(request any, query string, body []byte) error {
	values, err := url.ParseQuery(query)
	if err != nil {
		return badinput.Errorf("the query cannot be read: %w", err)
	}
	in := reflect.ValueOf(request).Elem()
	for _, field := range reflect.VisibleFields(in.Type()) {
		name, isParameter := field.Tag.Lookup("query")
		switch text := values.Get(name); {
		case field.Name == "RawBody":
			in.FieldByIndex(field.Index).SetBytes(body)
		case !isParameter:
		case text != "":
			if want := set(in.FieldByIndex(field.Index), field.Tag, text); want != "" {
				return badinput.Errorf("the %s must be %s, not %s", name, want, usertext.Quote(text))
			}
		case field.Tag.Get("required") == "true":
			return badinput.Errorf("the %s is missing", name)
		}
	}
	return nil
}

// set reads text into a field, or else says what the text should have been.
func set(field reflect.Value, tag reflect.StructTag, text string) (want string) {
	var number float64
	var err error
	switch to := field.Addr().Interface().(type) {
	case *string:
		*to = text
	case *bool:
		*to, err = strconv.ParseBool(text)
		want = "true or false"
	case *int:
		*to, err = strconv.Atoi(text)
		number, want = float64(*to), "a whole number"
	case *float64:
		*to, err = strconv.ParseFloat(text, 64)
		number, want = *to, "a number"
	default:
		panic(fmt.Sprintf("a parameter cannot be a %s", field.Type()))
	}
	if err != nil {
		return want
	}
	if least, err := strconv.ParseFloat(tag.Get("minimum"), 64); err == nil && !(number >= least) {
		return fmt.Sprint("at least ", least)
	}
	if most, err := strconv.ParseFloat(tag.Get("maximum"), 64); err == nil && !(number <= most) {
		return fmt.Sprint("at most ", most)
	}
	return ""
}
