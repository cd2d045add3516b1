package transport

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"gyre/internal/online/invite"
	"gyre/internal/online/packet"
)

const (
	// relayPatience is how long a request to a relay is repeated before the relay counts as unreachable.
	relayPatience = 3 * time.Second
	retryEvery    = 250 * time.Millisecond
	// renewEvery keeps a router's hole open, and gets a room back soon after its relay restarts.
	renewEvery = 2 * time.Second
)

// A relayClient makes one request of a relay, as often as it is told to. It is used from one goroutine.
type relayClient struct {
	socket   *socket
	endpoint invite.Endpoint
	request  packet.Packet
	// addresses is where the relay may be. Once one has answered it is the only one.
	addresses []netip.AddrPort
	// other is given the packets that are neither a challenge nor a reply.
	other func(arrival)
}

// ask repeats the request until the relay grants or refuses it. It reports false if the relay stays silent.
func (c *relayClient) ask(ctx context.Context) (reply packet.Packet, ok bool) {
	if len(c.addresses) == 0 {
		c.addresses = c.socket.resolve(ctx, c.endpoint)
	}
	for attempt := 0; attempt < int(relayPatience/retryEvery) && len(c.addresses) > 0 && ctx.Err() == nil; attempt++ {
		// The first address, which is IPv4 if any is, gets a head start: punching needs both peers on one family.
		for _, address := range c.addresses[:min(len(c.addresses), 1+attempt/2)] {
			c.socket.send(c.request, address)
		}
		if reply, ok := c.listen(ctx, retryEvery); ok {
			return reply, true
		}
	}
	c.addresses = nil // the name may have moved by the next time
	return packet.Packet{}, false
}

// listen handles what arrives for a while, and returns early with a reply to the request.
func (c *relayClient) listen(ctx context.Context, duration time.Duration) (reply packet.Packet, ok bool) {
	timeout := time.After(duration)
	challenged := false
	for {
		var got arrival
		select {
		case got = <-c.socket.fromRelay:
		case <-timeout:
			return packet.Packet{}, false
		case <-ctx.Done():
			return packet.Packet{}, false
		}
		switch {
		case got.Kind == packet.Punch:
			c.other(got)
		case got.ID != c.request.ID || !slices.Contains(c.addresses, got.from):
		case got.Kind == packet.Introduce:
			c.other(got)
		case got.Kind == packet.Challenge:
			c.request.Cookie = got.Cookie
			c.settleOn(got.from)
			if !challenged { // once only, so that a faulty relay cannot keep both sides spinning
				c.socket.send(c.request, got.from)
			}
			challenged = true
		default:
			c.settleOn(got.from)
			return got.Packet, true
		}
	}
}

func (c *relayClient) settleOn(address netip.AddrPort) {
	c.addresses = []netip.AddrPort{address}
	c.socket.relay.Store(&address)
}

// pause handles what arrives for a while, and ignores late copies of a reply.
func (c *relayClient) pause(ctx context.Context, duration time.Duration) {
	for end := time.Now().Add(duration); time.Now().Before(end) && ctx.Err() == nil; {
		c.listen(ctx, time.Until(end))
	}
}

// keepRoom keeps a host's room open at a relay until the context ends, and reports the outcome of each renewal.
func keepRoom(ctx context.Context, s *socket, relay invite.Endpoint, secret invite.Secret, report func(RelayState)) {
	client := relayClient{
		socket:   s,
		endpoint: relay,
		request:  packet.Packet{Kind: packet.Register, ID: packet.NewID(), Room: roomID(secret), Owner: packet.NewToken()},
		other: func(got arrival) {
			if got.Kind == packet.Introduce {
				s.send(packet.Packet{Kind: packet.Punch, ID: got.Circuit}, got.Address)
			}
		},
	}
	silence := RelayUnreachable
	for ctx.Err() == nil {
		reply, answered := client.ask(ctx)
		switch {
		case ctx.Err() != nil:
		case !answered:
			report(silence)
			client.pause(ctx, retryEvery)
			continue
		case reply.Kind == packet.Registered:
			silence = RelayLost
			report(RelayReady)
		case reply.Reason == packet.WrongVersion:
			report(RelayIncompatible)
		default:
			report(RelayFull)
		}
		client.pause(ctx, renewEvery)
	}
	if address := s.relay.Load(); address != nil {
		client.request.Kind = packet.Leave
		s.send(client.request, *address) // if this is lost, the room expires
	}
}
