package senet_test

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"iter"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"
)

// run returns what a command prints. It must succeed.
func run(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, output, &complaints)
	}
	return strings.ReplaceAll(string(output), "\r\n", "\n")
}

// publicPackages returns, by name, the packages that another module can import.
func publicPackages(t *testing.T) map[string]*types.Package {
	t.Helper()
	args := []string{"list", "-export", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`}
	for folder := range imports(t) {
		if top, _, _ := strings.Cut(folder, "/"); top != "internal" && top != "cmd" && top != "bindings" {
			args = append(args, module+folder)
		}
	}
	public := map[string]*types.Package{}
	compiled := map[string]string{}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(name string) (io.ReadCloser, error) { return os.Open(compiled[name]) })
	for line := range strings.Lines(run(t, exec.CommandContext(t.Context(), "go", args...))) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[name] = file
		pkg, err := reader.Import(name)
		if err != nil {
			t.Fatal(err)
		}
		public[path.Base(name)] = pkg
	}
	if public["engine"] == nil {
		t.Fatalf("the engine is not among %v", public)
	}
	return public
}

// exports yields the names that a package exports, each type followed by its members.
func exports(pkg *types.Package) iter.Seq[types.Object] {
	return func(yield func(types.Object) bool) {
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			named := []types.Object{object}
			if _, isType := object.(*types.TypeName); isType {
				named = append(named, members(object.Type())...)
			}
			for _, object := range named {
				if !yield(object) {
					return
				}
			}
		}
	}
}

// members returns a type's exported fields and methods.
func members(of types.Type) (exported []types.Object) {
	if record, ok := of.Underlying().(*types.Struct); ok {
		for field := range record.Fields() {
			if field.Exported() {
				exported = append(exported, field)
			}
		}
	}
	if !types.IsInterface(of) {
		of = types.NewPointer(of)
	}
	for method := range types.NewMethodSet(of).Methods() {
		if method.Obj().Exported() {
			exported = append(exported, method.Obj())
		}
	}
	return exported
}

func TestNoExportedNameMentionsAnInternalPackage(t *testing.T) {
	for _, pkg := range publicPackages(t) {
		for object := range exports(pkg) {
			check := func(mentioned *types.Package) string {
				if strings.HasPrefix(mentioned.Path(), module+"internal/") {
					t.Errorf("%s mentions %s", object, mentioned.Path())
				}
				return ""
			}
			types.TypeString(types.Unalias(object.Type()), check)
			if _, hasPrivateFields := object.Type().Underlying().(*types.Struct); !hasPrivateFields {
				types.TypeString(object.Type().Underlying(), check)
			}
		}
	}
}
