package network

import (
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"gyre/internal/online/link"
	"gyre/internal/online/packet"
	"gyre/internal/online/transport"
	"gyre/internal/testing/check"
)

// What each player of a simulated match sends.
const (
	ticksPerSecond  = 60
	datagramSize    = 60
	ticksPerMessage = 6
	messageSize     = 40
)

// A player is one end of a simulated match.
type player interface {
	// send sends what is due on a tick, and returns how many datagrams with a timestamp that was.
	send(tick int) int
	// collect appends the delays of the datagrams that have arrived.
	collect(delays []time.Duration) []time.Duration
}

func stamped(size int) []byte {
	data := make([]byte, size)
	binary.BigEndian.PutUint64(data, uint64(time.Now().UnixNano()))
	return data
}

func stampOf(data []byte) time.Time { return time.Unix(0, int64(binary.BigEndian.Uint64(data))) }

// ownAddress gives each player a loopback address, since a relay's limits count by address.
func ownAddress(match, side int) string { return fmt.Sprintf("127.%d.%d.1:0", 1+side, match) }

// An outcome is how many datagrams were sent, and the sorted delays of those that arrived.
type outcome struct {
	sent   int
	delays []time.Duration
	took   time.Duration
	// pace is 1 if the players kept to real time, and less if the processor held them back.
	pace float64
}

// play runs the players on one goroutine, with their ticks spread evenly in time.
func play(players []player, duration time.Duration) (result outcome) {
	start := time.Now()
	for tick := range int(duration.Seconds() * ticksPerSecond) {
		for i, p := range players {
			turn := time.Duration(tick*len(players) + i)
			time.Sleep(time.Until(start.Add(turn * time.Second / time.Duration(ticksPerSecond*len(players)))))
			result.delays = p.collect(result.delays)
			result.sent += p.send(tick)
		}
	}
	result.took = time.Since(start)
	result.pace = min(1, duration.Seconds()/result.took.Seconds())
	time.Sleep(300 * time.Millisecond)
	for _, p := range players {
		result.delays = p.collect(result.delays)
	}
	slices.Sort(result.delays)
	return result
}

// A linkedPlayer uses the real transport. Its delays include the wait for its next tick.
type linkedPlayer struct{ link.Link }

func linkedMatches(tb testing.TB, relay netip.AddrPort, count int) (players []player) {
	tb.Helper()
	for match := range count {
		host, err := transport.Host(tb.Context(), transport.Config{Listen: ownAddress(match, 0), Relay: relay.String(), RelayOnly: true})
		check.OK(tb, err)
		tb.Cleanup(host.Close)
		atGuest, err := transport.Dial(tb.Context(), transport.Config{Listen: ownAddress(match, 1), RelayOnly: true}, host.Invite())
		check.OK(tb, err)
		tb.Cleanup(atGuest.Close)
		for end := time.Now().Add(patience); len(players) == 2*match; time.Sleep(time.Millisecond) {
			if atHost, _, ok := host.Accept(); ok {
				players = append(players, linkedPlayer{atHost}, linkedPlayer{atGuest})
			} else if time.Now().After(end) {
				tb.Fatal("the guest never arrived")
			}
		}
	}
	return players
}

func (p linkedPlayer) send(tick int) int {
	p.SendDatagram(stamped(datagramSize))
	if tick%ticksPerMessage == 0 {
		p.Send(make([]byte, messageSize))
	}
	return 1
}

func (p linkedPlayer) collect(delays []time.Duration) []time.Duration {
	for ok := true; ok; {
		_, ok = p.Receive()
	}
	for datagram, ok := p.ReceiveDatagram(); ok; datagram, ok = p.ReceiveDatagram() {
		delays = append(delays, time.Since(stampOf(datagram)))
	}
	return delays
}

// A load is what one player of a real match puts on the wire, with QUIC's headers and acknowledgements.
type load struct {
	packetsPerSecond, packetSize int
}

// A barePlayer sends a load without QUIC, which a relay cannot tell apart, and so leaves the processor to the relay.
// The kernel stamps each arrival, so a delay is the time from the send to the receiver's socket.
type barePlayer struct {
	load
	conn    *net.UDPConn
	to      netip.AddrPort
	circuit uint64
	renewal []byte // a host's registration
}

// bareMatches goes through the relay or, to measure what that adds, straight from player to player.
func bareMatches(tb testing.TB, relay netip.AddrPort, count int, each load, direct bool) (players []player) {
	tb.Helper()
	for match := range count {
		host, guest := newBarePlayer(tb, ownAddress(match, 0), relay, each), newBarePlayer(tb, ownAddress(match, 1), relay, each)
		if direct {
			host.to = guest.conn.LocalAddr().(*net.UDPAddr).AddrPort()
			guest.to = host.conn.LocalAddr().(*net.UDPAddr).AddrPort()
		} else {
			request := packet.Packet{Kind: packet.Register, Room: packet.NewToken()}
			host.ask(tb, &request)
			host.renewal = request.Append(nil)
			request.Kind = packet.Join
			host.circuit = guest.ask(tb, &request).Circuit
			guest.circuit = host.circuit
		}
		players = append(players, host, guest)
	}
	return players
}

func newBarePlayer(tb testing.TB, address string, to netip.AddrPort, each load) *barePlayer {
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.MustParseAddrPort(address)))
	check.OK(tb, err)
	tb.Cleanup(func() { _ = conn.Close() })
	p := &barePlayer{load: each, conn: conn, to: to}
	p.control(func(socket int) {
		check.OK(tb, unix.SetsockoptInt(socket, unix.SOL_SOCKET, unix.SO_TIMESTAMPNS_NEW, 1))
	})
	return p
}

func (p *barePlayer) control(use func(socket int)) {
	raw, _ := p.conn.SyscallConn()
	_ = raw.Control(func(socket uintptr) { use(int(socket)) })
}

// ask makes a request twice, the second time with the cookie that the first brought.
func (p *barePlayer) ask(tb testing.TB, request *packet.Packet) (reply packet.Packet) {
	buffer := make([]byte, packet.MaxSize)
	check.OK(tb, p.conn.SetReadDeadline(time.Now().Add(patience)))
	for range 2 {
		request.Cookie = reply.Cookie
		_, err := p.conn.WriteToUDPAddrPort(request.Append(nil), p.to)
		check.OK(tb, err)
		size, err := p.conn.Read(buffer)
		check.OK(tb, err)
		reply, err = packet.Parse(buffer[:size])
		check.OK(tb, err)
	}
	check.Equal(tb, "the relay's refusal", reply.Reason, 0)
	return reply
}

func (p *barePlayer) send(tick int) int {
	if p.renewal != nil && tick%(2*ticksPerSecond) == 0 {
		_, _ = p.conn.WriteToUDPAddrPort(p.renewal, p.to)
	}
	due := (tick+1)*p.packetsPerSecond/ticksPerSecond - tick*p.packetsPerSecond/ticksPerSecond
	for range due {
		data := packet.Packet{Kind: packet.Data, ID: p.circuit, Payload: stamped(p.packetSize - packet.HeaderSize)}
		_, _ = p.conn.WriteToUDPAddrPort(data.Append(nil), p.to) // a failure counts as a loss
	}
	return due
}

func (p *barePlayer) collect(delays []time.Duration) []time.Duration {
	var data [256]byte
	var control [unix.SizeofCmsghdr + 16]byte
	p.control(func(socket int) {
		for {
			size, _, _, _, err := unix.Recvmsg(socket, data[:], control[:], unix.MSG_DONTWAIT)
			if err != nil {
				return
			}
			stamp := control[unix.SizeofCmsghdr:]
			arrived := time.Unix(int64(binary.NativeEndian.Uint64(stamp)), int64(binary.NativeEndian.Uint64(stamp[8:])))
			if got, _ := packet.Parse(data[:size]); got.Kind == packet.Data {
				delays = append(delays, arrived.Sub(stampOf(got.Payload)))
			}
		}
	})
	return delays
}
