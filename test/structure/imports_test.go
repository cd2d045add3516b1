// Package structure holds the project to the import rules in docs/architecture.md.
package structure

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

type listed struct {
	ImportPath    string
	Imports, Deps []string
}

func packages(t *testing.T) (all []listed) {
	t.Helper()
	list := exec.Command("go", "list", "-json=ImportPath,Imports,Deps", "gyre/...")
	list.Env = append(os.Environ(), "CGO_ENABLED=1")
	output, err := list.Output()
	check.OK(t, err)
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listed
		check.OK(t, decoder.Decode(&p))
		all = append(all, p)
	}
	return all
}

// short is a package's name in the document, or "" if it is not part of the product.
func short(path string) string {
	name, own := strings.CutPrefix(path, "gyre/")
	if !own || strings.HasPrefix(name, "tools/") || strings.HasPrefix(name, "test/") {
		return ""
	}
	return strings.TrimPrefix(name, "internal/")
}

// graph reads the table of packages: each row's first cell, and the names in its last.
func graph(t *testing.T) map[string][]string {
	t.Helper()
	text, err := os.ReadFile("../../docs/architecture.md")
	check.OK(t, err)
	rows := map[string][]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z/-]+)` \\|.*\\|(.*)\\|$").FindAllStringSubmatch(string(text), -1) {
		rows[strings.TrimPrefix(row[1], "internal/")] = strings.Fields(strings.ReplaceAll(row[2], ",", " "))
	}
	return rows
}

// A package may import those that its row names, and whatever they may.
func TestImportsFollowTheDocumentedGraph(t *testing.T) {
	rows := graph(t)
	var reaches func(from, to string) bool
	reaches = func(from, to string) bool {
		return slices.ContainsFunc(rows[from], func(next string) bool { return next == to || reaches(next, to) })
	}
	for _, p := range packages(t) {
		name := short(p.ImportPath)
		if name == "" {
			continue
		}
		if _, documented := rows[name]; !documented {
			t.Errorf("%s has no row", name)
		}
		var imports []string
		for _, path := range p.Imports {
			imports = append(imports, short(path))
			if short(path) != "" && !reaches(name, short(path)) {
				t.Errorf("%s may not import %s", name, short(path))
			}
		}
		for _, named := range rows[name] {
			if !slices.Contains(imports, named) {
				t.Errorf("%s does not import %s, which its row names", name, named)
			}
		}
	}
}

func TestEachCLibraryHasOneImporterAndTheSimulatorHasNone(t *testing.T) {
	owners := map[string]string{
		"github.com/go-gl/gl/": "render", "github.com/AllenDang/cimgui-go": "ui",
		"github.com/go-gl/glfw": "platform", "github.com/ebitengine/oto": "platform",
	}
	for _, p := range packages(t) {
		for library, owner := range owners {
			uses := func(path string) bool { return strings.HasPrefix(path, library) }
			name := short(p.ImportPath)
			if name != "" && name != owner && slices.ContainsFunc(p.Imports, uses) || name == "cmd/gyre-sim" && slices.ContainsFunc(p.Deps, uses) {
				t.Errorf("%s uses %s, which belongs to %s", p.ImportPath, library, owner)
			}
		}
	}
}
