// Package netsim is a network for tests, on a clock of its own. Its faults follow from a seed.
package netsim

import (
	"math/rand/v2"
	"slices"
	"time"

	"gyre/internal/online/link"
)

// Timeout is how long an outage must last for a link to be lost.
const Timeout = 5 * time.Second

// Path is how a link behaves, each way.
type Path struct {
	Latency time.Duration
	Jitter  time.Duration // the mean of an exponential extra delay, which reorders packets
	Loss    float64       // the share of packets
}

// Network is a clock, and the links that run by it.
type Network struct {
	Now    time.Duration
	random *rand.Rand
}

// New starts the clock at 0.
func New(seed uint64) *Network { return &Network{random: rand.New(rand.NewPCG(seed, 0))} }

// A Wire joins two ends. Tests can break it.
type Wire struct {
	Path
	Bytes int // sent either way, without the headers of any transport

	network          *Network
	downAt, downTill time.Duration
}

// End is one end of a wire. It implements link.Link.
type End struct {
	*Wire
	other               *End
	messages, datagrams []flight // on their way to this end
	closed              bool
	otherClosedAt       time.Duration // 0 while it is open
}

type flight struct {
	arrives time.Duration
	data    []byte
}

// Connect makes a wire, and returns its ends.
func (n *Network) Connect(path Path) (a, b *End) {
	wire := &Wire{Path: path, network: n}
	a = &End{Wire: wire}
	b = &End{Wire: wire, other: a}
	a.other = b
	return a, b
}

// Outage loses every packet for a time, starting now.
func (w *Wire) Outage(duration time.Duration) {
	if w.network.Now >= w.downTill && !w.lost() {
		w.downAt = w.network.Now
		w.downTill = w.downAt + duration
	}
}

func (w *Wire) lost() bool { return min(w.network.Now, w.downTill)-w.downAt >= Timeout }

// carry returns when a packet that is sent at a time arrives, if it does.
func (w *Wire) carry(sent time.Duration) (arrives time.Duration, ok bool) {
	random := w.network.random
	arrives = sent + w.Latency + time.Duration(random.ExpFloat64()*float64(w.Jitter))
	return arrives, random.Float64() >= w.Loss && (sent >= w.downTill || sent < w.downAt)
}

// Send implements link.Link. A message that is lost is sent again after a round trip, and holds up those behind it.
func (e *End) Send(message []byte) {
	if e.Err() != nil {
		return
	}
	sent := max(e.network.Now, e.downTill)
	arrives, ok := e.carry(sent)
	for !ok {
		sent += e.RTT() + 25*time.Millisecond
		arrives, ok = e.carry(sent)
	}
	e.Bytes += len(message)
	e.other.messages = append(e.other.messages, flight{arrives, message})
}

// SendDatagram implements link.Link.
func (e *End) SendDatagram(packet []byte) {
	e.Bytes += len(packet)
	if arrives, ok := e.carry(e.network.Now); ok && e.Err() == nil {
		e.other.datagrams = append(e.other.datagrams, flight{arrives, packet})
	}
}

// Receive implements link.Link.
func (e *End) Receive() ([]byte, bool) {
	if len(e.messages) == 0 || e.messages[0].arrives > e.network.Now || e.lost() {
		return nil, false
	}
	message := e.messages[0].data
	e.messages = e.messages[1:]
	return message, true
}

// ReceiveDatagram implements link.Link.
func (e *End) ReceiveDatagram() ([]byte, bool) {
	i := slices.IndexFunc(e.datagrams, func(f flight) bool { return f.arrives <= e.network.Now })
	if i < 0 {
		return nil, false
	}
	packet := e.datagrams[i].data
	e.datagrams = slices.Delete(e.datagrams, i, i+1)
	return packet, true
}

// RTT implements link.Link.
func (e *End) RTT() time.Duration { return 2 * (e.Latency + e.Jitter) }

// Err implements link.Link.
func (e *End) Err() error {
	switch {
	case e.lost():
		return link.ErrLost
	case e.closed || e.otherClosedAt > 0 && e.network.Now > e.otherClosedAt && len(e.messages) == 0:
		return link.ErrClosed
	}
	return nil
}

// Close implements link.Link.
func (e *End) Close() {
	e.closed = true
	e.other.otherClosedAt = e.network.Now + e.Latency + 1
}
