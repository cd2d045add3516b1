package room

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"time"

	"gyre/internal/online/protocol"
	"gyre/internal/online/rollback"
)

const (
	// packetInterval is the longest wait between packets, for when there is no new input.
	packetInterval = 25 * time.Millisecond
	// uploadTicks is how many inputs are gathered for an entry in the log.
	uploadTicks = 6
	// maxUploadTicks keeps such an entry within its limit.
	maxUploadTicks = 300
)

// outbox is what a player has sent. A player says whatever the log lacks of them, once for each connection, so that
// nothing is lost when a link drops.
type outbox struct {
	connected   bool
	catchUpTo   int // the log's length when we connected. Until we have read that far, we do not know what it lacks
	sent        map[sentKey]bool
	uploaded    int // ticks of this leg
	handedOver  bool
	reported    bool // the result
	sincePacket time.Duration
	packetTicks int // how many inputs we had when we last sent a packet

	choices map[subject]choice
}

type sentKey struct {
	kind protocol.Kind
	subject
}

// choice is one of this player's secrets.
type choice struct {
	value uint64
	nonce []byte
}

func (g *Game) connect(entries int) {
	g.outbox = outbox{connected: true, catchUpTo: entries, sent: map[sentKey]bool{}, choices: g.outbox.choices}
}

func (g *Game) disconnect() { g.outbox.connected = false }

func (g *Game) connected() bool { return g.outbox.connected && g.facts.entries >= g.outbox.catchUpTo }

func (g *Game) send(e protocol.Entry) {
	e.Match = g.Start.Match
	g.client.send(protocol.Message{Entry: &e})
}

func (g *Game) sendOnce(e protocol.Entry) {
	key := sentKey{e.Kind, subject{e.Topic, e.Leg}}
	if !g.outbox.sent[key] {
		g.outbox.sent[key] = true
		g.send(e)
	}
}

// speak sends what this player owes the log and their rival.
func (g *Game) speak(elapsed time.Duration) {
	g.reportDesyncs()
	switch g.Stage {
	case Preparing:
		if g.Kit != nil {
			g.sendReady(0, g.Kit.digest)
			g.choose(subject{protocol.Seed, 0}, binary.LittleEndian.Uint64(g.random(8)))
			g.share(subject{protocol.Seed, 0})
		}
	case Ordering:
		if g.waited > OrderTime {
			g.SetOrder(orders[0])
		}
		g.share(subject{protocol.Order, g.leg})
	case Playing:
		g.speakInRound(elapsed)
	case Voided:
		if g.waited > voidTime {
			g.sendReady(g.leg+1, 0)
		}
	case Over:
		g.upload()
		g.sendReady(g.leg+1, g.Round.Checksum())
		if !g.outbox.reported {
			g.outbox.reported = true
			outcome := g.Session.Outcome()
			g.client.send(protocol.Message{Result: &protocol.Result{Match: g.Start.Match, Winner: outcome.Winner, Scores: [2]int(outcome.Scores)}})
		}
	case Abandoned:
		quit := protocol.Entry{Kind: protocol.Quit}
		if errors.Is(g.Err, ErrQuit) {
			quit.Value = protocol.GaveUp
		}
		g.sendOnce(quit)
	}
}

func (g *Game) speakInRound(elapsed time.Duration) {
	r := g.Round
	spin := subject{protocol.Spin, g.leg}
	if reversed, made := r.Choice(); made && reversed {
		g.choose(spin, 1)
	} else if made {
		g.choose(spin, 0)
	}
	g.share(spin)
	g.sendPacket(elapsed)
	g.upload()
	if rival := 1 - g.Seat; g.facts.owed[rival] && !g.outbox.handedOver {
		g.outbox.handedOver = true
		g.sendInputs(protocol.Handover, r.Inputs(rival), len(g.facts.legs[g.leg].inputs[rival]))
	}
	switch {
	case r.Err() != nil:
		g.client.Log.Warn("desync", "error", r.Err())
		g.sendOnce(voidEntry(g.leg, r.Checksums()))
	case r.Decided() && g.outbox.uploaded == len(r.Inputs(g.Seat)) && (g.moveOn || g.waited > BreakTime):
		g.sendReady(g.leg+1, r.Checksum())
	}
}

func (g *Game) sendReady(leg int, checksum uint64) {
	if !g.facts.legs[leg].ready[g.Seat] {
		g.sendOnce(protocol.Entry{Kind: protocol.Ready, Leg: leg, Value: checksum})
	}
}

// upload puts the player's inputs in the log, a few at a time.
func (g *Game) upload() {
	o := &g.outbox
	own := g.Round.Inputs(g.Seat)
	o.uploaded = min(len(own), max(o.uploaded, len(g.facts.legs[g.leg].inputs[g.Seat])))
	waiting := len(own) - o.uploaded
	if waiting >= uploadTicks || waiting > 0 && (g.Round.Decided() || g.Round.Stalled() > 0) {
		o.uploaded += g.sendInputs(protocol.Inputs, own, o.uploaded)
	}
}

// sendInputs sends as many from a tick on as an entry holds, and returns how many that was.
func (g *Game) sendInputs(kind protocol.Kind, inputs []rollback.Input, from int) int {
	from = min(from, len(inputs))
	inputs = inputs[from:min(len(inputs), from+maxUploadTicks)]
	g.send(protocol.Entry{Kind: kind, Leg: g.leg, From: from, Data: rollback.AppendInputs(nil, inputs)})
	return len(inputs)
}

// packetPrefix tells this round's packets from stragglers of an earlier one.
func (g *Game) packetPrefix() [3]byte {
	return [3]byte{protocol.Version, byte(g.Start.Match), byte(g.leg)}
}

// sendPacket sends one as soon as there is a new input, and otherwise about once a tick.
func (g *Game) sendPacket(elapsed time.Duration) {
	o := &g.outbox
	o.sincePacket += elapsed
	ticks := len(g.Round.Inputs(g.Seat))
	if ticks == o.packetTicks && o.sincePacket < packetInterval {
		return
	}
	o.sincePacket = 0
	o.packetTicks = ticks
	prefix := g.packetPrefix()
	g.client.link.SendDatagram(append(prefix[:], g.Round.Packet()...))
}

func (g *Game) receivePacket(packet []byte) {
	prefix := g.packetPrefix()
	if g.Stage != Playing || !g.plays() || !g.connected() || len(packet) < len(prefix) || [3]byte(packet) != prefix {
		return
	}
	if err := g.Round.Receive(packet[len(prefix):]); err != nil {
		g.abandon(Sentence(fmt.Sprintf("%s's game sent moves that this one cannot read, so the match is off.", g.Start.Seats[1-g.Seat].Name)))
	}
}

func (g *Game) random(size int) []byte {
	data := make([]byte, size)
	if _, err := io.ReadFull(g.client.Random, data); err != nil {
		panic(err) // neither the system's source nor a seeded one can fail
	}
	return data
}

// choose makes a secret choice, unless it has been made.
func (g *Game) choose(about subject, value uint64) {
	if _, made := g.outbox.choices[about]; !made && g.facts.secret(about).hashes[g.Seat] == nil {
		g.outbox.choices[about] = choice{value, g.random(16)}
	}
}

// share commits to the player's choice, and reveals it once the log has both commitments.
func (g *Game) share(about subject) {
	s := g.facts.secret(about)
	own, made := g.outbox.choices[about]
	e := protocol.Entry{Topic: about.topic, Leg: about.leg}
	switch {
	case s.revealed[g.Seat]:
	case s.committed() && !made:
		g.abandon(Sentence("Gyre was restarted just as your secret choice was due, so the match is off."))
	case s.committed():
		e.Kind = protocol.Reveal
		e.Value = own.value
		e.Data = own.nonce
		g.sendOnce(e)
	case made && s.hashes[g.Seat] == nil:
		e.Kind = protocol.Commit
		e.Data = commitment(about, g.Seat, own.value, own.nonce)
		g.sendOnce(e)
	}
}
