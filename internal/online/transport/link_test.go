package transport

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"net"
	"testing"
	"time"

	"gyre/internal/online/link"
	"gyre/internal/online/relay"
	"gyre/internal/testing/check"
)

func TestAGuestAndItsHostTalk(t *testing.T) {
	t.Parallel()
	atHost, atGuest := connect(t, host(t, Config{}))
	talk(t, atHost, atGuest)
	check.Equal(t, "a round trip takes time", atGuest.RTT() > 0, true)
	check.Equal(t, "relayed", IsRelayed(atGuest), false)
}

func TestALateJoinersHistoryArrivesWholeThoughNobodyIsReading(t *testing.T) {
	t.Parallel()
	at, _ := startRelay(t, loopback, relay.DefaultLimits())
	for _, config := range []Config{{}, {Relay: at, RelayOnly: true}} {
		atHost, atGuest := connect(t, host(t, config))
		random := rand.NewChaCha8([32]byte{1})
		sent := [][]byte{make([]byte, link.MaxMessage), {}}
		for range 10_000 {
			sent = append(sent, make([]byte, 200))
		}
		for _, message := range sent {
			_, _ = random.Read(message)
			atHost.Send(bytes.Clone(message))
		}
		inbox := &atGuest.(*quicLink).inbox
		eventually(t, "the history", func() bool {
			inbox.mutex.Lock()
			defer inbox.mutex.Unlock()
			return len(inbox.messages) == len(sent)
		})
		for i, want := range sent {
			if !bytes.Equal(next(t, atGuest.Receive), want) {
				t.Fatalf("message %d differs", i)
			}
		}
		check.OK(t, atGuest.Err())
	}
}

func TestWhatWasSentBeforeClosingArrives(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{})
	atHost, atGuest := connect(t, listener)
	atGuest.Send([]byte("goodbye"))
	atGuest.Close()
	is(t, atGuest.Err(), link.ErrClosed)
	Wait(atGuest)
	endsWith(t, atHost, link.ErrClosed)
	check.Equal(t, "the guest's last message", string(next(t, atHost.Receive)), "goodbye")

	atHost, atGuest = connect(t, listener)
	atHost.Send([]byte("the room is closing"))
	listener.Close()
	endsWith(t, atGuest, link.ErrClosed)
	check.Equal(t, "the host's last message", string(next(t, atGuest.Receive)), "the room is closing")
}

func TestAnOversizedMessageEndsTheLinkAtBothEnds(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{})
	for name, send := range map[string]func(*quicLink){
		"a message":            func(l *quicLink) { l.Send(make([]byte, link.MaxMessage+1)) },
		"a datagram":           func(l *quicLink) { l.SendDatagram(make([]byte, link.MaxDatagram+1)) },
		"an unchecked length":  func(l *quicLink) { _, _ = l.stream.Write([]byte{255, 255, 255, 255}) },
		"an unchecked payload": func(l *quicLink) { _ = l.conn.SendDatagram(make([]byte, link.MaxDatagram+1)) },
	} {
		t.Run(name, func(t *testing.T) {
			atHost, atGuest := connect(t, listener)
			send(atGuest.(*quicLink))
			endsWith(t, atHost, link.ErrOversized)
			endsWith(t, atGuest, link.ErrOversized)
		})
	}
}

func TestAFloodOfMessagesEndsTheLinkInBoundedMemory(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{})
	for _, size := range []int{0, 60_000} {
		atHost, atGuest := connect(t, listener)
		frame := append(binary.BigEndian.AppendUint32(nil, uint32(size)), make([]byte, size)...)
		for range 2 * maxQueued / cost(size) / 100 {
			_, _ = atGuest.(*quicLink).stream.Write(bytes.Repeat(frame, 100))
		}
		endsWith(t, atHost, link.ErrFlooded)
		endsWith(t, atGuest, link.ErrFlooded)
		held := 0
		for _, ok := atHost.Receive(); ok; _, ok = atHost.Receive() {
			held++
		}
		check.Equal(t, "the messages held", held, maxQueued/cost(size))
	}
}

// drained is a stream of empty messages, whose reader is emptied as fast as it fills.
type drained struct{ inbox *queue }

func (d drained) Read(into []byte) (int, error) {
	d.inbox.messages = nil
	d.inbox.bytes = 0
	clear(into)
	return len(into), nil
}

func TestAFloodEndsTheLinkEvenIfTheReaderKeepsUp(t *testing.T) {
	var inbox queue
	is(t, readMessages(io.LimitReader(drained{&inbox}, 4*4*messageBurst/int64(cost(0))), &inbox), link.ErrFlooded)
}

func TestAFloodOfDatagramsEndsTheLink(t *testing.T) {
	t.Parallel()
	atHost, atGuest := connect(t, host(t, Config{}))
	for sent := 0; sent < 100*datagramBurst && atGuest.Err() == nil; sent++ {
		_ = atGuest.(*quicLink).conn.SendDatagram([]byte{1})
	}
	endsWith(t, atHost, link.ErrFlooded)
}

// connectAndVanish returns the host's end of a link whose guest has gone without a word.
func connectAndVanish(t *testing.T, listener *Listener) link.Link {
	t.Helper()
	guest := newSocket(t)
	p, err := guest.knock(t.Context(), net.UDPAddrFromAddrPort(listener.socket.local), listener.Invite().Secret)
	check.OK(t, err)
	p.choose()
	atHost := accept(t, listener)
	guest.shutDown()
	return atHost
}

func TestAVanishedPeerIsLostAndCanComeBack(t *testing.T) {
	t.Parallel()
	listener := host(t, Config{})
	atHost := connectAndVanish(t, listener)
	start := time.Now()
	for range 1000 { // far more than QUIC queues, so this would hang if sending could block
		atHost.SendDatagram(make([]byte, link.MaxDatagram))
	}
	endsWith(t, atHost, link.ErrLost)
	t.Logf("the loss was noticed after %v", time.Since(start))
	atHost, atGuest := connect(t, listener)
	talk(t, atHost, atGuest)
}

func TestAQuietLinkStaysUp(t *testing.T) {
	t.Parallel()
	atHost, atGuest := connect(t, host(t, Config{}))
	time.Sleep(quicConfig().MaxIdleTimeout + 1500*time.Millisecond)
	talk(t, atHost, atGuest)
}

func TestMessagesForAPeerWhoTakesNoneDoNotPileUp(t *testing.T) {
	t.Parallel()
	atHost := connectAndVanish(t, host(t, Config{}))
	for range 2 * maxQueued >> 20 {
		atHost.Send(make([]byte, 1<<20))
	}
	is(t, atHost.Err(), link.ErrFlooded)
}

func TestOnlyTheNewestDatagramsAreKept(t *testing.T) {
	waiting := make(chan []byte, 2)
	for i := range byte(5) {
		displace(waiting, []byte{i})
	}
	check.Equal(t, "the datagrams", string(<-waiting)+string(<-waiting), "\x03\x04")
}

// FuzzReadMessages holds that what is read from any stream is the start of that stream, and nothing else.
func FuzzReadMessages(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x02hi\x00\x00\x00\x00\x00\x00\x00\x09cut"))
	f.Add([]byte("\x00\x40\x00\x01"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		var inbox queue
		_ = readMessages(bytes.NewReader(stream), &inbox)
		var again []byte
		for _, message := range inbox.messages {
			again = append(binary.BigEndian.AppendUint32(again, uint32(len(message))), message...)
		}
		check.Equal(t, "the messages are the stream's", bytes.HasPrefix(stream, again), true)
	})
}
