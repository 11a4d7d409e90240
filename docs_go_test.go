package senet_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
)

// scaffolds has those of the Go blocks, by section. Their statements may call must, which panics on an error.
var scaffolds = map[string]scaffold{
	"README.md: What do you want to do?": {prints: `\d+[-x]\d+ <nil>\n`},
	"docs/library.md: Playing a game":    {before: `ctx := context.Background()`, prints: `[01]\n`},
	"docs/library.md: With a board of your own": {before: `
		ctx := context.Background()
		ai := must(engine.Open(engine.Options{}))`},
	"docs/library.md: Probing the tables": {
		commands: []string{"solve --db tables --pieces 5"},
		before:   `position := must(senet.Rules{}.ParsePosition("20,24,26/22,25 s"))`,
	},
	"docs/library.md: In WebAssembly, or without the shipped files": {
		before: `
			rules := must(game.ParseRules("common"))
			netFile, bookFile := engine.ShippedFiles(rules)
			netBytes := must(os.ReadFile(os.Getenv("CHECKOUT") + "/" + netFile))
			bookBytes := must(os.ReadFile(os.Getenv("CHECKOUT") + "/" + bookFile))`,
		after: `
			fmt.Println(netPath, bookPath, err)
			fmt.Println(must(ai.Value(context.Background(), rules.Start(), engine.Limits{Depth: 1})).Source)`,
		prints: `\S+common.net \S+common.book <nil>\nbook\n`,
	},
}

// standardImports is what a fragment may use beside the module's own packages.
var standardImports = strings.Fields("context errors fmt log math/rand/v2 net/http os slices strings time")

// source returns a block as a package whose Main runs it. Errors in the block are reported at its place in the page.
func source(block passage, importable []string) string {
	placed := fmt.Sprintf("\n//line %s:%d\n%s\n//line scaffold.go:1\n", must.Get(filepath.Abs(block.page)), block.line, block.text)
	if program := strings.Replace(placed, "\npackage main\n", "\npackage example\n", 1); program != placed {
		return program + "func Main() error { main(); return nil }\n"
	}
	s := scaffolds[block.section()]
	body, head := s.before+placed+s.after, "package example\n"
	code := regexp.MustCompile(`"[^"\n]*"|//.*`).ReplaceAllString(body, "")
	for _, name := range importable {
		if regexp.MustCompile(`(^|[^\w.])` + path.Base(strings.TrimSuffix(name, "/v2")) + `\.[A-Z]`).MatchString(code) {
			head += fmt.Sprintf("import %q\n", name)
		}
	}
	return head + "func must[T any](value T, err error) T { if err != nil { panic(err) }; return value }\n" +
		"func Main() error {\n" + body + "\nreturn nil\n}\n"
}

// buildExamples compiles blocks, as packages that are laid over the checkout, into a program that runs the one whose number it is given.
func buildExamples(t *testing.T, blocks []passage) (program string) {
	t.Helper()
	importable := slices.Clone(standardImports)
	for _, pkg := range publicPackages(t) {
		importable = append(importable, pkg.Path())
	}
	files := map[string]string{}
	var imported, listed string
	for i, block := range blocks {
		files[fmt.Sprintf("block%d/block.go", i)] = source(block, importable)
		imported += fmt.Sprintf("import block%d \"github.com/senet/senet/manual/block%[1]d\"\n", i)
		listed += fmt.Sprintf(`"%d": block%[1]d.Main,`, i)
	}
	files["main.go"] = "package main\nimport \"os\"\n" + imported +
		"func main() { if err := map[string]func() error{" + listed + "}[os.Args[1]](); err != nil { panic(err) } }\n"

	dir, laid := t.TempDir(), map[string]string{}
	write := func(name string, content []byte) string {
		file := filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, content, 0o666)); err != nil {
			t.Fatal(err)
		}
		return file
	}
	for name, text := range files {
		laid[filepath.Join("manual", name)] = write(name, []byte(text))
	}
	overlay := write("overlay.json", must.Get(json.Marshal(map[string]any{"Replace": laid})))
	if program = filepath.Join(dir, "manual"); runtime.GOOS == "windows" {
		program += ".exe"
	}
	run(t, exec.CommandContext(t.Context(), "go", "build", "-overlay", overlay, "-buildvcs=false", "-ldflags=-w", "-o", program, "./manual"))
	return program
}

func TestTheGoExamplesRunAsTheyAreShown(t *testing.T) {
	blocks := slices.DeleteFunc(manual(t), func(p passage) bool { return p.tongue != "go" && p.tongue != "golang" })
	program, unused := buildExamples(t, blocks), maps.Clone(scaffolds)
	checkout := must.Get(os.Getwd())
	for i, block := range blocks {
		delete(unused, block.section())
		t.Run(block.String(), func(t *testing.T) {
			s, example := scaffolds[block.section()], exec.CommandContext(t.Context(), program, fmt.Sprint(i))
			example.Dir, example.Env = t.TempDir(), append(os.Environ(), "CHECKOUT="+checkout)
			s.prepare(t, example.Dir)
			s.check(t, block.text, run(t, example))
		})
	}
	for section := range unused {
		t.Errorf("%s has a scaffold, and no Go block", section)
	}
}
