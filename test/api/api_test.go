// Package api holds the public packages to what each release exported.
//
// A file in testdata lists one release's features, a line each. It is written
// once, at the release, with `go test ./test/api -write testdata/VERSION.txt`.
package api

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

var write = flag.String("write", "", "list the present features in this file")

func TestEveryReleasedFeatureIsStillThere(t *testing.T) {
	var present []string
	for _, p := range publicPackages(t) {
		present = append(present, features(p)...)
	}
	if *write != "" {
		check.OK(t, os.WriteFile(*write, []byte(strings.Join(present, "\n")+"\n"), 0o644))
	}
	releases, err := filepath.Glob("testdata/*.txt")
	check.OK(t, err)
	check.Equal(t, "there is a release", len(releases) > 0, true)
	for _, path := range releases {
		text, err := os.ReadFile(path)
		check.OK(t, err)
		for line := range strings.Lines(string(text)) {
			if feature := strings.TrimSpace(line); !slices.Contains(present, feature) {
				t.Errorf("%s has this, which is gone or changed: %s", path, feature)
			}
		}
	}
}

// publicPackages reads the compiler's export data for every library outside an internal folder.
func publicPackages(t *testing.T) (public []*types.Package) {
	t.Helper()
	listing, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "gyre/states", "gyre/render", "gyre/assets", "gyre/shaders").Output()
	check.OK(t, err)
	exports := map[string]string{}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for line := range strings.Lines(string(listing)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
		if strings.HasPrefix(path, "gyre/") && !isInternal(path) {
			p, err := loader.Import(path)
			check.OK(t, err)
			public = append(public, p)
		}
	}
	slices.SortFunc(public, func(a, b *types.Package) int { return strings.Compare(a.Path(), b.Path()) })
	return public
}

func isInternal(path string) bool { return strings.Contains(path, "/internal/") }

// features lists what a program could rely on, in such a way that additions leave every line as it was.
func features(p *types.Package) (lines []string) {
	for _, name := range p.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		full := p.Name() + "." + name
		switch object := p.Scope().Lookup(name).(type) {
		case *types.Const:
			lines = append(lines, fmt.Sprintf("const %s %s = %s", full, spell(object.Type()), object.Val().ExactString()))
		case *types.TypeName:
			lines = append(lines, typeFeatures(full, object.Type())...)
		default:
			lines = append(lines, full+" "+spell(object.Type()))
		}
	}
	return lines
}

func typeFeatures(name string, t types.Type) (lines []string) {
	if types.Comparable(t) {
		lines = append(lines, "comparable "+name)
	}
	switch underlying := t.Underlying().(type) {
	case *types.Struct:
		lines = append(lines, "type "+name+" struct")
		for field := range underlying.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), spell(field.Type())))
			}
		}
	case *types.Interface: // on one line, since another method would break its implementations
		var methods []string
		for method := range underlying.Methods() {
			methods = append(methods, method.Name()+" "+spell(method.Type()))
		}
		lines = append(lines, fmt.Sprintf("type %s interface { %s }", name, strings.Join(methods, "; ")))
	default:
		lines = append(lines, "type "+name+" "+spell(underlying))
	}
	for _, receiver := range []struct {
		prefix string
		types.Type
	}{{"", t}, {"*", types.NewPointer(t)}} {
		for method := range types.NewMethodSet(receiver.Type).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, fmt.Sprintf("method (%s%s).%s %s", receiver.prefix, name, method.Obj().Name(), spell(method.Type())))
			}
		}
	}
	return lines
}

// spell writes a type without what may change freely: aliases, the names of parameters, and where an internal type lives.
func spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return "*" + spell(t.Elem())
	case *types.Slice:
		return "[]" + spell(t.Elem())
	case *types.Signature:
		dots := ""
		if t.Variadic() {
			dots = "..."
		}
		return fmt.Sprintf("func(%s%s) (%s)", spellAll(t.Params()), dots, spellAll(t.Results()))
	default:
		return types.TypeString(t, func(p *types.Package) string {
			if isInternal(p.Path()) {
				return "internal"
			}
			return p.Name()
		})
	}
}

func spellAll(tuple *types.Tuple) string {
	var names []string
	for variable := range tuple.Variables() {
		names = append(names, spell(variable.Type()))
	}
	return strings.Join(names, ", ")
}
