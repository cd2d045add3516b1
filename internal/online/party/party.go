// Package party runs a room over the real network: it opens or dials the connection in the background, passes new
// guests to the host's server, and dials again after a drop.
package party

import (
	"context"
	"crypto/rand"
	"time"

	"gyre/internal/online/invite"
	"gyre/internal/online/link"
	"gyre/internal/online/protocol"
	"gyre/internal/online/room"
	"gyre/internal/online/transport"
	"gyre/internal/sim/replay"
)

// redialPause is the wait between tries to rejoin.
const redialPause = time.Second

// Party is one member's stay in a room. Use it from one goroutine.
type Party struct {
	Invite   invite.Invite
	Client   *room.Client        // nil until there is a connection
	Server   *room.Server        // nil for a guest, and until the room is open
	Listener *transport.Listener // likewise

	config  room.Config
	network transport.Config
	terms   protocol.Terms
	now     func() time.Time // dates the host's matches
	stop    context.Context
	cancel  context.CancelFunc
	opening chan opened // nil unless a connection is being made
	closing link.Link   // a guest's, after Close
	rest    time.Duration
	err     error
}

// opened is the outcome of hosting or dialling.
type opened struct {
	listener *transport.Listener
	link     link.Link
	err      error
}

func newParty(config room.Config, network transport.Config) *Party {
	config.Random = rand.Reader
	network.Log = config.Log
	network.Name = config.Name
	p := &Party{config: config, network: network}
	p.stop, p.cancel = context.WithCancel(context.Background())
	return p
}

// Host starts to open a room.
func Host(config room.Config, network transport.Config, terms protocol.Terms, now func() time.Time) *Party {
	p := newParty(config, network)
	p.terms = terms
	p.now = now
	p.open(func() (o opened) {
		o.listener, o.err = transport.Host(p.stop, p.network)
		return o
	})
	return p
}

// Join starts to join one.
func Join(config room.Config, network transport.Config, to invite.Invite) *Party {
	p := newParty(config, network)
	p.Invite = to
	p.dial()
	return p
}

func (p *Party) dial() {
	p.open(func() (o opened) {
		o.link, o.err = transport.Dial(p.stop, p.network, p.Invite)
		return o
	})
}

// open runs slow work in the background. If the party is closed first, what the work opened is closed too.
func (p *Party) open(work func() opened) {
	result := make(chan opened)
	p.opening = result
	go func() {
		o := work()
		select {
		case result <- o:
		case <-p.stop.Done():
			if o.err == nil && o.listener != nil {
				o.listener.Close()
			} else if o.err == nil {
				o.link.Close()
			}
		}
	}()
}

// Err is nil until the stay has ended. Its text is whole sentences for the player.
func (p *Party) Err() error {
	if p.Client != nil {
		return p.Client.Err
	}
	return p.err
}

// Game returns the latest match, or nil.
func (p *Party) Game() *room.Game {
	if p.Client == nil {
		return nil
	}
	return p.Client.Game
}

// Update does all that is due, after some real time.
func (p *Party) Update(elapsed time.Duration) {
	if o, ok := p.pollOpening(); ok {
		p.opening = nil
		p.take(o)
	}
	if p.Client == nil {
		return
	}
	if p.Server != nil {
		for guest, invited, ok := p.Listener.Accept(); ok; guest, invited, ok = p.Listener.Accept() {
			p.Server.Admit(guest, invited)
		}
		p.Server.Update(elapsed)
	}
	p.Client.Update(elapsed)
	if p.Server != nil {
		p.Server.Update(0) // so that the host's own moves leave in this frame
	}
	p.rest -= elapsed
	if p.Client.NeedsLink() && p.opening == nil && p.rest <= 0 {
		p.dial()
	}
}

func (p *Party) pollOpening() (o opened, ok bool) {
	if p.opening != nil && p.config.Pool.Lockstep() {
		return <-p.opening, true
	}
	select {
	case o = <-p.opening:
		return o, true
	default:
		return o, false
	}
}

func (p *Party) take(o opened) {
	switch {
	case o.err != nil && p.Client != nil:
		p.rest = redialPause
	case o.err != nil:
		p.err = o.err
	case o.listener != nil:
		p.Listener = o.listener
		p.Invite = o.listener.Invite()
		p.Server = room.NewServer(p.terms, func() string { return p.now().Format(replay.PlayedLayout) }, p.config.Log)
		near, far := link.Pipe()
		p.Server.Admit(far, true)
		p.enter(near)
	case p.Client == nil:
		p.enter(o.link)
	case p.Client.NeedsLink():
		p.Client.Attach(o.link)
	default: // the client gave up meanwhile
		o.link.Close()
	}
}

func (p *Party) enter(l link.Link) {
	p.config.Room = p.Invite.String()
	p.Client = room.NewClient(p.config, l)
}

// Close leaves the room, and closes it if this is its host.
func (p *Party) Close() {
	p.cancel()
	if p.Server != nil {
		p.Server.Close()
		p.Listener.Close()
	}
	if p.Client != nil {
		p.closing = p.Client.Link()
		p.Client.Leave()
	}
}

// Wait gives the goodbyes time to leave, after Close. Call it before the program exits.
func (p *Party) Wait() {
	if p.Listener != nil {
		p.Listener.Wait()
	} else if p.closing != nil {
		transport.Wait(p.closing)
	}
}
