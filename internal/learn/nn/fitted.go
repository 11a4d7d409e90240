package nn

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"syscall"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/senet"
)

// FittedPath returns where a folder of fitted networks has the one for some rules. Rule sets that
// one network Covers have the same path.
func FittedPath(folder string, rules senet.Rules) string {
	return filepath.Join(folder, fmt.Sprintf("%016x-%d.net", rules.Fingerprint(), rules.Pieces()))
}

// Fitted returns the network that a folder has for some rules, or nil if it has none. The empty name is no folder.
func Fitted(folder string, rules senet.Rules) (*Network, error) {
	if folder == "" {
		return nil, nil
	}
	n, err := Read(FittedPath(folder, rules))
	if err == nil && (n.General || n.Portable() || !n.Covers(rules)) {
		err = badinput.Errorf("network %q was made for %s, not %s", FittedPath(folder, rules), n.Purpose(), rules)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("%w; delete it to go back to the built-in one", err)
	}
	return n, nil
}
