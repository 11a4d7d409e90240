// Package senet_test checks what the module's packages import and export.
package senet_test

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/senet/senet/"

// layers lists every package. Each may import only those that come after it.
var layers = strings.Fields(`
	cmd/* internal/loadgen
	internal/cli/senet internal/cli/solve internal/cli/analyze internal/cli/terminal internal/bench internal/advice internal/cli
	internal/server internal/scene internal/lobby web
	internal/protocol
	internal/opening internal/train internal/review internal/match
	engine
	internal/verify internal/compare internal/export internal/solver internal/equilibrium internal/book
	internal/printout internal/render internal/guide internal/reason internal/record internal/sheet
	search internal/lookahead
	evaldb internal/nn
	internal/store internal/index
	game senet mehen
	metrics internal/meter internal/simd internal/parallel internal/sealed internal/seeded internal/figure internal/files internal/notation internal/vectors internal/must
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
	return slices.IndexFunc(layers, func(pattern string) bool {
		matched, _ := path.Match(pattern, pkg)
		return matched
	})
}

func TestImportsPointOneWay(t *testing.T) {
	graph := imports(t)
	for pkg, names := range graph {
		if place(pkg) < 0 {
			t.Errorf("%s has no place in the list of layers", pkg)
		}
		for _, name := range names {
			if _, ours := graph[name]; ours && place(name) <= place(pkg) {
				t.Errorf("%s imports %s, which does not come after it in the list of layers", pkg, name)
			}
		}
	}
}

func TestAnalyzeStaysLight(t *testing.T) {
	graph := imports(t)
	heavy := []string{"internal/server", "danielgtaylor/huma", "websocket", "fpdf", "gonum.org", "parquet"}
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
