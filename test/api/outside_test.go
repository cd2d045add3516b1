package api

import (
	"fmt"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"gyre/internal/testing/check"
)

func TestAnOutsideModuleSpinsATopInAStateOfItsOwn(t *testing.T) {
	root, err := filepath.Abs("../..")
	check.OK(t, err)
	module := t.TempDir()
	check.OK(t, os.CopyFS(module, os.DirFS("testdata/outside")))
	sums, err := os.ReadFile(filepath.Join(root, "go.sum"))
	check.OK(t, err)
	check.OK(t, os.WriteFile(filepath.Join(module, "go.sum"), sums, 0o644))
	manifest := fmt.Sprintf("module outside\n\nrequire gyre v0.0.0\n\nreplace gyre => %q\n", root)
	check.OK(t, os.WriteFile(filepath.Join(module, "go.mod"), []byte(manifest), 0o644))

	run := exec.Command("go", "run", "-mod=mod", ".")
	run.Dir = module
	run.Stderr = t.Output()
	output, err := run.Output()
	check.OK(t, err)
	check.Equal(t, "the output", string(output), "steps: 480\nslowed, and still spinning: true\nfaces uploaded: 4\nsolids drawn: 1\n")
}

func TestEveryInternalTypeInAPublicSignatureHasAnAlias(t *testing.T) {
	for _, p := range publicPackages(t) {
		aliased := map[types.Type]bool{}
		var exported []*types.TypeName
		var signatures []types.Object
		for _, name := range p.Scope().Names() {
			object := p.Scope().Lookup(name)
			typeName, isType := object.(*types.TypeName)
			switch {
			case !object.Exported():
			case !isType:
				signatures = append(signatures, object)
			case typeName.IsAlias():
				aliased[types.Unalias(object.Type())] = true
			default:
				exported = append(exported, typeName)
			}
		}
		for _, typeName := range exported {
			signatures = append(signatures, members(typeName.Type())...)
		}
		for _, object := range signatures {
			for _, named := range namedIn(object.Type()) {
				from := named.Obj().Pkg()
				if from != nil && isInternal(from.Path()) && !aliased[named] && !aliasedInImports(p, named) {
					t.Errorf("%v uses %v, which has no alias", object, named)
				}
			}
		}
	}
}

// aliasedInImports reports whether a public package that p imports has an alias for a type.
func aliasedInImports(p *types.Package, named *types.Named) bool {
	for _, imported := range p.Imports() {
		for _, name := range imported.Scope().Names() {
			typeName, isType := imported.Scope().Lookup(name).(*types.TypeName)
			if isType && !isInternal(imported.Path()) && typeName.Exported() && types.Identical(typeName.Type(), named) {
				return true
			}
		}
	}
	return false
}

// members returns a type's exported fields and methods.
func members(t types.Type) (found []types.Object) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Exported() {
				found = append(found, field)
			}
		}
	}
	if !types.IsInterface(t) {
		t = types.NewPointer(t)
	}
	for method := range types.NewMethodSet(t).Methods() {
		if method.Obj().Exported() {
			found = append(found, method.Obj())
		}
	}
	return found
}

// namedIn returns the named types that are needed to write a type.
func namedIn(t types.Type) (found []*types.Named) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return []*types.Named{t}
	case *types.Map:
		return append(namedIn(t.Key()), namedIn(t.Elem())...)
	case interface{ Elem() types.Type }:
		return namedIn(t.Elem())
	case *types.Signature:
		return append(namedIn(t.Params()), namedIn(t.Results())...)
	case *types.Tuple:
		for variable := range t.Variables() {
			found = append(found, namedIn(variable.Type())...)
		}
	}
	return found
}
