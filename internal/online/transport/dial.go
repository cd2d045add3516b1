package transport

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"gyre/internal/online/invite"
	"gyre/internal/online/lan"
	"gyre/internal/online/link"
	"gyre/internal/online/packet"
)

// punchPatience is the head start that the direct paths get over a relay, which adds delay for a whole match.
const punchPatience = 1500 * time.Millisecond

// maxDirect is how many addresses one Dial may try, whatever the invite's names and the relay lead to.
const maxDirect = 12

// Dial joins the room of an invite. It tries every path at once, and keeps the first direct one that works, or else
// the relay. It may be called again with the same invite after a drop. The context covers only the dialling.
func Dial(ctx context.Context, config Config, to invite.Invite) (link.Link, error) {
	s, err := openGuestSocket(ctx, config)
	if err != nil {
		return nil, err
	}
	s.relayOnly = config.RelayOnly
	r := &race{socket: s, invite: to}
	winner := r.run(ctx)
	if winner == nil {
		s.shutDown()
		if ctx.Err() != nil {
			return nil, stopped(ctx.Err())
		}
		config.logger().Info("could not join", "reasons", r.failures)
		return nil, r.explain()
	}
	winner.choose()
	config.logger().Info("joined a room", "relayed", winner.isRelayed())
	return newLink(*winner, s.shutDown), nil
}

// openGuestSocket waits a little for a fixed port, which the link before this one may still be giving up.
func openGuestSocket(ctx context.Context, config Config) (*socket, error) {
	local, err := config.local()
	if err != nil {
		return nil, err
	}
	for end := time.Now().Add(flushPatience + retryEvery); ; time.Sleep(50 * time.Millisecond) {
		s, err := openSocket(local)
		if err == nil {
			return s, nil
		}
		if local.Port() == 0 || time.Now().After(end) || ctx.Err() != nil {
			return nil, cannotListen(local, err)
		}
	}
}

func stopped(reason error) error {
	if errors.Is(reason, context.DeadlineExceeded) {
		return fail(reason, "The host did not answer in time. Check that the room is still open, and try again.")
	}
	return fail(reason, "Joining was stopped.")
}

// A race is the attempts of one Dial, each on a goroutine of its own.
type race struct {
	socket   *socket
	invite   invite.Invite
	attempts sync.WaitGroup
	finish   context.CancelFunc

	mutex    sync.Mutex
	tried    []netip.AddrPort
	failures []error
	winner   *path
}

// run returns the first path that works, or nil once all have failed.
func (r *race) run(ctx context.Context) *path {
	ctx, r.finish = context.WithCancel(ctx)
	defer r.finish()
	for _, endpoint := range r.invite.Addresses {
		r.attempts.Go(func() {
			for _, address := range r.socket.resolve(ctx, endpoint) {
				r.tryDirect(ctx, address)
			}
		})
	}
	if r.invite.Relay.IsValid() {
		r.attempts.Go(func() { r.tryRelay(ctx) })
	}
	r.attempts.Wait()
	return r.winner
}

func (r *race) tryDirect(ctx context.Context, address netip.AddrPort) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.socket.relayOnly || !r.socket.canReach(address.Addr()) || slices.Contains(r.tried, address) || len(r.tried) >= maxDirect {
		return
	}
	r.tried = append(r.tried, address)
	r.attempts.Go(func() { r.try(ctx, net.UDPAddrFromAddrPort(address)) })
}

func (r *race) try(ctx context.Context, address net.Addr) {
	p, err := r.socket.knock(ctx, address, r.invite.Secret)
	if err != nil {
		r.note(err)
		return
	}
	r.mutex.Lock()
	first := r.winner == nil
	if first {
		r.winner = &p
	}
	r.mutex.Unlock()
	r.finish()
	if !first {
		hangUp(p.conn, codeClosed)
	}
}

func (r *race) note(failure error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.failures = append(r.failures, failure)
}

// tryRelay has the relay introduce the guest to the host, tries the hole that the host then punches, and falls back
// on the relay's circuit.
func (r *race) tryRelay(ctx context.Context) {
	client := relayClient{
		socket:   r.socket,
		endpoint: r.invite.Relay,
		request:  packet.Packet{Kind: packet.Join, ID: packet.NewID(), Room: roomID(r.invite.Secret)},
		other:    func(arrival) {},
	}
	joined, err := join(ctx, &client)
	if err != nil {
		r.note(err)
		return
	}
	relay := client.addresses[0]
	// A host whose router picks a new port for each destination is not where the relay saw it, but its punch shows where.
	client.other = func(got arrival) {
		if got.Kind == packet.Punch && got.ID == joined.Circuit {
			r.tryDirect(ctx, got.from)
		}
	}
	r.tryDirect(ctx, joined.Address)
	for end := time.Now().Add(punchPatience); !r.socket.relayOnly && time.Now().Before(end) && ctx.Err() == nil; {
		client.pause(ctx, retryEvery)
		r.socket.send(client.request, relay) // each one has the host punch again
	}
	if ctx.Err() == nil {
		r.try(ctx, circuit{relay, joined.Circuit})
	}
}

// join asks a relay for a circuit. If the relay lacks the room it may just have restarted, so the host is given time
// to register again.
func join(ctx context.Context, client *relayClient) (packet.Packet, error) {
	for end := time.Now().Add(renewEvery + 4*retryEvery); ; client.pause(ctx, retryEvery) {
		reply, answered := client.ask(ctx)
		switch {
		case !answered:
			return reply, ErrRelayUnreachable
		case reply.Kind == packet.Joined:
			return reply, nil
		case reply.Reason == packet.WrongVersion:
			return reply, ErrRelayVersion
		case reply.Reason != packet.NoRoom:
			return reply, ErrRelayFull
		case time.Now().After(end):
			return reply, ErrRoomGone
		}
	}
}

// explain words the most telling of a lost race's failures. A host's own answer says more than a relay's, and either
// says more than silence.
func (r *race) explain() error {
	saw := func(kind error) bool { return slices.Contains(r.failures, kind) }
	isPublic := func(e invite.Endpoint) bool { return e.Name != "" || lan.IsPublic(e.Addr) }
	isLoopback := func(e invite.Endpoint) bool { return e.Addr.IsLoopback() }
	relay := r.invite.Relay
	sent := r.socket.hasSent.Load()
	switch {
	case saw(ErrVersion):
		return fail(ErrVersion, "The host has another version of Gyre. You both need the same one, so update the older game.")
	case saw(ErrBusy):
		return fail(ErrBusy, "Too many people are trying to join that room. Try again in a moment.")
	case saw(ErrWrongInvite):
		return fail(ErrWrongInvite, "A game answered, but this invite is not for its room. Each room has its own, so ask the host for a new invite.")
	case !sent && r.socket.local.Addr().IsLoopback():
		return fail(ErrConfig, "Gyre was told to listen only at %v, so it cannot reach this invite's room. Listen at another address to join it.", r.socket.local.Addr())
	case !sent && len(lan.Networks()) == 0:
		return fail(ErrNoNetwork, "This computer is not on a network. Connect to one, and try again.")
	case saw(ErrRoomGone):
		return fail(ErrRoomGone, "That room is not open at its relay. The host may have closed it, so ask for a new invite.")
	case saw(ErrRelayFull):
		return fail(ErrRelayFull, "The host could not be reached directly, and the relay at %v is full. Try again in a moment, or ask the host to name another relay.", relay)
	case saw(ErrRelayVersion):
		return fail(ErrRelayVersion, "The host could not be reached directly, and the relay at %v is for another version of Gyre. Update your game, or ask the host to name another relay.", relay)
	case saw(ErrRelayUnreachable):
		return fail(ErrRelayUnreachable, "Neither the host nor the relay at %v answered. Check your connection, or ask the host to name another relay.", relay)
	case relay.IsValid():
		return fail(ErrNoAnswer, "The relay knows that room, but its host did not answer. They may have lost their connection, so try again or ask for a new invite.")
	case slices.ContainsFunc(r.invite.Addresses[:], isLoopback):
		return fail(ErrNoAnswer, "Nobody answered. This invite works only on the host's own computer, and only while the room is open. Ask the host for a new invite.")
	case !slices.ContainsFunc(r.invite.Addresses[:], isPublic):
		return fail(ErrNoAnswer, "Nobody answered. This invite works only on the host's own network, and only while the room is open. If you are somewhere else, ask the host to name a relay, or host the game yourself.")
	}
	return fail(ErrNoAnswer, "Nobody answered. The room may have closed, or the host's router or firewall may be keeping you out. Ask the host to name a relay, or host the game yourself.")
}
