package files

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

// DataDir returns the folder for the user's tables and saved games, which may not
// exist yet. For a user with no home it lies under the working directory.
func DataDir() string {
	home, _ := os.UserHomeDir()
	base := filepath.Join(home, ".local", "share")
	switch runtime.GOOS {
	case "windows":
		base = cmp.Or(os.Getenv("LocalAppData"), base)
	case "darwin":
		base = filepath.Join(home, "Library", "Application Support")
	}
	if xdg := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(xdg) { // its specification has a relative one ignored
		base = xdg
	}
	return filepath.Join(base, "senet")
}

// DefaultDB returns the database that is used when none is named: SENET_DB, or
// else a folder in DataDir.
func DefaultDB() string { return cmp.Or(os.Getenv("SENET_DB"), filepath.Join(DataDir(), "db")) }

// FittedDir returns the folder of the networks that `senet train` keeps.
func FittedDir() string { return filepath.Join(DataDir(), "networks") }
