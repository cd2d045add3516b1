package transport

import (
	"context"
	"crypto/ed25519"
	"errors"
	"net"
	"net/netip"
	"regexp"
	"testing"
	"time"

	"gyre/internal/online/invite"
	"gyre/internal/online/link"
	"gyre/internal/online/packet"
	"gyre/internal/online/relay"
	"gyre/internal/testing/check"
)

// refused holds that an invite fails in one way, in whole sentences.
func refused(t *testing.T, to invite.Invite, want error) {
	t.Helper()
	_, err := Dial(t.Context(), Config{Listen: loopback}, to)
	is(t, err, want)
	if err != nil && !regexp.MustCompile(`^[A-Z].*\. [A-Z].*\.$`).MatchString(err.Error()) {
		t.Errorf("%q is not a sentence on why and one on what to do", err)
	}
}

func TestAWrongInviteIsRefusedAndTheRoomCarriesOn(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{})
	wrong := listener.Invite()
	wrong.Secret[0]++
	refused(t, wrong, ErrWrongInvite)
	wrong.Secret = listener.gate.listed.secret // this room is not in the LAN list
	refused(t, wrong, ErrWrongInvite)
	_, _, ok := listener.Accept()
	check.Equal(t, "someone got in", ok, false)
	atHost, atGuest := connect(t, listener)
	talk(t, atHost, atGuest)
}

func TestSomeoneWithTheInviteCannotPoseAsTheHost(t *testing.T) {
	t.Parallel()
	genuine := host(t, Config{})
	_, key, _ := ed25519.GenerateKey(nil)
	s := newSocket(t)
	listener, err := s.quic.Listen(tlsConfig(key), quicConfig())
	check.OK(t, err)
	go func() {
		if conn, err := listener.Accept(t.Context()); err == nil {
			_, _ = welcome(conn, genuine.gate.invited) // an earlier guest knows the salt too
		}
	}()
	forged := invite.Invite{Secret: genuine.Invite().Secret}
	forged.Add(invite.At(s.local))
	refused(t, forged, ErrWrongInvite)
}

func TestAnotherRoomAtOneAddressDoesNotHideTheRightOneAndOnlyOneLinkIsMade(t *testing.T) {
	t.Parallel()
	other, listener := host(t, Config{}), host(t, Config{})
	tap := newTap(t, listener.socket.local)
	to := invite.Invite{Secret: listener.Invite().Secret}
	for _, address := range []netip.AddrPort{other.socket.local, listener.socket.local, tap.address} {
		to.Add(invite.At(address))
	}
	atGuest, err := Dial(t.Context(), Config{Listen: loopback}, to)
	check.OK(t, err)
	defer atGuest.Close()
	talk(t, accept(t, listener), atGuest)
	_, _, ok := listener.Accept()
	check.Equal(t, "there is a second link", ok, false)
}

func TestAClosedRoomIsExplained(t *testing.T) {
	t.Parallel()
	at, _ := startRelay(t, loopback, relay.DefaultLimits())
	for want, config := range map[error]Config{ErrNoAnswer: {}, ErrRoomGone: {Relay: at, RelayOnly: true}} {
		listener := host(t, config)
		listener.Close()
		listener.Wait()
		refused(t, listener.Invite(), want)
	}
}

func TestAnotherVersionOfTheGameIsExplained(t *testing.T) {
	t.Parallel()
	_, key, _ := ed25519.GenerateKey(nil)
	config := tlsConfig(key)
	config.NextProtos = []string{"gyre/2"}
	s := newSocket(t)
	_, err := s.quic.Listen(config, quicConfig())
	check.OK(t, err)
	refused(t, invite.Invite{Addresses: [invite.MaxAddresses]invite.Endpoint{invite.At(s.local)}}, ErrVersion)
}

func TestAnotherVersionOfTheRelayIsExplained(t *testing.T) {
	t.Parallel()
	newer := listenUDP(t)
	go func() {
		buffer := make([]byte, packet.MaxSize)
		for {
			size, from, err := newer.ReadFromUDPAddrPort(buffer)
			if err != nil {
				return
			}
			request, _ := packet.Parse(buffer[:size])
			refusal := packet.Packet{Kind: packet.Refused, ID: request.ID, Reason: packet.WrongVersion}.Append(nil)
			refusal[1]++
			_, _ = newer.WriteToUDPAddrPort(refusal, from)
		}
	}()
	listener := host(t, Config{Relay: newer.LocalAddr().String(), RelayOnly: true})
	check.Equal(t, "the relay", listener.Reach().Relay, RelayIncompatible)
	refused(t, listener.Invite(), ErrRelayVersion)
}

func TestAHostHoldsOnlySoManyConnections(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{})
	var last link.Link
	for range maxConnectionsPerSource {
		last, _ = connect(t, listener)
	}
	refused(t, listener.Invite(), ErrBusy)
	last.Close()
	eventually(t, "a free place", func() bool {
		atGuest, err := Dial(t.Context(), Config{Listen: loopback}, listener.Invite())
		if err == nil {
			atGuest.Close()
		}
		return err == nil
	})
}

func TestAFullRelayIsExplained(t *testing.T) {
	t.Parallel()
	limits := relay.DefaultLimits()
	limits.Rooms = 1
	limits.GuestsPerRoom = 1
	at, _ := startRelay(t, loopback, limits)
	first := host(t, Config{Relay: at, RelayOnly: true})
	connect(t, first)
	refused(t, first.Invite(), ErrRelayFull)

	second := host(t, Config{Relay: at})
	check.Says(t, errors.New(second.Advice()), "The relay is full")
	first.Close()
	eventually(t, "the first room's place", func() bool { return second.Reach().Relay == RelayReady })
}

func TestAKilledRelayEndsItsLinksAndTheInviteWorksAgainWhenItIsBack(t *testing.T) {
	t.Parallel()
	at, kill := startRelay(t, loopback, relay.DefaultLimits())
	listener := host(t, Config{Relay: at, RelayOnly: true})
	atHost, atGuest := connect(t, listener)
	check.Equal(t, "relayed", IsRelayed(atHost) && IsRelayed(atGuest), true)
	talk(t, atHost, atGuest)

	kill()
	refused(t, listener.Invite(), ErrRelayUnreachable)
	endsWith(t, atHost, link.ErrLost)
	endsWith(t, atGuest, link.ErrLost)
	check.Says(t, atGuest.Err(), "relay")
	eventually(t, "the host to notice", func() bool { return listener.Reach().Relay == RelayLost })

	startRelay(t, at, relay.DefaultLimits())
	atHost, atGuest = connect(t, listener)
	talk(t, atHost, atGuest)
	check.Equal(t, "the relay", listener.Reach().Relay, RelayReady)
}

func TestARoomOpensThoughItsRelayIsSilent(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{Relay: listenUDP(t).LocalAddr().String()})
	check.Equal(t, "the advice", listener.Advice(), "Only players on this computer can join. The relay does not answer, so check its address.")
	atHost, atGuest := connect(t, listener)
	talk(t, atHost, atGuest)
}

func TestHostingAndJoiningCanBeStopped(t *testing.T) {
	t.Parallel()
	silent := listenUDP(t).LocalAddr().(*net.UDPAddr).AddrPort()
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, cancel)
	_, err := Dial(ctx, Config{Listen: loopback}, invite.Invite{Relay: invite.At(silent)})
	is(t, err, context.Canceled)
	_, err = Host(ctx, Config{Listen: loopback, Relay: silent.String()})
	is(t, err, context.Canceled)
}

func TestAGuestAtAFixedPortCanRejoinAtOnce(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{})
	free := newSocket(t)
	free.shutDown()
	for range 3 {
		atGuest, err := Dial(t.Context(), Config{Listen: free.local.String()}, listener.Invite())
		check.OK(t, err)
		talk(t, accept(t, listener), atGuest)
		atGuest.Close()
	}
}

func TestABadConfigIsExplained(t *testing.T) {
	t.Parallel()
	for says, config := range map[string]Config{
		"up to 65535":        {Listen: "127.0.0.1:99999"},
		"could not listen":   {Listen: listenUDP(t).LocalAddr().String()},
		"relay's address":    {Listen: loopback, Relay: "my club"},
		"one port of one":    {Listen: loopback, Advertise: "127.0.0.1:0"},
		"but none is named.": {Listen: loopback, RelayOnly: true},
	} {
		_, err := Host(t.Context(), config)
		is(t, err, ErrConfig)
		check.Says(t, err, says)
	}
	check.OK(t, CheckRelay(""))
	check.Says(t, CheckRelay("my club"), "not an address")
}

func TestEveryReachHasOneOrTwoSentencesOfAdvice(t *testing.T) {
	sentences := regexp.MustCompile(`^[A-Z][^.]*\.( [A-Z][^.]*\.)?$`)
	for relay := range RelayIncompatible + 1 {
		for bits := range 1 << 7 {
			bit := func(n int) bool { return bits>>n&1 == 1 }
			reach := Reach{Loopback: bit(0), LAN: bit(1), IPv6: bit(2), Public: bit(3), Advertised: bit(4), Mapped: bit(5), DoubleNAT: bit(6), Relay: relay}
			check.Equal(t, reach.Advice(), sentences.MatchString(reach.Advice()), true)
		}
	}
}
