package senet_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// goPages are those in which every capitalised name is Go's. Elsewhere one may be a tag or a
// column, so it counts only after the name of a package or a type.
var goPages = []string{"docs/library.md"}

// vocabulary is the public packages, by name.
type vocabulary map[string]*types.Package

// named returns the exported names, members included, that are spelt so.
func (v vocabulary) named(spelt func(name string) bool) (found []types.Object) {
	for _, pkg := range v {
		for object := range exports(pkg) {
			if spelt(object.Name()) {
				found = append(found, object)
			}
		}
	}
	return found
}

// meanings returns what an expression can stand for, and whether it is ours, so that it must stand for something.
// A word in lower case stands for a package, or for a variable of the type that it names: `state` is a State.
func (v vocabulary) meanings(expr ast.Expr, goPage bool) (found []types.Object, ours bool) {
	switch e := expr.(type) {
	case *ast.Ident:
		found = v.named(func(name string) bool { return name == e.Name })
		return found, goPage && e.IsExported()
	case *ast.SelectorExpr:
		owners, ours := v.meanings(e.X, goPage)
		if first, ok := e.X.(*ast.Ident); ok {
			owners = slices.DeleteFunc(v.named(func(name string) bool { return strings.EqualFold(name, first.Name) }), func(o types.Object) bool {
				_, isType := o.(*types.TypeName)
				return !isType
			})
			if ours = ours || len(owners) > 0 || v[first.Name] != nil; v[first.Name] != nil {
				if object := v[first.Name].Scope().Lookup(e.Sel.Name); object != nil {
					found = append(found, object)
				}
			}
		}
		return append(found, membersNamed(owners, e.Sel.Name)...), ours && e.Sel.IsExported()
	case *ast.CallExpr:
		found, ours = v.meanings(e.Fun, goPage)
		return slices.DeleteFunc(found, func(o types.Object) bool { return !takes(o, len(e.Args)) }), ours
	case *ast.CompositeLit:
		found, ours = v.meanings(e.Type, goPage)
		for _, element := range e.Elts {
			if field, ok := element.(*ast.KeyValueExpr); ok && membersNamed(found, types.ExprString(field.Key)) == nil {
				return nil, ours
			}
		}
	}
	return found, ours
}

func membersNamed(owners []types.Object, name string) (found []types.Object) {
	for _, owner := range owners {
		if member, _, _ := types.LookupFieldOrMethod(owner.Type(), true, nil, name); member != nil {
			found = append(found, member)
		}
	}
	return found
}

// takes reports whether something can be called with so many arguments.
func takes(object types.Object, arguments int) bool {
	if f, ok := object.Type().Underlying().(*types.Signature); ok {
		return arguments == f.Params().Len() || f.Variadic() && arguments >= f.Params().Len()-1
	}
	_, converts := object.(*types.TypeName)
	return converts && arguments == 1
}

// check returns whether a span of code is a name of ours, and if so whether there is such a thing.
func (v vocabulary) check(span string, goPage bool) (ours, exists bool) {
	expr, err := parser.ParseExprFrom(token.NewFileSet(), "", span, 0)
	if err != nil {
		return false, false
	}
	found, ours := v.meanings(expr, goPage)
	return ours, ours && len(found) > 0
}

func TestTheGoNamesInTheDocsExist(t *testing.T) {
	v, spans, checked := vocabulary(publicPackages(t)), regexp.MustCompile("`([^`]+)`"), 0
	for _, p := range manual(t) {
		for _, span := range spans.FindAllStringSubmatch(p.text, -1) {
			if ours, exists := v.check(span[1], slices.Contains(goPages, p.page)); exists {
				checked++
			} else if ours && !p.fenced {
				t.Errorf("%s shows %s, which no public package has in that form", p, span[0])
			}
		}
	}
	if checked < 50 {
		t.Errorf("only %d names were found", checked)
	}
	for wrong := range strings.FieldsSeq(`
		Absent engine.Absent Rules.Absent Absent.Lost senet.Rules.Absent state.Absent() Choose(ctx) Limits{Absent:1} engine.Options{Absent:1}
	`) {
		if ours, exists := v.check(wrong, true); !ours || exists {
			t.Errorf("%s would pass", wrong)
		}
	}
}
