package transport

import (
	"net/netip"

	"gyre/internal/online/invite"
	"gyre/internal/online/lan"
)

// RelayState is how a host stands with its relay. In every state but NoRelay it keeps trying.
type RelayState int

// The states.
const (
	NoRelay RelayState = iota
	RelayReady
	RelayUnreachable // it has never answered
	RelayLost        // it had the room, and has stopped answering
	RelayFull
	RelayIncompatible
)

func (s RelayState) String() string {
	return [...]string{"none", "ready", "unreachable", "lost", "full", "incompatible"}[s]
}

// Reach says who can get through to a host, as far as the host can tell. Firewalls cannot be seen from inside.
type Reach struct {
	Loopback   bool // the invite has an address that works on this computer alone
	LAN        bool // the invite has an address on the host's own network
	Listed     bool // the room appears in the LAN list
	IPv6       bool // the invite has a public IPv6 address
	Public     bool // the computer has a public IPv4 address of its own
	Advertised bool // the invite has an address that the host gave
	Mapped     bool // the router has opened a port
	DoubleNAT  bool // the router would open a port, but it is itself behind another router
	Relay      RelayState
}

// Advice tells the player, in one or two sentences, who can join and what would let more people in.
func (r Reach) Advice() string {
	who := "Nobody can join just now."
	switch {
	case r.Relay == RelayReady:
		return "Anyone with the invite can join, through the relay if need be."
	case r.Mapped:
		who = "Your router has opened a port, so anyone with the invite should be able to join."
	case r.Public:
		who = "Anyone with the invite can join, if your firewall lets them."
	case r.Advertised:
		who = "Anyone with the invite can join, if the address that you gave leads to this computer."
	case r.IPv6:
		who = "Players on your network can join, and so can friends with IPv6 if your router lets them."
	case r.LAN:
		who = "Only players on your network can join."
	case r.Loopback:
		who = "Only players on this computer can join."
	}
	switch {
	case r.Relay == RelayUnreachable:
		return who + " The relay does not answer, so check its address."
	case r.Relay == RelayLost:
		return who + " The relay has stopped answering, and Gyre keeps trying it."
	case r.Relay == RelayFull:
		return who + " The relay is full, so wait for a place or name another."
	case r.Relay == RelayIncompatible:
		return who + " The relay is for another version of Gyre, so name another."
	case r.Mapped || r.Public || r.Advertised || !r.LAN && !r.IPv6:
		return who
	case r.DoubleNAT:
		return who + " Your router is behind another, so for anyone else name a relay, or let a friend host."
	}
	return who + " For anyone else, name a relay, turn on UPnP in your router, or let a friend host."
}

// addOwnAddresses puts the addresses of a socket into an invite: the best of IPv6, and at most two of IPv4.
func (r *Reach) addOwnAddresses(to *invite.Invite, local netip.AddrPort, networks []lan.Network) {
	add := func(address netip.Addr) {
		to.Add(invite.At(netip.AddrPortFrom(address, local.Port())))
		// A VPN may use addresses that look public, so only the first counts, which leads to the internet.
		r.Public = r.Public || !r.LAN && lan.IsPublic(address) && address.Is4()
		r.Loopback = r.Loopback || address.IsLoopback()
		r.LAN = r.LAN || !address.IsLoopback()
		r.IPv6 = r.IPv6 || lan.IsPublic(address) && address.Is6()
	}
	if !local.Addr().IsUnspecified() {
		add(local.Addr())
		return
	}
	var ipv4, ipv6 []netip.Addr
	for _, network := range networks {
		if network.Addr().Is4() {
			ipv4 = append(ipv4, network.Addr())
		} else if local.Addr().Is6() {
			ipv6 = append(ipv6, network.Addr())
		}
	}
	for _, address := range ipv4[:min(len(ipv4), 2)] {
		add(address)
	}
	// A private IPv6 address would only lengthen an invite that has IPv4.
	if len(ipv6) > 0 && (lan.IsPublic(ipv6[0]) || len(ipv4) == 0) {
		add(ipv6[0])
	}
	if !r.LAN {
		add(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
}
