package rollback

import (
	"encoding/binary"
	"errors"
	"math"
	"time"

	"gyre/internal/sim/moment"
	"gyre/physics"
)

// header is the fixed start of a packet. The sender's unacknowledged inputs follow it, so a lost packet is made good
// by the next.
type header struct {
	Clock     uint32 // the sender's, in steps
	Advantage int16  // how far that was ahead of the receiver's, as last heard
	Stalled   bool   // the sender is waiting, so its clock says nothing of the latency
	Ack       uint16 // how many of the receiver's inputs the sender has
	Ticks     uint16 // how many the sender has confirmed
	Checksum  uint32 // after the last of those
	From      uint16 // the tick of the first input
}

// maxPacketInputs keeps a packet within a datagram.
const maxPacketInputs = 64

// peer is what is known of the rival's machine.
type peer struct {
	heard        bool // it has sent a packet that we can carry on from
	acked        int  // how many of our inputs it has
	latest       header
	fresh        bool // it has yet to be measured
	advantage    int  // steps by which our clock was ahead of the latest packet's
	samples      int
	lead, trip   float64 // smoothed, in steps: how far we are truly ahead, and the time there and back
	stalledFor   time.Duration
	mispredicted bool

	ticks    int // a confirmed tick that we have yet to reach, and
	checksum uint32
}

// Packet returns what to send to the rival. Send one about every tick, even while the round stands still.
func (r *Round) Packet() []byte {
	own := r.inputs[r.Seat]
	h := header{
		Clock:     uint32(r.reached),
		Advantage: int16(max(math.MinInt16, min(r.peer.advantage, math.MaxInt16))),
		Stalled:   !r.peer.heard || r.peer.stalledFor > 0 || r.Decided(),
		Ack:       uint16(len(r.inputs[1-r.Seat])),
		Ticks:     uint16(len(r.checksums)),
		From:      uint16(r.peer.acked),
	}
	if h.Ticks > 0 {
		h.Checksum = r.checksums[h.Ticks-1]
	}
	packet, err := binary.Append(nil, binary.LittleEndian, h)
	if err != nil {
		panic(err) // the header has a fixed size
	}
	return AppendInputs(packet, own[r.peer.acked:min(len(own), r.peer.acked+maxPacketInputs)])
}

// Receive takes a packet from the rival. Packets may be lost, repeated or out of order.
func (r *Round) Receive(packet []byte) error {
	var h header
	size, err := binary.Decode(packet, binary.LittleEndian, &h)
	if err != nil {
		return errors.New("the packet is cut short")
	}
	inputs, err := ReadInputs(packet[size:])
	if err != nil {
		return err
	}
	// A rival who has more of our inputs than we do had them from before our program was restarted.
	// We must not make others for those ticks, so we wait until they have been supplied.
	if int(h.Ack) > len(r.inputs[r.Seat]) {
		return nil
	}
	r.Supply(1-r.Seat, int(h.From), inputs)
	p := &r.peer
	if !p.heard {
		p.heard = true
		r.skipTo(min(r.knownSteps(), int(h.Clock)))
	}
	p.acked = max(p.acked, int(h.Ack))
	if p.ticks == 0 {
		p.ticks = int(h.Ticks)
		p.checksum = h.Checksum
		r.compareChecksum()
	}
	if h.Clock > p.latest.Clock {
		p.latest = h
		p.fresh = true
	}
	return nil
}

// ForgetAcks makes the next packets start from a tick again, for a rival who may have been restarted.
func (r *Round) ForgetAcks(from int) {
	r.peer.acked = min(r.peer.acked, from)
	r.peer.latest = header{}
}

func (r *Round) compareChecksum() {
	p := &r.peer
	if p.ticks == 0 || p.ticks > len(r.checksums) {
		return
	}
	if r.checksums[p.ticks-1] != p.checksum {
		r.fail(p.ticks, "the checksums differ")
	}
	p.ticks = 0
}

// measure learns from the latest packet, once our clock has caught up with real time. Each side's advantage is its lead plus the latency,
// so their sum is the round trip and half their difference is the lead.
func (p *peer) measure(clock int) {
	const memory = 30 // packets, which is half a second
	if !p.fresh {
		return
	}
	p.fresh = false
	h := p.latest
	p.advantage = clock - int(h.Clock)
	if h.Stalled || p.stalledFor > 0 {
		return
	}
	p.samples = min(p.samples+1, memory)
	p.lead += (float64(float64(p.advantage-int(h.Advantage))/2) - p.lead) / float64(p.samples)
	p.trip += (float64(p.advantage+int(h.Advantage)) - p.trip) / float64(p.samples)
}

// rate is the speed of our clock. The side that is ahead predicts more than its share, so it slows until they are level.
func (p *peer) rate(phase moment.Phase) float64 {
	switch {
	case p.lead < 1:
		return 1
	case phase == moment.Aiming: // nothing moves, so nobody can tell
		return 0.9
	case p.lead > 3*TickSteps: // after an outage
		return 0.96
	}
	return 0.99
}

func (p *peer) noteStall(stalled bool, elapsed time.Duration) {
	p.stalledFor += elapsed
	if !stalled {
		p.stalledFor = 0
	}
}

// RTT is the time that an input takes to reach the rival's match and one to come back, frames included.
func (r *Round) RTT() time.Duration {
	return time.Duration(max(0, r.peer.trip) * float64(time.Second) / physics.StepRate)
}

// Stalled is how long the round has been waiting for the rival's inputs.
func (r *Round) Stalled() time.Duration { return r.peer.stalledFor }
