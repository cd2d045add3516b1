package network

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"gyre/internal/online/transport"
	"gyre/internal/testing/check"
)

func TestRoutersThatKeepPortsArePunchedAndThenNeedNoRelay(t *testing.T) {
	world := newInternet(t)
	server, relay := world.newRelay()
	host, guest := world.newHome(keepsPorts).computer, world.newHome(keepsPorts).computer
	room := host.host(Settings{Relay: relay})
	check.Equal(t, "the reach", room.Reach, transport.Reach{LAN: true, Listed: true, Relay: transport.RelayReady})
	for range 3 {
		check.Equal(t, "joining", guest.join(room.Invite), "invited, direct")
	}
	server.kill()
	check.Equal(t, "with the relay killed", guest.talk(), "invited, direct")
}

func TestARouterThatRandomisesPortsIsPassedThroughTheRelay(t *testing.T) {
	for name, ports := range map[string][2]string{
		"the host's":  {randomPorts, keepsPorts},
		"the guest's": {keepsPorts, randomPorts},
		"both":        {randomPorts, randomPorts},
	} {
		t.Run(name, func(t *testing.T) {
			world := newInternet(t)
			_, relay := world.newRelay()
			host, guest := world.newHome(ports[0]).computer, world.newHome(ports[1]).computer
			check.Equal(t, "joining", guest.join(host.host(Settings{Relay: relay}).Invite), "invited, relayed")
		})
	}
}

// Such a router takes an early packet for itself, and then gives the punch another port. Which comes first is a race.
func TestRoutersWithNoFirewallOfTheirOwnAreGotThroughSomehow(t *testing.T) {
	world := newInternet(t)
	_, relay := world.newRelay()
	hosts, guests := world.newHome(keepsPorts), world.newHome(keepsPorts)
	hosts.router.run("nft flush chain inet wall input")
	guests.router.run("nft flush chain inet wall input")
	check.Says(t, errors.New(guests.computer.join(hosts.computer.host(Settings{Relay: relay}).Invite)), "invited")
}

func TestPunchingOutlastsLostPackets(t *testing.T) {
	world := newInternet(t)
	_, relay := world.newRelay()
	host, guest := world.newHome(keepsPorts).computer, world.newHome(keepsPorts).computer
	room := host.host(Settings{Relay: relay})
	// The first introduction, a packet of kind 7, is lost, so the guest's first tries meet a closed router.
	world.run("nft 'table ip loss { chain drops { type filter hook forward priority 0; udp sport 27400 @th,64,8 7 numgen inc mod 100 0 counter drop; }; }'")
	check.Equal(t, "joining", guest.join(room.Invite), "invited, direct")
	world.run("nft list table ip loss | grep 'counter packets 1 '")
}

func TestAKilledRelayIsNamedAsTheCause(t *testing.T) {
	world := newInternet(t)
	server, relay := world.newRelay()
	host, guest := world.newHome(randomPorts).computer, world.newHome(randomPorts).computer
	room := host.host(Settings{Relay: relay})
	guest.join(room.Invite)
	server.kill()
	check.Says(t, guest.agent.Call("Agent.Talk", None(false), new(string)), "lost", "relay")
	check.Says(t, guest.dial(room.Invite), "Neither the host nor the relay at 192.0.2.2:27400 answered.")
}

func TestAHostWithRandomPortsPunchesOutToAnOpenGuest(t *testing.T) {
	world := newInternet(t)
	_, relay := world.newRelay()
	hosts, guests := world.newHome(randomPorts), world.newHome(keepsPorts)
	guests.router.run("nft add rule ip nat mapped iifname wan meta l4proto udp dnat to 192.168.1.12")
	check.Equal(t, "joining", guests.computer.join(hosts.computer.host(Settings{Relay: relay}).Invite), "invited, direct")
}

func TestWithNoWayThroughBothPlayersAreToldWhatToDo(t *testing.T) {
	world := newInternet(t)
	host, guest := world.newHome(keepsPorts).computer, world.newHome(keepsPorts).computer
	room := host.host(Settings{})
	check.Says(t, errors.New(room.Advice), "Only players on your network", "name a relay")
	check.Says(t, guest.dial(room.Invite), "only on the host's own network", "name a relay")
}

func TestIPv6NeedsNoRelayIfTheHostsFirewallIsOpen(t *testing.T) {
	world := newInternet(t)
	hosts, guests := world.newHome(randomPorts), world.newHome(randomPorts)
	world.addIPv6(hosts)
	world.addIPv6(guests)
	room := hosts.computer.host(Settings{})
	check.Equal(t, "the reach", room.Reach, transport.Reach{LAN: true, Listed: true, IPv6: true})
	check.Says(t, guests.computer.dial(room.Invite), "router or firewall")
	hosts.router.run("nft insert rule inet wall forward meta nfproto ipv6 udp dport 27410 accept")
	check.Equal(t, "joining", guests.computer.join(room.Invite), "invited, direct")
}

func TestARelaysNameIsTriedAtEachOfItsAddresses(t *testing.T) {
	world := newInternet(t)
	server, _ := world.newRelay()
	homes := []home{world.newHome(randomPorts), world.newHome(randomPorts)}
	names := filepath.Join(t.TempDir(), "hosts")
	check.OK(t, os.WriteFile(names, []byte("192.0.2.99 relay.example\n2001:db8:99::2 relay.example\n"), 0o644))
	for _, h := range homes {
		world.addIPv6(h)
		ask[None](h.computer, "UseHosts", names)
	}
	world.run("ip address add 2001:db8:99::1/64 dev server")
	server.run("ip address add 2001:db8:99::2/64 dev wan; ip route add default via 2001:db8:99::1")
	// Only the IPv6 address answers, so it is the two IPv6 firewalls that are punched.
	room := homes[0].computer.host(Settings{Relay: "Relay.Example"})
	check.Equal(t, "the relay", room.Reach.Relay, transport.RelayReady)
	check.Equal(t, "joining", homes[1].computer.join(room.Invite), "invited, direct")
}

func (m *machine) mappings() Mappings { return ask[Mappings](m, "Mappings", None(false)) }

func TestAMappedPortLetsAGuestInAndIsGivenBack(t *testing.T) {
	for name, service := range map[string]Gateway{
		"NAT-PMP":    {PMP: true},
		"UPnP":       {UPnP: true},
		"fussy UPnP": {UPnP: true, Fussy: true},
		"both":       {PMP: true, UPnP: true},
	} {
		t.Run(name, func(t *testing.T) {
			world := newInternet(t)
			hosts, guests := world.newHome(randomPorts), world.newHome(randomPorts)
			service.Inside = routerInside
			service.Outside = hosts.outside
			ask[None](hosts.router, "Gateway", service)
			room := hosts.computer.host(Settings{})
			check.Equal(t, "the reach", room.Reach, transport.Reach{LAN: true, Listed: true, Mapped: true})
			check.Equal(t, "joining", guests.computer.join(room.Invite), "invited, direct")
			check.Equal(t, "the open ports", hosts.router.mappings().Open, 1)
			if !service.UPnP {
				eventually(t, "two renewals", func() bool { return hosts.router.mappings().Granted >= 3 })
			}
			ask[None](hosts.computer, "CloseRooms", None(false))
			eventually(t, "the port to close", func() bool { return hosts.router.mappings().Open == 0 })
		})
	}
}

func TestARouterBehindAnotherIsNotAskedForAPort(t *testing.T) {
	hosts := newInternet(t).newHome(keepsPorts)
	ask[None](hosts.router, "Gateway", Gateway{PMP: true, Inside: routerInside, Outside: "100.64.7.7"})
	check.Says(t, errors.New(hosts.computer.host(Settings{}).Advice), "Your router is behind another")
	check.Equal(t, "the ports granted", hosts.router.mappings().Granted, 0)
}

func TestARouterCannotSendTheGameToAnotherServer(t *testing.T) {
	hosts := newInternet(t).newHome(keepsPorts)
	// The stand-in serves its outside address too, so it would see the request.
	ask[None](hosts.router, "Gateway", Gateway{UPnP: true, Inside: routerInside, Outside: hosts.outside, Elsewhere: hosts.outside})
	check.Equal(t, "mapped", hosts.computer.host(Settings{}).Reach.Mapped, false)
	check.Equal(t, "the requests", hosts.router.mappings(), Mappings{})
}
