package cli

import (
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/tables/store"
)

// IsUsual reports whether the database is the one that is used when neither --db nor
// SENET_DB names another. Nobody has typed its name, so it is no mistake that it is missing.
func (f DBFlag) IsUsual() bool { return f.DB == filepath.Join(files.DataDir(), "db") }

// WarnOfNoTables says so if the user has named a folder that holds no tables. An empty one is a
// way to ask for none. SENET_DB is often set ahead of the first solve, so its folder may be
// missing unless another looks meant.
func (f DBFlag) WarnOfNoTables(console *Console) {
	if f.DB == "" || f.IsUsual() {
		return
	}
	v := store.Survey(f.DB)
	if v == nil || v.Blank || v.Missing && v.Likely == "" && f.DB == files.DefaultDB() {
		return
	}
	console.Warnf("%v", v)
}

// AfterApply is kong's hook for flags that have been read. Without tables an engine gives
// estimates, so a wrong folder would otherwise go unnoticed.
func (f EngineFlags) AfterApply(console *Console, parsed *kong.Context) error {
	fills := slices.ContainsFunc(parsed.Path, func(step *kong.Path) bool { return step.Flag != nil && step.Flag.Name == "solve" })
	if !fills {
		f.WarnOfNoTables(console)
	}
	return nil
}
