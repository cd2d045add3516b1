package network

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"
)

// The test program runs in three roles, which this variable names. As started, it only starts itself again as the
// sandbox: a user namespace, where anyone is root, with a network of its own. That runs the tests, which start machines.
const roleVariable = "GYRE_NETWORK_ROLE"

// unavailable is why the tests that need namespaces are skipped, or nil.
var unavailable error

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "machine":
		serveMachine()
		return
	case "sandbox":
		mustBeIsolated()
		unavailable = shell(`ip link set lo up
			ip link add name probe0 type veth peer name probe1
			ip link delete probe0
			nft 'add table ip probe; add chain ip probe out { type nat hook postrouting priority 100; }; add rule ip probe out oifname "none" masquerade fully-random'
			nft 'add table inet probe; add chain inet probe in { type filter hook input priority 0; }; add rule inet probe in ct state established accept'
			nft 'delete table ip probe; delete table inet probe'`)
		_ = flag.Set("test.parallel", "16") // the tests wait far more than they compute; the command line may override this
	default:
		unavailable = runSandbox()
	}
	m.Run()
}

// runSandbox exits with the sandbox's status, or returns why it could not be started.
func runSandbox() error {
	sandbox := self("sandbox", os.Args[1:]...)
	sandbox.Stdout = os.Stdout
	sandbox.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
	sandbox.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
	sandbox.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	if err := sandbox.Start(); err != nil {
		return err
	}
	if sandbox.Wait() != nil {
		os.Exit(1)
	}
	os.Exit(0)
	return nil
}

// self returns a command that runs this program in a role, in a new network namespace.
func self(role string, args ...string) *exec.Cmd {
	command := exec.Command("/proc/self/exe", args...)
	command.Env = append(os.Environ(), roleVariable+"="+role, "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	command.Stderr = os.Stderr
	command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET, Pdeathsig: syscall.SIGKILL}
	return command
}

// mustBeIsolated stops a process that has a role but a real network, before it can change or send anything.
// In a new namespace even loopback is down.
func mustBeIsolated() {
	interfaces, err := net.Interfaces()
	for _, device := range interfaces {
		if device.Flags&net.FlagUp != 0 {
			err = errors.Join(err, fmt.Errorf("%s is set, but %s is up, so this is no new namespace", roleVariable, device.Name))
		}
	}
	if err != nil {
		panic(err)
	}
}

// shell runs a script in this process's namespace, and stops at its first failure.
func shell(script string) error {
	output, err := exec.Command("sh", "-ec", script).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}
