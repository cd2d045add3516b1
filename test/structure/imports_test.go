// Package structure holds the project to the rules in docs/architecture.md.
package structure

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// listed is a package as `go list` describes it.
type listed struct {
	ImportPath, Dir   string
	Imports, Deps     []string
	GoFiles, CgoFiles []string
}

// product lists the packages of the programs. Tools and the tests under test/ are left out.
func product(t *testing.T) (all []listed) {
	t.Helper()
	list := exec.Command("go", "list", "-json=ImportPath,Dir,Imports,Deps,GoFiles,CgoFiles", "gyre/...")
	list.Env = append(os.Environ(), "CGO_ENABLED=1")
	output, err := list.Output()
	check.OK(t, err)
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listed
		check.OK(t, decoder.Decode(&p))
		if !strings.HasPrefix(p.ImportPath, "gyre/tools/") && !strings.HasPrefix(p.ImportPath, "gyre/test/") {
			all = append(all, p)
		}
	}
	return all
}

// layer is a group of rows in the document's table of packages.
type layer struct {
	name   string
	height int // the lowest layer has 1
}

// layers reads the table, and returns the layer of each import path in it.
func layers(t *testing.T) map[string]layer {
	t.Helper()
	text, err := os.ReadFile("../../docs/architecture.md")
	check.OK(t, err)
	found := map[string]layer{}
	var current layer
	for _, row := range regexp.MustCompile("(?m)^\\| (\\w*) ?\\| `([a-z/-]+)` \\|").FindAllStringSubmatch(string(text), -1) {
		if row[1] != "" {
			current = layer{row[1], current.height + 1}
		}
		found["gyre/"+row[2]] = current
	}
	return found
}

func TestPackagesImportOnlyFromTheirOwnLayerAndThoseBeneath(t *testing.T) {
	table := layers(t)
	packages := product(t)
	check.Equal(t, "the number of rows", len(table), len(packages))
	for _, p := range packages {
		own, documented := table[p.ImportPath]
		if !documented {
			t.Errorf("%s has no row", p.ImportPath)
			continue
		}
		for _, path := range p.Imports {
			other := table[path]
			if other.height > own.height || other == own && own.name == "Screens" {
				t.Errorf("%s, in %s, may not import %s, in %s", p.ImportPath, own.name, path, other.name)
			}
		}
	}
}

func TestEachCLibraryHasOneImporterAndTheSimulatorHasNone(t *testing.T) {
	owners := map[string]string{
		"github.com/go-gl/gl/":           "gyre/render",
		"github.com/AllenDang/cimgui-go": "gyre/internal/view/ui",
		"github.com/go-gl/glfw":          "gyre/internal/app/platform",
		"github.com/ebitengine/oto":      "gyre/internal/app/platform",
	}
	for _, p := range product(t) {
		used := p.Imports
		if p.ImportPath == "gyre/cmd/gyre-sim" {
			used = p.Deps
		}
		for library, owner := range owners {
			inLibrary := func(path string) bool { return strings.HasPrefix(path, library) }
			if p.ImportPath != owner && slices.ContainsFunc(used, inLibrary) {
				t.Errorf("%s uses %s, which belongs to %s", p.ImportPath, library, owner)
			}
		}
	}
}

func TestTheRelayLinksNothingThatCouldReadAMatch(t *testing.T) {
	for _, p := range product(t) {
		if slices.Contains(p.Imports, "github.com/quic-go/quic-go") {
			check.Equal(t, "the importer of quic-go", p.ImportPath, "gyre/internal/online/transport")
		}
		if p.ImportPath == "gyre/cmd/gyre-relay" {
			for _, path := range []string{"crypto/tls", "net/http", "gyre/physics", "gyre/assets"} {
				check.Equal(t, "the relay links "+path, slices.Contains(p.Deps, path), false)
			}
		}
	}
}

func TestNoPackageHoldsOverATenthOfTheCode(t *testing.T) {
	lines := map[string]int{}
	total := 0
	for _, p := range product(t) {
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
			text, err := os.ReadFile(filepath.Join(p.Dir, name))
			check.OK(t, err)
			count := bytes.Count(text, []byte("\n"))
			lines[p.ImportPath] += count
			total += count
		}
	}
	for path, count := range lines {
		if 10*count > total {
			t.Errorf("%s has %d of the %d lines", path, count, total)
		}
	}
}
