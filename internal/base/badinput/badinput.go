// Package badinput marks the errors that a user can mend by changing what they typed or brought.
package badinput

import (
	"errors"
	"fmt"
)

// Err matches every such error, by errors.Is. It gives exit status 2, or a 4xx reply.
var Err = errors.New("bad input")

type inputError struct{ error }

func (inputError) Is(target error) bool { return target == Err }
func (e inputError) Unwrap() error      { return e.error }

// Errorf is fmt.Errorf for an error that matches Err.
func Errorf(format string, args ...any) error {
	return inputError{fmt.Errorf(format, args...)}
}
