package lan

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"sync"
	"time"

	"gyre/internal/online/packet"
)

const queryEvery = time.Second

// A Browser keeps asking the local networks for games. The zero Browser sends nothing and finds nothing.
type Browser struct {
	conn  packet.Conn
	mutex sync.Mutex
	seen  list
}

// Browse starts a Browser, which must be closed.
func Browse() (*Browser, error) {
	conn, err := packet.Listen(netip.AddrPortFrom(netip.IPv4Unspecified(), 0))
	if err != nil {
		return nil, err
	}
	b := &Browser{conn: conn}
	go b.run()
	return b, nil
}

// Games returns the games that have answered lately, oldest first. It never blocks.
func (b *Browser) Games() []Game {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.seen.games(time.Now())
}

// Close stops the asking.
func (b *Browser) Close() {
	if b.conn != nil {
		_ = b.conn.Close() // it fails only if it was closed already
	}
}

func (b *Browser) run() {
	query := packet.Packet{Kind: packet.Query, ID: packet.NewID()}
	for b.conn.SetReadDeadline(time.Now().Add(queryEvery)) == nil {
		networks := Networks() // read each time, since a cable may have been plugged in
		for _, network := range networks {
			everyone, ok := network.broadcast()
			for port := uint16(FirstPort); ok && port <= LastPort; port++ {
				_, _ = b.conn.WriteToUDPAddrPort(query.Append(nil), netip.AddrPortFrom(everyone, port)) // the next round tries again
			}
		}
		b.collect(query.ID, networks)
	}
}

// collect notes the answers to a query until the socket's deadline passes or it is closed.
func (b *Browser) collect(id uint64, networks []Network) {
	buffer := make([]byte, packet.MaxSize)
	for {
		size, from, err := b.conn.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) || errors.Is(err, os.ErrDeadlineExceeded) {
			return
		}
		answer, malformed := packet.Parse(buffer[:max(size, 0)])
		if err == nil && malformed == nil && answer.Kind == packet.Answer && answer.ID == id && IsNeighbour(networks, from.Addr()) {
			b.mutex.Lock()
			b.seen.add(time.Now(), from, answer)
			b.mutex.Unlock()
		}
	}
}
