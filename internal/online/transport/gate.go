package transport

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"gyre/internal/online/lan"
	"gyre/internal/online/link"
	"gyre/internal/online/packet"
)

// The limits on a host's connections, handshakes included, which bound its memory. A room of eight may all be on one
// computer and try several paths each, but no one computer can use up every place.
const (
	maxConnections          = 48
	maxConnectionsPerSource = 24
	// maxUninvited is how many links may have come from the LAN list, whose secret anyone nearby can have.
	maxUninvited = 12
)

// A gate admits a host's guests.
type gate struct {
	socket   *socket
	listener *quic.Listener
	invited  door
	listed   door
	isListed bool
	log      *slog.Logger

	mutex       sync.Mutex
	connections map[netip.Prefix]int // by source
	links       map[*quicLink]bool   // those that are open, and whether each was invited
	waiting     []*quicLink          // those of the open links that Accept has not returned
	closed      bool
}

func openGate(s *socket, key ed25519.PrivateKey, isListed bool, log *slog.Logger) (*gate, error) {
	g := &gate{
		socket: s, invited: newDoor(key), listed: newDoor(key), isListed: isListed, log: log,
		connections: map[netip.Prefix]int{}, links: map[*quicLink]bool{},
	}
	config := tlsConfig(key)
	config.VerifyConnection = func(state tls.ConnectionState) error {
		if g.invited.opensFor(state) || isListed && g.listed.opensFor(state) {
			return nil
		}
		return ErrWrongInvite
	}
	// Every address must echo a token first, so a forged one costs no memory and is sent less than it seemed to send.
	s.quic.VerifySourceAddress = func(net.Addr) bool { return true }
	s.quic.ConnContext = g.count
	var err error
	g.listener, err = s.quic.Listen(config, quicConfig())
	if err != nil {
		return nil, err
	}
	go g.run()
	return g, nil
}

// addressOf returns the IP address of a peer, or the zero address for one behind a relay.
func addressOf(peer net.Addr) netip.Addr {
	if udp, ok := peer.(*net.UDPAddr); ok {
		return udp.AddrPort().Addr().Unmap()
	}
	return netip.Addr{}
}

// count holds a place for a new connection until it ends, or refuses it.
func (g *gate) count(ctx context.Context, client *quic.ClientInfo) (context.Context, error) {
	source := packet.Source(addressOf(client.RemoteAddr))
	g.mutex.Lock()
	defer g.mutex.Unlock()
	total := 0
	for _, count := range g.connections {
		total += count
	}
	if total >= maxConnections || g.connections[source] >= maxConnectionsPerSource {
		return nil, ErrBusy
	}
	g.connections[source]++
	context.AfterFunc(ctx, func() {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		g.connections[source]--
		if g.connections[source] == 0 {
			delete(g.connections, source)
		}
	})
	return ctx, nil
}

func (g *gate) run() {
	for {
		conn, err := g.listener.Accept(context.Background())
		if err != nil {
			return
		}
		go g.admit(conn)
	}
}

// admit finishes the handshake of a guest who has the key to one of the doors.
func (g *gate) admit(conn *quic.Conn) {
	entry := g.invited
	invited := entry.opensFor(conn.ConnectionState().TLS)
	if !invited {
		entry = g.listed
		if !lan.IsNeighbour(lan.Networks(), addressOf(conn.RemoteAddr())) {
			hangUp(conn, codeUninvited)
			return
		}
		if g.uninvited() >= maxUninvited {
			hangUp(conn, codeBusy)
			return
		}
	}
	p, err := welcome(conn, entry)
	if err != nil || !g.keep(p, invited) {
		hangUp(conn, codeClosed)
		return
	}
	g.log.Info("a guest connected", "invited", invited, "relayed", p.isRelayed())
}

func (g *gate) uninvited() (count int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for _, invited := range g.links {
		if !invited {
			count++
		}
	}
	return count
}

// keep makes a link of a path and queues it for Accept, unless the gate has closed.
func (g *gate) keep(p path, invited bool) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.closed {
		return false
	}
	var guest *quicLink
	guest = newLink(p, func() {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		delete(g.links, guest)
		g.waiting = slices.DeleteFunc(g.waiting, func(l *quicLink) bool { return l == guest })
	})
	g.links[guest] = invited
	g.waiting = append(g.waiting, guest)
	return true
}

func (g *gate) next() (guest link.Link, invited, ok bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(g.waiting) == 0 {
		return nil, false, false
	}
	first := g.waiting[0]
	g.waiting = slices.Delete(g.waiting, 0, 1)
	return first, g.links[first], true
}

// close stops admitting guests, and closes and returns the links that were open.
func (g *gate) close() []*quicLink {
	go func() { _ = g.listener.Close() }() // it waits for handshakes to be refused, and never fails
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.closed = true
	g.waiting = nil
	for guest := range g.links {
		guest.Close()
	}
	return slices.Collect(maps.Keys(g.links))
}

// answerQueries tells neighbours who ask about the room, until the context ends.
func (g *gate) answerQueries(ctx context.Context, name string) {
	allowance := rate.NewLimiter(200, 200) // answers a second, which is one for each player who is looking
	refresh := rate.Sometimes{Interval: time.Second}
	var networks []lan.Network
	for {
		select {
		case <-ctx.Done():
			return
		case query := <-g.socket.queries:
			refresh.Do(func() { networks = lan.Networks() })
			if lan.IsNeighbour(networks, query.from.Addr()) && allowance.Allow() {
				g.socket.send(packet.Packet{Kind: packet.Answer, ID: query.ID, Secret: packet.Token(g.listed.secret), Name: name}, query.from)
			}
		}
	}
}
