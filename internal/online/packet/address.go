package packet

import (
	"net"
	"net/netip"
	"time"
)

// Conn is the part of net.UDPConn that the game uses. A write never waits for long, so it has no deadline.
type Conn interface {
	ReadFromUDPAddrPort(into []byte) (size int, from netip.AddrPort, err error)
	WriteToUDPAddrPort(data []byte, to netip.AddrPort) (size int, err error)
	LocalAddr() net.Addr
	SetReadDeadline(time.Time) error
	SetReadBuffer(size int) error
	SetWriteBuffer(size int) error
	Close() error
}

// Listen opens a UDP socket. The unspecified IPv6 address means every address of both families, or of IPv4 alone on a
// system that has no IPv6.
func Listen(address netip.AddrPort) (Conn, error) {
	conn, err := listenUDP(address)
	if err != nil {
		return listenAnotherWay(address, err)
	}
	return conn, nil
}

func listenUDP(address netip.AddrPort) (*net.UDPConn, error) {
	switch {
	case address.Addr() == netip.IPv6Unspecified():
		return net.ListenUDP("udp", &net.UDPAddr{Port: int(address.Port())})
	case address.Addr().Is4():
		return net.ListenUDP("udp4", net.UDPAddrFromAddrPort(address))
	}
	return net.ListenUDP("udp6", net.UDPAddrFromAddrPort(address))
}

// Source returns what one sender's limits are counted by: an IPv4 address, or the IPv6 subnet within which a
// computer can take any address that it likes.
func Source(address netip.Addr) netip.Prefix {
	source, _ := address.Prefix(min(address.BitLen(), 64)) // the length is always in range
	return source
}
