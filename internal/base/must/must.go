// Package must lets a test use a call that it expects to succeed as a plain value.
package must

// Get returns value, or panics with err.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
