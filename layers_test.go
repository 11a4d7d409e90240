// Package senet_test checks what the module's packages import and export, and that the docs' examples work.
package senet_test

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/senet/senet/"

// layers lists the folders. A package may import only those of its own folder, or of a later one.
var layers = strings.Fields(`
	cmd examples bindings internal/dev internal/cli internal/serve web internal/study internal/solving internal/engines engine
	internal/learn internal/draw internal/text search evaldb internal/tables internal/endless internal/family game senet mehen metrics
	internal/simd internal/base
`)

// imports maps each of the module's packages to what it imports, tests aside. The
// module's own packages are named by their folders.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	graph := map[string][]string{}
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || dir == "." {
			return err
		}
		_, noModule := os.Stat(filepath.Join(dir, "go.mod"))
		if name := entry.Name(); noModule == nil || name[0] == '.' || name == "testdata" || name == "node_modules" {
			return filepath.SkipDir
		}
		if pkg, _ := build.ImportDir(dir, 0); len(pkg.GoFiles) > 0 {
			names := make([]string, len(pkg.Imports))
			for i, name := range pkg.Imports {
				names[i] = strings.TrimPrefix(name, module)
			}
			graph[filepath.ToSlash(dir)] = names
		}
		return nil
	})
	if err != nil || len(graph) == 0 {
		t.Fatalf("found %d packages: %v", len(graph), err)
	}
	return graph
}

func place(pkg string) int {
	return slices.IndexFunc(layers, func(folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	graph := imports(t)
	for pkg, names := range graph {
		if place(pkg) < 0 {
			t.Errorf("%s has no place in the list of layers", pkg)
		}
		for _, name := range names {
			if _, ours := graph[name]; ours && place(name) < place(pkg) {
				t.Errorf("%s imports %s, which comes before it in the list of layers", pkg, name)
			}
		}
	}
}

func TestTheSolverMakesNoSystemCalls(t *testing.T) {
	names := imports(t)["internal/tables/solver"]
	for _, name := range []string{"os", "syscall", "golang.org/x/sys/unix", "internal/tables/store"} {
		if len(names) == 0 || slices.Contains(names, name) {
			t.Errorf("the solver may not import %s, and imports %v", name, names)
		}
	}
}

func TestAnalyzeStaysLight(t *testing.T) {
	graph := imports(t)
	heavy := []string{"internal/serve/server", "danielgtaylor/huma", "websocket", "fpdf", "gonum.org", "parquet"}
	linked := []string{"cmd/analyze"}
	for i := 0; i < len(linked); i++ {
		for _, name := range graph[linked[i]] {
			if slices.ContainsFunc(heavy, func(part string) bool { return strings.Contains(name, part) }) {
				t.Errorf("analyze links %s, through %s", name, linked[i])
			} else if !slices.Contains(linked, name) {
				linked = append(linked, name)
			}
		}
	}
	if !slices.Contains(linked, "engine") {
		t.Errorf("the walk missed the engine: %v", linked)
	}
}
