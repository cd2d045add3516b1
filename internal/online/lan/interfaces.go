// Package lan knows this computer's networks, and finds the games on them.
package lan

import (
	"net"
	"net/netip"
	"slices"
)

// A host takes the first free port of these, and a Browser asks at all of them.
// So several games on one computer can be found, and each needs only one socket.
const (
	FirstPort = 27410
	LastPort  = 27413
)

// A Network is one address of this computer, with the length of its subnet's prefix.
type Network struct {
	netip.Prefix
	// Shared is false for a tunnel, such as a VPN's, which has no broadcast.
	Shared bool
}

// Networks lists the addresses of the interfaces that are up, except loopback and IPv6's link-local ones.
// Those that lead to the internet come first. It sends nothing.
func Networks() (networks []Network) {
	interfaces, _ := net.Interfaces() // a failure leaves no networks, which callers report
	for _, device := range interfaces {
		if device.Flags&net.FlagRunning == 0 || device.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && (prefix.Addr().Is4() || prefix.Addr().IsGlobalUnicast()) {
				networks = append(networks, Network{prefix, device.Flags&net.FlagBroadcast != 0})
			}
		}
	}
	outward := []netip.Addr{sourceFor("192.0.2.1"), sourceFor("2001:db8::1")}
	rank := func(n Network) int {
		if slices.Contains(outward, n.Addr()) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(networks, func(a, b Network) int { return rank(a) - rank(b) })
	return networks
}

// sourceFor returns the address from which this computer would send to another, or the zero address if it has no
// route there. Connecting a UDP socket only consults the routing table.
func sourceFor(destination string) netip.Addr {
	conn, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(destination), 9)))
	if err != nil {
		return netip.Addr{}
	}
	defer func() { _ = conn.Close() }() // nothing was written
	return conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

// IsNeighbour reports whether an address is on one of the networks, with no router in between.
func IsNeighbour(networks []Network, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(n Network) bool { return n.Shared && n.Contains(address) })
}

// IsPublic reports whether an address can be reached from the internet, firewalls aside.
func IsPublic(address netip.Addr) bool {
	carrierGrade := netip.MustParsePrefix("100.64.0.0/10") // a provider's own network, behind an address that its customers share
	return address.IsGlobalUnicast() && !address.IsPrivate() && !carrierGrade.Contains(address)
}

// broadcast returns the address that reaches everyone on the network, if it has one.
// The general one, 255.255.255.255, would need a default route, which a LAN with no gateway lacks.
func (n Network) broadcast() (address netip.Addr, ok bool) {
	if !n.Shared || !n.Addr().Is4() || n.Bits() > 30 {
		return netip.Addr{}, false
	}
	bytes := n.Addr().As4()
	for bit := n.Bits(); bit < 32; bit++ {
		bytes[bit/8] |= 0x80 >> (bit % 8)
	}
	return netip.AddrFrom4(bytes), true
}
