package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Vacancy describes a folder that was named as a database and holds no tables.
type Vacancy struct {
	Dir     string
	Missing bool
	// Blank is set if the folder holds nothing that a new database would not.
	Blank bool
	// Likely is a database close by that may have been meant, or empty.
	Likely string
}

// Error implements error.
func (v *Vacancy) Error() string {
	text := v.Dir + " holds no tables"
	if v.Missing {
		text += ": there is no such folder"
	}
	if v.Likely != "" {
		text += "; did you mean --db " + v.Likely + "?"
	}
	return text
}

// Survey returns nil if dir holds a table. It does so too if dir cannot be read, since
// whatever reads it says why.
func Survey(dir string) *Vacancy {
	entries, err := readDir(dir)
	if readable := err == nil; !readable || holdsTables(dir) {
		return nil
	}
	_, err = os.Stat(dir)
	v := &Vacancy{Dir: dir, Missing: err != nil, Likely: likelyDatabase(dir)}
	v.Blank = !v.Missing && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := entry.Name()
		if _, err := os.Stat(filepath.Join(dir, name, manifestName)); err == nil {
			return true // a part, though Mehen's is named like a rule set
		}
		return !isRulesFolder(name) && name != "lost+found" && !strings.HasPrefix(name, ".")
	})
	return v
}

// holdsTables reports whether dir has a rule set's folder with a part in it, or one that cannot be read.
func holdsTables(dir string) bool {
	return slices.ContainsFunc(subfolders(dir), func(path string) bool {
		if !isRulesFolder(filepath.Base(path)) {
			return false
		}
		entries, err := readDir(path)
		return err != nil || slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return partName.MatchString(entry.Name()) })
	})
}

// likelyDatabase looks for tables where a slip would have left them: up to two levels above
// dir, one level below it, or beside it under the most similar name.
func likelyDatabase(dir string) string {
	parent, name := filepath.Join(dir, ".."), filepath.Base(dir)
	beside := subfolders(parent)
	slices.SortStableFunc(beside, func(a, b string) int { return likeness(name, filepath.Base(b)) - likeness(name, filepath.Base(a)) })
	near := slices.Concat([]string{parent, filepath.Join(parent, "..")}, subfolders(dir), beside)
	near = near[:min(len(near), maxNeighbours)]
	if i := slices.IndexFunc(near, holdsTables); i >= 0 {
		return near[i]
	}
	return ""
}

// maxNeighbours bounds the folders that are searched for a likely database.
const maxNeighbours = 64

// likeness counts the bytes with which two names start alike and end alike, whatever their case.
func likeness(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	start, end, most := 0, 0, min(len(a), len(b))
	for start < most && a[start] == b[start] {
		start++
	}
	for start+end < most && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start + end
}

// subfolders returns the paths of the folders in dir, and of the links, which may lead to some.
func subfolders(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.IsDir() || entry.Type() == fs.ModeSymlink {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}
