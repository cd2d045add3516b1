package network

import (
	"fmt"
	"net/rpc"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"gyre/internal/testing/check"
)

// patience is far longer than anything that is waited for should take.
const patience = 20 * time.Second

// A machine is a computer or a router: a process in a network namespace of its own, which ends with the test.
type machine struct {
	t       *testing.T
	process *exec.Cmd
	agent   *rpc.Client
}

// needNamespaces skips a test where they cannot be made, and otherwise runs it beside the others.
func needNamespaces(t *testing.T) {
	t.Helper()
	if unavailable != nil {
		t.Skipf("this needs user and network namespaces, with veth, ip and nft: %v", unavailable)
	}
	t.Parallel()
}

func newMachine(t *testing.T) *machine {
	t.Helper()
	m := &machine{t: t, process: self("machine")}
	m.process.SysProcAttr.Unshareflags = syscall.CLONE_NEWNS
	in, err := m.process.StdinPipe()
	check.OK(t, err)
	out, err := m.process.StdoutPipe()
	check.OK(t, err)
	check.OK(t, m.process.Start())
	t.Cleanup(m.kill)
	m.agent = rpc.NewClient(pipes{out, in})
	// IPv6 addresses are usable at once only if nothing checks them for duplicates.
	m.run("ip link set lo up; [ ! -d /proc/sys/net/ipv6 ] || echo 0 > /proc/sys/net/ipv6/conf/default/accept_dad")
	return m
}

func (m *machine) kill() {
	_ = m.process.Process.Kill()
	_ = m.process.Wait()
}

// ask calls a method of the machine's agent, and stops the test if it fails.
func ask[Result, Argument any](m *machine, method string, argument Argument) (result Result) {
	m.t.Helper()
	check.OK(m.t, m.agent.Call("Agent."+method, argument, &result))
	return result
}

func (m *machine) run(format string, values ...any) {
	m.t.Helper()
	ask[None](m, "Run", fmt.Sprintf(format, values...))
}

func (m *machine) host(s Settings) Room { return ask[Room](m, "Host", s) }
func (m *machine) talk() string         { return ask[string](m, "Talk", None(false)) }

func (m *machine) dial(invite string) error {
	return m.agent.Call("Agent.Dial", Settings{Invite: invite}, new(None))
}

// join dials, and returns how the host saw the guest and by which path.
func (m *machine) join(invite string) string {
	m.t.Helper()
	start := time.Now()
	check.OK(m.t, m.dial(invite))
	m.t.Logf("joined in %v with an invite of %d characters", time.Since(start).Round(time.Millisecond), len(invite))
	return m.talk()
}

// A plug is one end of a cable.
type plug struct {
	machine       *machine
	name, address string
}

// cable joins two machines, and returns once both ends are running.
func cable(a, b plug) {
	t := a.machine.t
	t.Helper()
	check.OK(t, shell(fmt.Sprintf("ip link add name %s netns %d type veth peer name %s netns %d",
		a.name, a.machine.process.Process.Pid, b.name, b.machine.process.Process.Pid)))
	for _, end := range []plug{a, b} {
		end.machine.run("ip address add %s dev %s; ip link set %[2]s up", end.address, end.name)
	}
	for _, end := range []plug{a, b} {
		end.machine.run("for try in $(seq 200); do ip link show %s | grep -q 'state UP' && exit; sleep 0.05; done; exit 1", end.name)
	}
}

func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for end := time.Now().Add(patience); !condition(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// An internet is one machine that routes between homes.
type internet struct {
	*machine
	homes int
}

func newInternet(t *testing.T) *internet {
	t.Helper()
	needNamespaces(t)
	world := &internet{machine: newMachine(t)}
	world.run("echo 1 > /proc/sys/net/ipv4/ip_forward")
	return world
}

// newRelay starts a relay on a machine of its own, and returns that and its address.
func (w *internet) newRelay() (server *machine, address string) {
	server = newMachine(w.t)
	cable(plug{server, "wan", "192.0.2.2/24"}, plug{w.machine, "server", "192.0.2.1/24"})
	server.run("ip route add default via 192.0.2.1")
	ask[None](server, "Relay", "[::]:27400")
	return server, "192.0.2.2"
}

// How a router picks the outside port of a connection, as nftables says it.
const (
	keepsPorts  = "masquerade"
	randomPorts = "masquerade fully-random"
)

// A home is a computer behind a router, which lets in only replies and mapped ports.
type home struct {
	computer, router *machine
	number           int
	outside          string // the router's public address
}

// Every home has the same private subnet, as many real ones do, so a guest also tries an address of its own network.
const routerInside = "192.168.1.1"

func (w *internet) newHome(ports string) home {
	w.t.Helper()
	w.homes++
	n := w.homes
	h := home{newMachine(w.t), newMachine(w.t), n, fmt.Sprintf("203.0.113.%d", 4*n+2)}
	cable(plug{h.router, "wan", h.outside + "/30"}, plug{w.machine, fmt.Sprint("home", n), fmt.Sprintf("203.0.113.%d/30", 4*n+1)})
	cable(plug{h.router, "lan", routerInside + "/24"}, plug{h.computer, "eth", fmt.Sprintf("192.168.1.%d/24", 10+n)})
	h.computer.run("ip route add default via " + routerInside)
	h.router.run(`ip route add default via 203.0.113.%d
		echo 1 > /proc/sys/net/ipv4/ip_forward
		nft 'table ip nat {
			chain mapped { type nat hook prerouting priority -100; }
			chain out { type nat hook postrouting priority 100; oifname wan %s; }
		}
		table inet wall {
			chain input { type filter hook input priority 0; iifname wan meta l4proto udp drop; }
			chain forward { type filter hook forward priority 0; ct status dnat accept; iifname wan ct state new drop; }
		}'`, 4*n+1, ports)
	return h
}

// addIPv6 gives a home public IPv6 addresses. Its router's firewall covers them too.
func (w *internet) addIPv6(h home) {
	w.t.Helper()
	if shell("[ -d /proc/sys/net/ipv6 ]") != nil {
		w.t.Skip("this kernel has no IPv6")
	}
	const forward = "echo 1 > /proc/sys/net/ipv6/conf/all/forwarding\n"
	w.run(forward+`ip address add 2001:db8:%[1]d::1/64 dev home%[1]d
		ip route add 2001:db8:%[1]d:1::/64 via 2001:db8:%[1]d::2`, h.number)
	h.router.run(forward+`ip address add 2001:db8:%[1]d::2/64 dev wan
		ip address add 2001:db8:%[1]d:1::1/64 dev lan
		ip route add default via 2001:db8:%[1]d::1`, h.number)
	h.computer.run("ip address add 2001:db8:%[1]d:1::2/64 dev eth; ip route add default via 2001:db8:%[1]d:1::1", h.number)
}
