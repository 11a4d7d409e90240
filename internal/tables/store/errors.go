package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"
)

// ErrMissing and ErrDamaged match the errors for a part that is not in the database,
// and for one that is not as it was written. A part that merely cannot be read, for a
// failing disk or a lack of permission, matches neither.
var (
	ErrMissing = errors.New("is not in the database")
	ErrDamaged = errors.New("is damaged")
)

// damage is the way in which a part differs from what was written.
type damage string

func (d damage) Error() string { return string(d) }

func damagef(format string, args ...any) error { return damage(fmt.Sprintf(format, args...)) }

// leadsNowhere reports whether an error says that a path names nothing, and not that the
// system could not tell.
func leadsNowhere(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.ELOOP)
}

// dangling describes a path that leads nowhere if it is a link, and else returns nil.
func dangling(path string) error {
	if target, err := os.Readlink(path); err == nil {
		return damagef("a dangling link to %s", target)
	}
	return nil
}

// explain names the table in an error from reading one of its parts, and the way out.
func (f folder) explain(part string, err error) error {
	table, _, _ := strings.Cut(part, "-")
	if _, absent := os.Stat(f.path(part)); leadsNowhere(absent) && dangling(f.path(part)) != nil {
		err = dangling(f.path(part))
	} else if errors.Is(absent, fs.ErrNotExist) {
		return fmt.Errorf("part %s of table %s %w", part, table, ErrMissing)
	} else if absent != nil {
		err = absent
	}
	if cause, ok := errors.AsType[damage](err); ok {
		return fmt.Errorf("table %s %w (in %s, %w); run `solve verify --repair`", table, ErrDamaged, f.path(part), cause)
	}
	return fmt.Errorf("cannot read table %s: %w", table, err)
}

func (f folder) cannotWrite(err error) error {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		return fmt.Errorf("cannot write to the database %s: %w; make room, and the same command goes on", f.root, cmp.Or(errors.Unwrap(err), err))
	}
	return fmt.Errorf("cannot write to the database %s: %w", f.root, err)
}

func (f folder) cannotLock(err error) error {
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK) {
		return fmt.Errorf("the file system of %s has no file locks (%w), which a solve needs; "+
			"mount it with flock, or solve on another disk and copy the tables here", f.root, err)
	}
	return f.cannotWrite(err)
}
