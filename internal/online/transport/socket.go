package transport

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"gyre/internal/online/invite"
	"gyre/internal/online/packet"
)

// A circuit is the address of a peer behind a relay.
type circuit struct {
	relay netip.AddrPort
	id    uint64
}

func (c circuit) Network() string { return "relay" }
func (c circuit) String() string  { return fmt.Sprintf("%v/%016x", c.relay, c.id) }

// An arrival is a packet that is not QUIC's, and its sender.
type arrival struct {
	packet.Packet
	from netip.AddrPort
}

// A socket is the net.PacketConn that QUIC runs over. It wraps and unwraps what goes through a relay, so that QUIC
// sees a circuit as one more address, and it sets aside the packets that are not QUIC's.
type socket struct {
	udp   packet.Conn
	local netip.AddrPort
	quic  *quic.Transport
	// relayOnly drops the QUIC packets that come directly. It is set before the socket is first used.
	relayOnly bool

	fromRelay chan arrival // also the punches, which a relay prompts
	queries   chan arrival

	relay   atomic.Pointer[netip.AddrPort] // the only address whose Data packets are believed
	hasSent atomic.Bool                    // whether the system has taken any packet, which it does not with no route
	buffer  [1 << 16]byte                  // holds any datagram, since Windows fails a read that it must cut short
}

func openSocket(local netip.AddrPort) (*socket, error) {
	udp, err := packet.Listen(local)
	if err != nil {
		return nil, err
	}
	s := &socket{
		udp:       udp,
		local:     netip.AddrPortFrom(local.Addr(), uint16(udp.LocalAddr().(*net.UDPAddr).Port)),
		fromRelay: make(chan arrival, 64),
		queries:   make(chan arrival, 16),
	}
	s.quic = &quic.Transport{Conn: s}
	return s, nil
}

func cannotListen(local netip.AddrPort, err error) error {
	if system, ok := errors.AsType[*os.SyscallError](err); ok {
		err = system.Err
	}
	return fail(ErrConfig, "Gyre could not listen at %v (%v). Close the program that has that port, or choose another address.", local, err)
}

// shutDown ends every connection without a word to its peer, and frees the port.
func (s *socket) shutDown() {
	_ = s.quic.Close() // neither holds anything that could be lost
	_ = s.udp.Close()
}

// canReach reports whether the socket may send to an address. One on loopback never sends anywhere else.
func (s *socket) canReach(address netip.Addr) bool {
	own := s.local.Addr()
	if !address.IsValid() || address.IsUnspecified() || address.IsMulticast() || own.IsLoopback() && !address.IsLoopback() {
		return false
	}
	return own == netip.IPv6Unspecified() || own.Is4() == address.Is4()
}

// resolve returns the first few addresses of an endpoint that the socket can reach, with IPv4 first.
func (s *socket) resolve(ctx context.Context, endpoint invite.Endpoint) (found []netip.AddrPort) {
	const maxAddresses = 4
	addresses := []netip.Addr{endpoint.Addr}
	if endpoint.Name != "" && !s.local.Addr().IsLoopback() {
		ctx, cancel := context.WithTimeout(ctx, relayPatience)
		defer cancel()
		addresses, _ = net.DefaultResolver.LookupNetIP(ctx, "ip", endpoint.Name) // a failure leaves none, which callers report
	}
	for _, address := range addresses {
		if s.canReach(address.Unmap()) {
			found = append(found, netip.AddrPortFrom(address.Unmap(), endpoint.Port))
		}
	}
	slices.SortStableFunc(found, func(a, b netip.AddrPort) int { return a.Addr().BitLen() - b.Addr().BitLen() })
	return found[:min(len(found), maxAddresses)]
}

// send sends a packet that is not QUIC's. It goes by way of the QUIC transport, which starts reading when first used.
func (s *socket) send(p packet.Packet, to netip.AddrPort) {
	_, _ = s.quic.WriteTo(p.Append(nil), net.UDPAddrFromAddrPort(to)) // see WriteTo
}

// WriteTo treats a failure as a lost packet. QUIC would end the connection, though Wi-Fi may be back in a second.
func (s *socket) WriteTo(data []byte, to net.Addr) (int, error) {
	size := len(data)
	var address netip.AddrPort
	switch to := to.(type) {
	case circuit:
		address = to.relay
		data = packet.Packet{Kind: packet.Data, ID: to.id, Payload: data}.Append(make([]byte, 0, packet.HeaderSize+size))
	case *net.UDPAddr:
		address = unmapped(to.AddrPort())
	}
	if s.canReach(address.Addr()) {
		if _, err := s.udp.WriteToUDPAddrPort(data, address); err == nil {
			s.hasSent.Store(true)
		}
	}
	return size, nil
}

// ReadFrom returns the next QUIC packet. Only the QUIC transport calls it, from one goroutine.
func (s *socket) ReadFrom(into []byte) (int, net.Addr, error) {
	for {
		size, from, err := s.udp.ReadFromUDPAddrPort(s.buffer[:])
		if err != nil {
			return 0, nil, err
		}
		from = unmapped(from)
		data := s.buffer[:size]
		if packet.IsQUIC(data) && !s.relayOnly {
			return copy(into, data), net.UDPAddrFromAddrPort(from), nil
		}
		p, err := packet.Parse(data)
		switch {
		case err != nil:
		case p.Kind == packet.Query:
			offer(s.queries, arrival{p, from})
		case p.Kind != packet.Data:
			offer(s.fromRelay, arrival{p, from})
		case s.isRelay(from):
			return copy(into, p.Payload), circuit{from, p.ID}, nil
		}
	}
}

func (s *socket) isRelay(address netip.AddrPort) bool {
	relay := s.relay.Load()
	return relay != nil && *relay == address
}

// The rest of net.PacketConn, and the two methods with which QUIC enlarges the buffers. The UDP socket is not
// embedded, because QUIC would find its faster methods and read past ReadFrom. A system that refuses a large buffer
// is no reason for QUIC to print a warning, since a game needs little.

func (s *socket) Close() error                      { return s.udp.Close() }
func (s *socket) LocalAddr() net.Addr               { return s.udp.LocalAddr() }
func (s *socket) SetDeadline(t time.Time) error     { return s.udp.SetReadDeadline(t) }
func (s *socket) SetReadDeadline(t time.Time) error { return s.udp.SetReadDeadline(t) }
func (s *socket) SetWriteDeadline(time.Time) error  { return nil }

func (s *socket) SetReadBuffer(size int) error {
	_ = s.udp.SetReadBuffer(size)
	return nil
}

func (s *socket) SetWriteBuffer(size int) error {
	_ = s.udp.SetWriteBuffer(size)
	return nil
}

func unmapped(address netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}

// offer sends on a channel if it has room, and reports whether it had.
func offer[T any](channel chan<- T, value T) bool {
	select {
	case channel <- value:
		return true
	default:
		return false
	}
}

// poll receives from a channel if something is waiting.
func poll[T any](channel <-chan T) (value T, ok bool) {
	select {
	case value = <-channel:
		return value, true
	default:
		return value, false
	}
}
