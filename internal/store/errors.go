package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// ErrMissing and ErrDamaged match the errors for a part that is not in the database,
// and for one that is not as it was written.
var (
	ErrMissing = errors.New("is not in the database")
	ErrDamaged = errors.New("is damaged")
)

// damage is the way in which a part differs from what was written.
type damage string

func (d damage) Error() string { return string(d) }

func damagef(format string, args ...any) error { return damage(fmt.Sprintf(format, args...)) }

// explain names the table in an error from reading one of its parts, and the way out.
func (f folder) explain(part string, err error) error {
	table, _, _ := strings.Cut(part, "-")
	var cause damage
	switch _, absent := os.Stat(f.path(part)); {
	case errors.Is(absent, fs.ErrNotExist):
		return fmt.Errorf("part %s of table %s %w", part, table, ErrMissing)
	case absent != nil:
		err = absent
	case errors.As(err, &cause):
		return fmt.Errorf("table %s %w (in %s, %w); run `solve verify --repair`", table, ErrDamaged, f.path(part), cause)
	}
	return fmt.Errorf("cannot read table %s: %w", table, err)
}
