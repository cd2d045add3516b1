package relay

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"
	"testing"
	"time"

	"gyre/internal/online/packet"
	"gyre/internal/testing/check"
)

// A rig is a relay's table with a clock and a wire of its own.
type rig struct {
	*table
	now  time.Time
	sent map[netip.AddrPort][][]byte // since the last delivery
	text strings.Builder
}

func newRig(limits Limits) *rig {
	r := &rig{now: time.Unix(1e9, 0)}
	r.table = newTable(limits, slog.New(slog.NewTextHandler(&r.text, nil)), func(data []byte, to netip.AddrPort) {
		r.sent[to] = append(r.sent[to], bytes.Clone(data))
	})
	return r
}

func computer(number int) netip.AddrPort {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, byte(number >> 16), byte(number >> 8), byte(number)}), 5000)
}

// deliver hands the relay a datagram, and returns its reply, which is zero if there was none.
func (r *rig) deliver(from netip.AddrPort, data []byte) packet.Packet {
	r.sent = map[netip.AddrPort][][]byte{}
	r.handle(r.now, from, data)
	return r.last(from)
}

func (r *rig) last(to netip.AddrPort) (p packet.Packet) {
	for _, data := range r.sent[to] {
		p, _ = packet.Parse(data)
	}
	return p
}

// ask makes a request as the game does: once for the cookie, and again with it.
func (r *rig) ask(from netip.AddrPort, kind packet.Kind, room, owner byte) packet.Packet {
	request := packet.Packet{Kind: kind, ID: 1, Room: packet.Token{room}, Owner: packet.Token{owner}}
	request.Cookie = r.deliver(from, request.Append(nil)).Cookie
	return r.deliver(from, request.Append(nil))
}

// passes sends a packet along a circuit, and reports whether it came out unchanged at the other address.
func (r *rig) passes(from, to netip.AddrPort, circuit uint64, size int) bool {
	data := packet.Packet{Kind: packet.Data, ID: circuit, Payload: make([]byte, size-packet.HeaderSize)}.Append(nil)
	r.deliver(from, data)
	return len(r.sent) == 1 && len(r.sent[to]) == 1 && bytes.Equal(r.sent[to][0], data)
}

func (r *rig) wait(duration time.Duration) {
	r.now = r.now.Add(duration)
	r.sweep(r.now)
}

// open has computer 1 host a room and computer 2 join it.
func (r *rig) open() (host, guest netip.AddrPort, circuit uint64) {
	host, guest = computer(1), computer(2)
	r.ask(host, packet.Register, 7, 1)
	return host, guest, r.ask(guest, packet.Join, 7, 0).Circuit
}

func TestAGuestIsIntroducedAndOnlyItsTwoEndsCanUseTheCircuit(t *testing.T) {
	r := newRig(DefaultLimits())
	host, guest, circuit := r.open()
	check.Equal(t, "what the guest learns", r.last(guest).Address, host)
	check.Equal(t, "what the host learns", r.last(host).Address, guest)
	check.Equal(t, "the circuit when asked again", r.ask(guest, packet.Join, 7, 0).Circuit, circuit)
	check.Equal(t, "to the host", r.passes(guest, host, circuit, 100), true)
	check.Equal(t, "to the guest", r.passes(host, guest, circuit, packet.MaxSize), true)
	check.Equal(t, "an oversized packet", r.passes(host, guest, circuit, packet.MaxSize+1), false)
	check.Equal(t, "another circuit", r.passes(guest, host, circuit+1, 100), false)
	r.passes(computer(3), host, circuit, 100)
	check.Equal(t, "the packets for a stranger's", len(r.sent), 0)
}

func TestOnlyItsOwnerCanMoveOrCloseARoom(t *testing.T) {
	r := newRig(DefaultLimits())
	_, guest, circuit := r.open()
	check.Equal(t, "a guest's registration", r.ask(guest, packet.Register, 7, 2).Reason, packet.RoomTaken)
	r.ask(guest, packet.Leave, 7, 2)
	moved := computer(3)
	r.ask(moved, packet.Register, 7, 1)
	check.Equal(t, "to the host's new address", r.passes(guest, moved, circuit, 100), true)
	r.ask(moved, packet.Leave, 7, 1)
	check.Equal(t, "joining a closed room", r.ask(guest, packet.Join, 7, 0).Reason, packet.NoRoom)
	check.Equal(t, "its circuit", r.passes(guest, moved, circuit, 100), false)
}

func TestACookieIsGoodForOneAddressAndAShortTime(t *testing.T) {
	r := newRig(DefaultLimits())
	request := packet.Packet{Kind: packet.Register}
	request.Cookie = r.deliver(computer(1), request.Append(nil)).Cookie
	check.Equal(t, "the memory used so far", len(r.rooms)+len(r.requests), 0)
	check.Equal(t, "from another address", r.deliver(computer(2), request.Append(nil)).Kind, packet.Challenge)
	check.Equal(t, "from another port", r.deliver(netip.AddrPortFrom(computer(1).Addr(), 1), request.Append(nil)).Kind, packet.Challenge)
	r.wait(cookiePeriod)
	check.Equal(t, "after one period", r.deliver(computer(1), request.Append(nil)).Kind, packet.Registered)
	r.wait(cookiePeriod)
	check.Equal(t, "after two", r.deliver(computer(1), request.Append(nil)).Kind, packet.Challenge)
}

func TestRoomsAndGuestsAreLimited(t *testing.T) {
	limits := DefaultLimits()
	limits.Rooms = 3
	limits.RoomsPerAddress = 2
	limits.GuestsPerRoom = 1
	r := newRig(limits)
	for i, step := range []struct {
		from string
		kind packet.Kind
		room byte
		want packet.Reason
	}{
		{"[2001:db8::1]:1", packet.Register, 1, 0},
		{"[2001:db8::2]:1", packet.Register, 2, 0},
		{"[2001:db8::3]:1", packet.Register, 3, packet.RelayFull}, // the same subnet
		{"192.0.2.1:1", packet.Register, 3, 0},
		{"192.0.2.2:1", packet.Register, 4, packet.RelayFull},
		{"192.0.2.1:1", packet.Register, 3, 0}, // a renewal
		{"192.0.2.3:1", packet.Join, 3, 0},
		{"192.0.2.4:1", packet.Join, 3, packet.RoomFull},
		{"[2001:db8::1]:1", packet.Leave, 1, 0},
		{"[2001:db8::3]:1", packet.Register, 4, 0},
	} {
		check.Equal(t, fmt.Sprint("the refusal of step ", i), r.ask(netip.MustParseAddrPort(step.from), step.kind, step.room, 0).Reason, step.want)
	}
}

func TestWhatIsIdleIsForgottenAndLogged(t *testing.T) {
	r := newRig(DefaultLimits())
	host, guest, circuit := r.open()
	for range 3 {
		r.wait(r.limits.Idle)
		r.ask(host, packet.Register, 7, 1)
		check.Equal(t, "a circuit in use", r.passes(guest, host, circuit, 100), true)
	}
	r.wait(r.limits.Idle)
	r.ask(host, packet.Register, 7, 1)
	r.wait(time.Second)
	check.Equal(t, "a silent guest's circuit", r.passes(host, guest, circuit, 100), false)
	check.Equal(t, "the rooms", len(r.rooms), 1)
	r.wait(r.limits.Idle)
	check.Equal(t, "what is left", len(r.rooms)+len(r.roomsAt)+len(r.circuits)+len(r.requests), 0)
	check.Says(t, errors.New(r.text.String()), `"a room opened" room=1 host=10.0.0.1`, "guest=10.0.0.2", "its host fell silent", "forwarded_bytes=300")
}

func TestAFloodIsHeldToTheGuestsRateAndSparesTheOthers(t *testing.T) {
	r := newRig(DefaultLimits())
	host, guest, circuit := r.open()
	other := r.ask(computer(3), packet.Join, 7, 0).Circuit
	flood := func(size int) (passed int) {
		for passed < 1e5 && r.passes(guest, host, circuit, size) {
			passed++
		}
		return passed
	}
	check.Equal(t, "the bytes at once", 1000*flood(1000), guestBurst*r.limits.GuestRate)
	r.wait(time.Second)
	check.Equal(t, "the bytes a second", 1000*flood(1000), r.limits.GuestRate)
	r.wait(time.Second)
	check.Equal(t, "the tiny packets a second", flood(11), r.limits.GuestRate/minCharge)
	check.Equal(t, "the other way", r.passes(host, guest, circuit, 1000), true)
	check.Equal(t, "another guest", r.passes(computer(3), host, other, 1000), true)

	limits := DefaultLimits()
	limits.TotalRate = 50_000
	r = newRig(limits)
	_, _, circuit = r.open()
	check.Equal(t, "the bytes under a total rate", 1000*flood(1000), limits.TotalRate)
}

func TestAFloodOfRequestsFillsNeitherMemoryNorTheLog(t *testing.T) {
	r := newRig(DefaultLimits())
	answered := 0
	for range 10 * requestRate {
		if r.ask(computer(0), packet.Join, 7, 0).Kind != 0 {
			answered++
		}
	}
	check.Equal(t, "the requests answered", answered, 2*requestRate)
	for number := range maxSources + 500 {
		r.ask(computer(number), packet.Register, 7, 1)
		r.ask(computer(number), packet.Leave, 7, 1)
	}
	check.Equal(t, "the addresses remembered", len(r.requests), maxSources+1)
	check.Equal(t, "the lines logged", strings.Count(r.text.String(), "\n"), r.logLines.Burst())
}

func TestAnotherVersionIsToldSo(t *testing.T) {
	data := packet.Packet{Kind: packet.Join, ID: 9}.Append(nil)
	data[1]++
	reply := newRig(DefaultLimits()).deliver(computer(1), data)
	check.Equal(t, "the reason", reply.Reason, packet.WrongVersion)
	check.Equal(t, "the id", reply.ID, 9)
}

// FuzzHandle holds that an unverified address is sent less than it sent, reaches nobody, and takes no memory.
// The same bytes with a good cookie in them must not upset the relay either.
func FuzzHandle(f *testing.F) {
	for kind := range packet.Answer + 2 {
		data := packet.Packet{Kind: kind, Room: packet.Token{7}, Payload: []byte{1}}.Append(nil)
		f.Add(data)
		f.Add([]byte{byte(kind), packet.Version + 1, 0, 0, 0, 0, 0, 0, 0, 0})
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r := newRig(DefaultLimits())
		r.open()
		stranger := computer(9)
		r.deliver(stranger, data)
		for to, replies := range r.sent {
			if to != stranger || len(replies) > 1 || len(replies[0]) >= len(data) {
				t.Errorf("%x sends %x to %v", data, replies, to)
			}
		}
		check.Equal(t, "what is remembered", [3]int{len(r.rooms), len(r.circuits), len(r.requests)}, [3]int{1, 1, 2})

		cookie := r.key.cookie(r.now, stranger)
		verified := bytes.Clone(data)
		copy(verified[min(len(data), packet.HeaderSize):], cookie[:])
		r.deliver(stranger, verified)
		r.wait(time.Hour)
		check.Equal(t, "what is left", len(r.rooms)+len(r.roomsAt)+len(r.circuits)+len(r.requests), 0)
	})
}
