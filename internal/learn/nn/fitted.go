package nn

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/senet"
)

// FittedPath returns where a folder of fitted networks has the one for some rules. Rule sets that
// one network Covers have the same path.
func FittedPath(folder string, rules senet.Rules) string {
	return filepath.Join(folder, fmt.Sprintf("%016x-%d.net", rules.Fingerprint(), rules.Pieces()))
}

// Fitted returns the network that a folder has for some rules, or nil if none can be seen there. The empty name is no folder.
func Fitted(folder string, rules senet.Rules) (n *Network, err error) {
	if folder == "" {
		return nil, nil
	}
	path := FittedPath(folder, rules)
	if _, unseen := os.Stat(path); unseen == nil {
		if n, err = Read(path); err == nil && (n.General || n.Portable() || !n.Covers(rules)) {
			err = badinput.Errorf("network %q was made for %s, not %s", path, n.Purpose(), rules.Short())
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%w; delete it to go back to the built-in one", err)
	}
	return n, nil
}

// InUse returns the network that the commands use under some rules: the one that is fitted to them, or else the shipped one.
func InUse(folder string, rules senet.Rules) (n *Network, shipped bool, err error) {
	if n, err = Fitted(folder, rules); n != nil || err != nil {
		return n, false, err
	}
	return Shipped(rules), true, nil
}
