package transport

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"sync"
	"testing"
	"time"

	"gyre/internal/online/link"
	"gyre/internal/online/relay"
	"gyre/internal/testing/check"
)

// Every socket in these tests is on loopback. The paths that need a network are in test/network.
const loopback = "127.0.0.1:0"

// eventually waits for a condition, far longer than it should take.
func eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for end := time.Now().Add(30 * time.Second); !condition(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func host(t testing.TB, config Config) *Listener {
	t.Helper()
	config.Listen = loopback
	listener, err := Host(t.Context(), config)
	check.OK(t, err)
	t.Cleanup(func() {
		listener.Close()
		listener.Wait()
	})
	return listener
}

// connect returns the two ends of a new link to a room.
func connect(t testing.TB, listener *Listener) (atHost, atGuest link.Link) {
	t.Helper()
	atGuest, err := Dial(t.Context(), Config{Listen: loopback}, listener.Invite())
	check.OK(t, err)
	t.Cleanup(atGuest.Close)
	return accept(t, listener), atGuest
}

func accept(t testing.TB, listener *Listener) (atHost link.Link) {
	t.Helper()
	eventually(t, "the guest", func() (ok bool) {
		var invited bool
		atHost, invited, ok = listener.Accept()
		check.Equal(t, "invited", invited, ok)
		return ok
	})
	return atHost
}

func newSocket(t testing.TB) *socket {
	t.Helper()
	s, err := openSocket(netip.MustParseAddrPort(loopback))
	check.OK(t, err)
	t.Cleanup(s.shutDown)
	return s
}

func next(t testing.TB, receive func() ([]byte, bool)) (message []byte) {
	t.Helper()
	eventually(t, "a message", func() (ok bool) {
		message, ok = receive()
		return ok
	})
	return message
}

// talk holds that messages and datagrams pass both ways.
func talk(t testing.TB, a, b link.Link) {
	t.Helper()
	for _, ends := range [][2]link.Link{{a, b}, {b, a}} {
		ends[0].Send([]byte("ready"))
		check.Equal(t, "the message", string(next(t, ends[1].Receive)), "ready")
		eventually(t, "a datagram", func() bool {
			ends[0].SendDatagram(make([]byte, link.MaxDatagram))
			datagram, _ := ends[1].ReceiveDatagram()
			return len(datagram) == link.MaxDatagram
		})
	}
}

func endsWith(t testing.TB, l link.Link, want error) {
	t.Helper()
	eventually(t, "the link to end", func() bool { return l.Err() != nil })
	is(t, l.Err(), want)
}

func is(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("the error is %v, want %v", err, want)
	}
}

// startRelay returns a relay's address, and a function that stops it with no word to anyone.
func startRelay(t testing.TB, address string, limits relay.Limits) (at string, kill func()) {
	t.Helper()
	server, err := relay.Listen(netip.MustParseAddrPort(address), limits, slog.New(slog.DiscardHandler))
	check.OK(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := server.Serve(ctx); err != nil {
			t.Error(err)
		}
	})
	kill = func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(kill)
	return server.Addr().String(), kill
}
