// Package portable checks that the simulation gives the same bits on every CPU.
package portable

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"

	"gyre/internal/testing/check"
)

// goFor is a go command that builds for Linux and a target such as "GOARCH=arm64".
func goFor(target string, arguments ...string) *exec.Cmd {
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=linux", target)
	return command
}

func commandOf(words []string) *exec.Cmd { return exec.Command(words[0], words[1:]...) }

// otherCPUs gives the targets that fuse products with sums, each with the emulator that it needs here, if any.
func otherCPUs(t *testing.T) map[string][]string {
	t.Helper()
	if _, err := exec.LookPath("qemu-aarch64"); runtime.GOOS != "linux" || runtime.GOARCH != "amd64" || err != nil {
		t.Skip("this needs linux/amd64 and qemu-user, which `make test` installs")
	}
	runners := map[string][]string{"GOARCH=arm64": {"qemu-aarch64"}, "GOAMD64=v3": nil}
	if !cpu.X86.HasFMA || !cpu.X86.HasAVX2 {
		runners["GOAMD64=v3"] = []string{"qemu-x86_64", "-cpu", "max"}
	}
	return runners
}

func build(t *testing.T, target string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "gyre-sim")
	output(t, goFor(target, "build", "-o", program, "gyre/cmd/gyre-sim"))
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
		command := commandOf(slices.Concat(program, strings.Fields(line)))
		command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
		all = append(all, output(t, command))
	}
	return all
}

func TestEveryCPUGivesTheSameBits(t *testing.T) {
	runners := otherCPUs(t)
	plain := build(t, "GOAMD64=v1")
	want := results(t, 1, plain)
	others := map[string][]string{"seven cores": results(t, 7, plain)}
	for target, runner := range runners {
		others[target] = results(t, 3, append(runner, build(t, target))...)
	}
	for name, got := range others {
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("%s gives\n%.600s\nwhere amd64 gives\n%.600s", name, got[i], want[i])
			}
		}
	}
}

func TestThePinnedHashesHoldOnOtherCPUs(t *testing.T) {
	for target, runner := range otherCPUs(t) {
		program := filepath.Join(t.TempDir(), "pinned.test")
		output(t, goFor(target, "test", "-c", "-o", program, "gyre/test/pinned"))
		command := commandOf(append(runner, program))
		command.Dir = "../pinned"
		check.Equal(t, "the verdict with "+target, output(t, command), "PASS\n")
	}
}
