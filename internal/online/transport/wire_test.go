package transport

import (
	"bytes"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"testing"
	"time"

	"gyre/internal/online/invite"
	"gyre/internal/online/relay"
	"gyre/internal/testing/check"
)

func listenUDP(t testing.TB) *net.UDPConn {
	t.Helper()
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.MustParseAddrPort(loopback)))
	check.OK(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// A tap stands between one client and a server, and keeps a copy of all that passes.
type tap struct {
	address netip.AddrPort
	mutex   sync.Mutex
	up      [][]byte // from the client
	down    [][]byte
}

func newTap(t testing.TB, server netip.AddrPort) *tap { return newPoorTap(t, server, 0, 0) }

// newPoorTap also delays each packet, and loses a share of them.
func newPoorTap(t testing.TB, server netip.AddrPort, delay time.Duration, loss float64) *tap {
	t.Helper()
	conn := listenUDP(t)
	between := &tap{address: conn.LocalAddr().(*net.UDPAddr).AddrPort()}
	type delivery struct {
		data []byte
		to   netip.AddrPort
		at   time.Time
	}
	inFlight := make(chan delivery, 10_000)
	go func() {
		for d := range inFlight {
			time.Sleep(time.Until(d.at))
			_, _ = conn.WriteToUDPAddrPort(d.data, d.to)
		}
	}()
	go func() {
		defer close(inFlight)
		random := rand.New(rand.NewPCG(1, 2))
		var client netip.AddrPort
		for {
			data := make([]byte, 2000)
			size, from, err := conn.ReadFromUDPAddrPort(data)
			if err != nil {
				return
			}
			to := client
			record := &between.down
			if from != server {
				client = from
				to = server
				record = &between.up
			}
			between.mutex.Lock()
			*record = append(*record, data[:size])
			between.mutex.Unlock()
			if random.Float64() >= loss {
				inFlight <- delivery{data[:size], to, time.Now().Add(delay)}
			}
		}
	}()
	return between
}

func (p *tap) seen() (up, down [][]byte) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.up, p.down
}

func TestARelaySeesNeitherTheSecretNorWhatIsSaid(t *testing.T) {
	t.Parallel()
	at, _ := startRelay(t, loopback, relay.DefaultLimits())
	tap := newTap(t, netip.MustParseAddrPort(at))
	listener := host(t, Config{Relay: tap.address.String(), RelayOnly: true})
	to := listener.Invite()
	to.Relay = invite.At(netip.MustParseAddrPort(at))
	atGuest, err := Dial(t.Context(), Config{Listen: loopback, RelayOnly: true}, to)
	check.OK(t, err)
	defer atGuest.Close()
	atHost := accept(t, listener)
	const said = "my deck order is three, one, two"
	atHost.Send([]byte(said))
	check.Equal(t, "the message", string(next(t, atGuest.Receive)), said)

	up, down := tap.seen()
	wire := append(bytes.Join(up, nil), bytes.Join(down, nil)...)
	room := roomID(to.Secret)
	check.Equal(t, "the tap saw the room's id", bytes.Contains(wire, room[:]), true)
	for _, private := range [][]byte{[]byte(said), to.Secret[:], listener.gate.invited.salt[:]} {
		check.Equal(t, "it saw something private", bytes.Contains(wire, private), false)
	}
}

func TestAHostSendsAnUnverifiedAddressLessThanItReceived(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{})
	tap := newTap(t, listener.socket.local)
	_, err := newSocket(t).knock(t.Context(), net.UDPAddrFromAddrPort(tap.address), listener.Invite().Secret)
	check.OK(t, err)
	up, _ := tap.seen()

	// The guest's opening packets are sent again from an address that never proves itself.
	again := newTap(t, listener.socket.local)
	sender := listenUDP(t)
	for _, data := range up[:2] {
		_, err := sender.WriteToUDPAddrPort(data, again.address)
		check.OK(t, err)
	}
	eventually(t, "a reply", func() bool {
		_, down := again.seen()
		return len(down) > 0
	})
	atHost, atGuest := connect(t, listener) // by the end of this, all replies have been sent
	talk(t, atHost, atGuest)
	_, down := again.seen()
	if got := len(bytes.Join(down, nil)); got > len(up[0])/4 {
		t.Errorf("%d bytes came back for %d", got, len(up[0])+len(up[1]))
	}
}

func TestNoiseAtAHostsPortDisturbsNobody(t *testing.T) {
	t.Parallel()
	at, _ := startRelay(t, loopback, relay.DefaultLimits())
	listener := host(t, Config{Relay: at})
	atHost, atGuest := connect(t, listener)
	random := rand.NewChaCha8([32]byte{3})
	sender := listenUDP(t)
	for i := range 2000 {
		noise := make([]byte, []int{0, 1, 10, 11, 26, 36, 90, 1200, 9000}[i%9])
		_, _ = random.Read(noise)
		if i%2 == 0 { // half get past the first check
			copy(noise, []byte{byte(i / 2 % 13), 1})
		}
		_, _ = sender.WriteToUDPAddrPort(noise, listener.socket.local)
	}
	talk(t, atHost, atGuest)
	check.Equal(t, "the relay", listener.Reach().Relay, RelayReady)
}

// This asks the socket and sends nothing. test/network holds that nothing leaves, where it can be watched.
func TestASocketOnLoopbackReachesNothingElse(t *testing.T) {
	s := newSocket(t)
	for address, want := range map[string]bool{"127.0.0.2": true, "192.0.2.1": false, "::1": false, "0.0.0.0": false, "224.0.0.1": false} {
		check.Equal(t, "it reaches "+address, s.canReach(netip.MustParseAddr(address)), want)
	}
}
