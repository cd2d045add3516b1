package portable

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// inexact matches, in arm64 code, a product fused with a sum or a call of a function whose bits differ by CPU.
var inexact = regexp.MustCompile(`\bFN?M(ADD|SUB)[DS]\b|R_CALLARM64:math\.(arch)?(?i:sin|cos|tan|a(sin|cos|tan)|exp|log|pow|hypot|cbrt)`)

// drawnOnly matches the functions whose results are shown, and never fed back into a simulation.
var drawnOnly = regexp.MustCompile(`Colour|/mesh\.Encode |/replay\.\(\*Playback\)`)

// A run visits only some paths, but the disassembly shows them all. The simulation is taken
// to be every package that the simulator or the pinned matches import, so a new one is checked too.
func TestTheSimulationHasNoFusedOrInexactArithmetic(t *testing.T) {
	archives := compile(t, "gyre/cmd/gyre-sim", "gyre/test/pinned")
	check.Equal(t, "physics is among the packages", archives["gyre/physics"] != "", true)
	for _, archive := range archives {
		for _, function := range inexactFunctions(t, archive) {
			if !drawnOnly.MatchString(function) {
				t.Errorf("%s; wrap each product in float64(), and use package geom", function)
			}
		}
	}
}

func TestTheCheckFindsBothKindsOfInexactArithmetic(t *testing.T) {
	const sample = "gyre/test/portable/testdata/inexact"
	want := []string{sample + ".Fused has FMADDD", sample + ".Exponential has R_CALLARM64:math.archExp"}
	if got := inexactFunctions(t, compile(t, "./testdata/inexact")[sample]); !slices.Equal(got, want) {
		t.Errorf("it found %q, want %q", got, want)
	}
}

// compile builds for arm64, and gives the archive of each of the project's packages that the roots or their tests import.
func compile(t *testing.T, roots ...string) map[string]string {
	t.Helper()
	const format = `{{if and .Module .Module.Main .GoFiles (not .ForTest)}}{{.ImportPath}} {{.Export}}{{end}}`
	arguments := append([]string{"list", "-deps", "-test", "-export", "-f", format}, roots...)
	archives := map[string]string{}
	for line := range strings.Lines(output(t, goFor("GOARCH=arm64", arguments...))) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), " ")
		archives[path] = archive
	}
	return archives
}

// inexactFunctions names each function in an archive that has inexact arithmetic, and its first such instruction.
func inexactFunctions(t *testing.T, archive string) (found []string) {
	t.Helper()
	listing := output(t, exec.Command("go", "tool", "objdump", archive))
	for function := range strings.SplitSeq(listing, "TEXT ") {
		name, _, _ := strings.Cut(function, "(SB)")
		if instruction := inexact.FindString(function); instruction != "" {
			found = append(found, name+" has "+instruction)
		}
	}
	return found
}
