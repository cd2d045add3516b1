package network

import (
	"bufio"
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"gyre/internal/testing/check"
)

// A relayProcess is the real gyre-relay with its default limits, on loopback and held to one core.
type relayProcess struct {
	tb      testing.TB
	command *exec.Cmd
	address netip.AddrPort
	log     chan string // all of it, once the process has ended
}

func startRelayProcess(tb testing.TB) *relayProcess {
	tb.Helper()
	program := filepath.Join(tb.TempDir(), "gyre-relay")
	check.OK(tb, shell("CGO_ENABLED=0 go build -o '"+program+"' gyre/cmd/gyre-relay"))
	r := &relayProcess{tb: tb, command: exec.Command(program, "--listen", "127.0.0.1:0"), log: make(chan string, 1)}
	r.command.Env = append(os.Environ(), "GOMAXPROCS=1")
	output, err := r.command.StdoutPipe()
	check.OK(tb, err)
	check.OK(tb, r.command.Start())
	tb.Cleanup(func() { _ = r.command.Process.Kill() })
	lines := bufio.NewReader(output)
	first, err := lines.ReadString('\n')
	check.OK(tb, err)
	_, address, _ := strings.Cut(strings.TrimSpace(first), "address=")
	r.address, err = netip.ParseAddrPort(address)
	check.OK(tb, err)
	go func() {
		text, _ := io.ReadAll(lines)
		r.log <- string(text)
	}()
	return r
}

// numberAfter returns the number that follows the last match of a pattern.
func numberAfter(tb testing.TB, pattern, text string) float64 {
	tb.Helper()
	matches := regexp.MustCompile(pattern+`\s*(\d+)`).FindAllStringSubmatch(text, -1)
	if matches == nil {
		tb.Fatalf("there is no %q in %q", pattern, text)
	}
	number, err := strconv.ParseFloat(matches[len(matches)-1][1], 64)
	check.OK(tb, err)
	return number
}

func (r *relayProcess) proc(file string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", r.command.Process.Pid, file))
	check.OK(r.tb, err)
	return string(text)
}

// cpu returns the processor time that the relay has used, in the kernel too.
func (r *relayProcess) cpu() time.Duration {
	const clockTick = 10 * time.Millisecond
	stat := r.proc("stat")
	return clockTick * time.Duration(numberAfter(r.tb, `\)(?: \S+){11}`, stat)+numberAfter(r.tb, `\)(?: \S+){12}`, stat))
}

// stop ends the relay as a service manager would, and returns its log.
func (r *relayProcess) stop() string {
	check.OK(r.tb, r.command.Process.Signal(syscall.SIGTERM))
	log := <-r.log
	check.OK(r.tb, r.command.Wait())
	return log
}

func TestTheRelaysProgramCarriesMatchesAndStopsAtASignal(t *testing.T) {
	t.Parallel()
	relay := startRelayProcess(t)
	matches := linkedMatches(t, relay.address, 3)
	result := play(matches, time.Second)
	check.Equal(t, "datagrams arrived", len(result.delays) > 0, true)
	log := relay.stop()
	check.Equal(t, "the rooms at the end", numberAfter(t, `has stopped" rooms=`, log), 3)
	check.Equal(t, "the packets over a rate", numberAfter(t, "over_rate=", log), 0)
}
