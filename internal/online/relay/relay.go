// Package relay introduces guests to hosts, and forwards their packets when they cannot reach each other.
// It holds no key to what it forwards.
//
// An address is verified once it has echoed a cookie that was sent to it. Until then it takes up no memory, and is sent
// at most one packet, a shorter one, for each that it sends.
package relay

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"time"

	"gyre/internal/online/packet"
)

// Limits bound what a relay gives to its users. All must be positive.
type Limits struct {
	Rooms           int
	RoomsPerAddress int // an IPv6 subnet counts as one address
	GuestsPerRoom   int // a guest who has left, or has got through directly, counts until Idle has passed
	// GuestRate is the bytes a second that one guest may send, and as many receive. Half a minute's worth may go at once.
	GuestRate int
	// TotalRate is the bytes a second that are forwarded in all.
	TotalRate int
	// Idle is how long a silent room or guest is kept. The game speaks at least every two seconds.
	Idle time.Duration
}

// DefaultLimits suit a small server with one core.
func DefaultLimits() Limits {
	return Limits{Rooms: 250, RoomsPerAddress: 16, GuestsPerRoom: 24, GuestRate: 250_000, TotalRate: 25_000_000, Idle: 15 * time.Second}
}

// A Server is a relay on one UDP socket.
type Server struct {
	conn  packet.Conn
	table *table
}

// Listen opens a relay's socket. Serve must then be called, which closes it.
func Listen(address netip.AddrPort, limits Limits, log *slog.Logger) (*Server, error) {
	conn, err := packet.Listen(address)
	if err != nil {
		return nil, err
	}
	_ = conn.SetReadBuffer(4 << 20) // a smaller buffer only loses more of a burst
	send := func(data []byte, to netip.AddrPort) {
		_, _ = conn.WriteToUDPAddrPort(data, to) // peers repeat whatever is lost
	}
	return &Server{conn, newTable(limits, log, send)}, nil
}

// Addr returns the address that the relay listens at.
func (s *Server) Addr() netip.AddrPort { return s.conn.LocalAddr().(*net.UDPAddr).AddrPort() }

// Serve relays on the calling goroutine until the context ends, and then returns nil.
func (s *Server) Serve(ctx context.Context) error {
	const sweepEvery = time.Second
	closeSocket := func() { _ = s.conn.Close() } // nothing is waiting to be sent
	defer closeSocket()
	defer context.AfterFunc(ctx, closeSocket)()
	s.table.log.Info("the relay is listening", "address", s.Addr())
	buffer := make([]byte, 1<<16) // holds any datagram, since Windows fails a read that it must cut short
	var err error
	for err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
		s.table.sweep(time.Now())
		err = s.conn.SetReadDeadline(time.Now().Add(sweepEvery))
		for err == nil {
			var size int
			var from netip.AddrPort
			size, from, err = s.conn.ReadFromUDPAddrPort(buffer)
			if err == nil {
				s.table.handle(time.Now(), netip.AddrPortFrom(from.Addr().Unmap(), from.Port()), buffer[:size])
			}
		}
	}
	s.table.report("the relay has stopped")
	if ctx.Err() == nil {
		return err
	}
	return nil
}
