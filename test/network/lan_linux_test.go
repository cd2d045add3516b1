package network

import (
	"net/netip"
	"testing"
	"time"

	"gyre/internal/online/invite"
	"gyre/internal/online/transport"
	"gyre/internal/testing/check"
)

// newLAN returns two computers on one cable, with no gateway.
func newLAN(t *testing.T) (a, b *machine) {
	t.Helper()
	needNamespaces(t)
	a, b = newMachine(t), newMachine(t)
	cable(plug{a, "eth", "10.1.2.3/20"}, plug{b, "eth", "10.1.9.4/20"})
	return a, b
}

// games waits until a machine's LAN list has so many entries, and returns their invites by name.
func (m *machine) games(count int) (games map[string]string) {
	m.t.Helper()
	eventually(m.t, "the LAN list", func() bool {
		games = ask[map[string]string](m, "Games", None(false))
		return len(games) == count
	})
	return games
}

func TestGamesOnALANWithNoGatewayAppearAndCanBeJoined(t *testing.T) {
	host, guest := newLAN(t)
	ask[None](guest, "Browse", Settings{})
	room := host.host(Settings{Name: "Zoë's\nroom"})
	check.Equal(t, "the reach", room.Reach, transport.Reach{LAN: true, Listed: true})
	host.host(Settings{Name: "A second on that computer"})
	guest.host(Settings{Name: "One on this computer"})

	listed := guest.games(3)["Zoë's room"]
	check.Equal(t, "the list gives the invite away", listed == room.Invite, false)
	check.Equal(t, "joining from the list", guest.join(listed), "knocking, direct")
	check.Equal(t, "joining with the invite", guest.join(room.Invite), "invited, direct")

	ask[None](host, "CloseRooms", None(false))
	guest.games(1)
}

func TestALinkOutlastsAPulledCable(t *testing.T) {
	host, guest := newLAN(t)
	guest.join(host.host(Settings{}).Invite)
	guest.run("ip link set eth down; sleep 1.5; ip link set eth up")
	check.Equal(t, "afterwards", guest.talk(), "invited, direct")
}

// These scripts count all the TCP and UDP that a machine sends, and fail if there has been any.
const (
	countPackets     = "nft 'table inet watch { chain out { type filter hook output priority 0; meta l4proto { tcp, udp } counter; }; }'"
	noPacketsCounted = "nft list table inet watch | grep 'counter packets 0 ' || ! nft list table inet watch"
)

func TestWithListenOnLoopbackNothingElseIsContactedAndNoNameIsLookedUp(t *testing.T) {
	other, careful := newLAN(t)
	careful.run("ip route add default via 10.1.2.3")
	careful.run(countPackets)
	room := other.host(Settings{Listen: "10.1.2.3", Advertise: "home.example", Relay: "relay.example"})
	check.Says(t, careful.agent.Call("Agent.Dial", Settings{Listen: "localhost", Invite: room.Invite}, new(None)), "listen only at 127.0.0.1")
	for _, relay := range []string{"relay.example", "10.1.2.3"} {
		check.Says(t, careful.agent.Call("Agent.Host", Settings{Listen: "localhost", Relay: relay}, new(Room)), "cannot reach the relay")
	}
	careful.host(Settings{Listen: "localhost", Advertise: "home.example"})
	careful.run(noPacketsCounted)
}

func TestWithListenSetNothingIsDiscoveredOrMapped(t *testing.T) {
	host, guest := newLAN(t)
	host.run("ip route add default via 10.1.9.4")
	host.run(countPackets)
	ask[None](guest, "Browse", Settings{})
	ask[None](host, "Browse", Settings{Listen: "10.1.2.3"})
	room := host.host(Settings{Listen: "0.0.0.0:27410"})
	time.Sleep(1500 * time.Millisecond) // the guest asks at least once more
	guest.games(0)
	host.run(noPacketsCounted)
	check.Equal(t, "joining with the invite", guest.join(room.Invite), "invited, direct")
}

func TestTheLANListsSecretIsNoGoodFromAnotherNetwork(t *testing.T) {
	world := newInternet(t)
	hosts, guests := world.newHome(keepsPorts), world.newHome(keepsPorts)
	hosts.router.run("nft add rule ip nat mapped iifname wan udp dport 27410 dnat to 192.168.1.11")
	room := hosts.computer.host(Settings{Advertise: hosts.outside, Name: "Room"})
	check.Equal(t, "joining at a port that was forwarded by hand", guests.computer.join(room.Invite), "invited, direct")

	ask[None](hosts.router, "Browse", Settings{})
	listed, err := invite.Parse(hosts.router.games(1)["Room"])
	check.OK(t, err)
	listed.Addresses[0].Addr = netip.MustParseAddr(hosts.outside)
	check.Says(t, guests.computer.dial(listed.String()), "not for its room")
}

func TestAComputerWithNoNetworkIsToldSo(t *testing.T) {
	host, _ := newLAN(t)
	alone := newMachine(t)
	check.Says(t, alone.dial(host.host(Settings{}).Invite), "not on a network")
	room := alone.host(Settings{})
	check.Equal(t, "the advice", room.Advice, "Only players on this computer can join.")
	check.Equal(t, "joining from the same computer", alone.join(room.Invite), "invited, direct")
}
