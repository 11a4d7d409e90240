package senet_test

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/senet/senet/internal/base/must"
)

const apiFile = "testdata/api.txt"

// Every line of apiFile is a promise to users. Add lines for new names, and never take one out.
func TestTheExportedAPIIsAsListed(t *testing.T) {
	var exported []string
	for pkg := range imports(t) {
		if !strings.HasPrefix(pkg, "internal/") && !strings.HasPrefix(pkg, "cmd/") {
			for _, name := range must.Get(build.ImportDir(pkg, 0)).GoFiles {
				exported = append(exported, exportsOf(t, pkg, name)...)
			}
		}
	}
	slices.Sort(exported)
	listed := strings.FieldsFunc(string(must.Get(os.ReadFile(apiFile))), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range listed {
		if !slices.Contains(exported, line) {
			t.Errorf("removed or changed: %s", line)
		}
	}
	for _, line := range exported {
		if !slices.Contains(listed, line) {
			t.Errorf("not in %s: %s", apiFile, line)
		}
	}
}

// exportsOf returns a line for each name that a file exports. None may mention an internal package.
func exportsOf(t *testing.T, pkg, name string) (lines []string) {
	t.Helper()
	file := must.Get(parser.ParseFile(token.NewFileSet(), filepath.Join(pkg, name), nil, 0))
	for _, decl := range file.Decls {
		for _, line := range declared(decl) {
			lines = append(lines, pkg+": "+line)
			for _, spec := range file.Imports {
				imported := must.Get(strconv.Unquote(spec.Path.Value))
				if strings.Contains(imported, "/internal/") && regexp.MustCompile(`\b`+path.Base(imported)+`\.`).MatchString(line) {
					t.Errorf("%s: %s mentions %s", pkg, line, imported)
				}
			}
		}
	}
	return lines
}

func declared(decl ast.Decl) (lines []string) {
	if f, ok := decl.(*ast.FuncDecl); ok {
		name := f.Name.Name
		if f.Recv != nil {
			name = "(" + types.ExprString(f.Recv.List[0].Type) + ")." + name
		}
		if !f.Name.IsExported() || !ast.IsExported(strings.TrimLeft(name, "(*")) {
			return nil
		}
		return []string{name + " " + types.ExprString(f.Type)}
	}
	group := decl.(*ast.GenDecl)
	var given *ast.ValueSpec // a constant with no value repeats the last that had one
	for place, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			if spec.Name.IsExported() {
				lines = append(lines, typeLines(spec)...)
			}
		case *ast.ValueSpec:
			if group.Tok == token.VAR || spec.Values != nil {
				given = spec
			}
			for i, name := range spec.Names {
				line := fmt.Sprint(name, " ", group.Tok)
				if given.Type != nil {
					line += " " + types.ExprString(given.Type)
				}
				if group.Tok == token.CONST {
					line += " = " + strings.ReplaceAll(types.ExprString(given.Values[i]), "iota", strconv.Itoa(place))
				}
				if name.IsExported() {
					lines = append(lines, line)
				}
			}
		}
	}
	return lines
}

// typeLines returns a line for a type, and one for each exported field or method within it.
func typeLines(spec *ast.TypeSpec) []string {
	kind, members := types.ExprString(spec.Type), new(ast.FieldList)
	switch definition := spec.Type.(type) {
	case *ast.StructType:
		kind, members = "struct", definition.Fields
	case *ast.InterfaceType:
		kind, members = "interface", definition.Methods
	}
	lines := []string{spec.Name.Name + " type " + kind}
	for _, member := range members.List {
		shape := types.ExprString(member.Type)
		if member.Tag != nil {
			shape += " " + member.Tag.Value
		}
		if member.Names == nil {
			lines = append(lines, spec.Name.Name+" embeds "+shape)
		}
		for _, name := range member.Names {
			if name.IsExported() {
				lines = append(lines, spec.Name.Name+"."+name.Name+" "+shape)
			}
		}
	}
	return lines
}
