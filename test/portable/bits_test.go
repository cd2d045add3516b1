// Package portable checks that the simulation gives the same bits on every CPU.
package portable

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"

	"gyre/internal/check"
)

func build(t *testing.T, target ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "gyre-sim")
	command := exec.Command("go", "build", "-o", program, "gyre/cmd/gyre-sim")
	command.Env = slices.Concat(os.Environ(), []string{"CGO_ENABLED=0", "GOOS=linux"}, target)
	output(t, command)
	return program
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	text, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, text)
	}
	return string(text)
}

// results covers a bare trace, and rounds under both rules in every stadium.
func results(t *testing.T, cores int, program ...string) (all []string) {
	t.Helper()
	for _, line := range []string{
		"trace ../../cmd/gyre-sim/testdata/lean.json",
		"duel --json --rounds 8 cobalt-shrike basalt-redoubt --rules arcade",
		"duel --json --rounds 4 volt-ripsaw pearl-nautilus --stadium well",
		"duel --json --rounds 4 jade-mantis solar-kestrel --stadium saucer --rules arcade",
		"duel --json --rounds 4 indigo-marlin thistle+anvil+hoof --stadium ripple",
		"duel --json --rounds 4 cobalt-shrike amber-pangolin --stadium forum",
	} {
		command := exec.Command(program[0], slices.Concat(program[1:], strings.Fields(line))...)
		command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
		all = append(all, output(t, command))
	}
	return all
}

func TestEveryCPUGivesTheSameBits(t *testing.T) {
	if _, err := exec.LookPath("qemu-aarch64"); runtime.GOOS != "linux" || runtime.GOARCH != "amd64" || err != nil {
		t.Skip("this needs linux/amd64 and qemu-user, which `make test` installs")
	}
	plain, fused := build(t, "GOAMD64=v1"), []string{build(t, "GOAMD64=v3")}
	if !cpu.X86.HasFMA || !cpu.X86.HasAVX2 {
		fused = append([]string{"qemu-x86_64", "-cpu", "max"}, fused...)
	}
	want := results(t, 1, plain)
	for name, got := range map[string][]string{
		"seven cores": results(t, 7, plain), "GOAMD64=v3": results(t, 2, fused...), "arm64": results(t, 3, "qemu-aarch64", build(t, "GOARCH=arm64")),
	} {
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("%s gives\n%.600s\nwhere amd64 gives\n%.600s", name, got[i], want[i])
			}
		}
	}
}

// A run visits only some paths. The disassembly shows every product that the
// compiler fused with a sum, and every call of a function that differs by CPU.
func TestTheSimulationHasNoFusedOrInexactArithmetic(t *testing.T) {
	const simulation = `^gyre/(physics|units|internal/(geom|mesh|mend|shape|importer|blueprint|modelfile|parts|match|ai|lab|scenario))\.`
	suspect := regexp.MustCompile(`\bFN?M(ADD|SUB)[DS]\b|CALL math\.(arch)?(?i:sin|cos|tan|a(sin|cos|tan)|exp|log|pow|hypot|cbrt)`)
	listing := output(t, exec.Command("go", "tool", "objdump", "-s", simulation, build(t, "GOARCH=arm64")))
	check.Equal(t, "the listing has the step", strings.Contains(listing, "(*PhysicsWorld).Step"), true)
	for function := range strings.SplitSeq(listing, "TEXT ") {
		name, _, _ := strings.Cut(function, "(SB)")
		if found := suspect.FindString(function); found != "" && !strings.Contains(name, "Colour") { // colours are only drawn
			t.Errorf("%s has %s; wrap each product in float64(), and use package geom", name, found)
		}
	}
}
