package transport

import (
	"context"
	"crypto/ed25519"
	"errors"
	"log/slog"
	"net/netip"
	"sync"

	"gyre/internal/online/invite"
	"gyre/internal/online/lan"
	"gyre/internal/online/link"
	"gyre/internal/online/portmap"
)

// A Listener is a room's place on the network. Its invite stays valid until it is closed.
// Its methods may be called from any goroutine, and only Wait blocks.
type Listener struct {
	socket *socket
	gate   *gate
	invite invite.Invite
	log    *slog.Logger

	// services are the goroutines that keep the relay's room, the router's port and the LAN list's entry.
	services     sync.WaitGroup
	stopServices context.CancelFunc
	closing      sync.Once
	done         chan struct{}

	mutex sync.Mutex
	reach Reach
}

// Host opens a room. It may block for a few seconds while it asks the router and the relay, and the context covers
// only that. A relay that cannot be reached is no error: Reach and Advice tell of it, and it is tried again.
func Host(ctx context.Context, config Config) (*Listener, error) {
	relay, err := config.relay()
	if err != nil {
		return nil, err
	}
	s, err := openHostSocket(config)
	if err != nil {
		return nil, err
	}
	s.relayOnly = config.RelayOnly
	l := &Listener{socket: s, log: config.logger(), done: make(chan struct{})}
	if err := l.prepare(config, relay); err != nil {
		s.shutDown()
		return nil, err
	}
	running, stop := context.WithCancel(context.Background())
	l.stopServices = stop
	if l.reach.Listed {
		l.services.Go(func() { l.gate.answerQueries(running, lan.CleanName(config.Name)) })
	}
	relayAsked := l.startRelay(running)
	if config.Listen == "" && config.Advertise == "" && !config.RelayOnly && !l.Reach().Public {
		l.mapPort(ctx, running)
	}
	select {
	case <-relayAsked:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		l.Close()
		return nil, fail(ctx.Err(), "Hosting was stopped before the room opened.")
	}
	l.log.Info("hosting", "address", s.local, "advice", l.Advice())
	return l, nil
}

// openHostSocket prefers the port that was forwarded by hand, and then those at which the LAN list asks.
func openHostSocket(config Config) (*socket, error) {
	local, err := config.local()
	if err != nil {
		return nil, err
	}
	if config.Listen == "" {
		var ports []uint16
		if advertised, err := invite.ParseEndpoint(config.Advertise, lan.FirstPort); err == nil {
			ports = append(ports, advertised.Port)
		}
		for port := uint16(lan.FirstPort); port <= lan.LastPort; port++ {
			ports = append(ports, port)
		}
		for _, port := range ports {
			if s, err := openSocket(netip.AddrPortFrom(local.Addr(), port)); err == nil {
				return s, nil
			}
		}
	}
	s, err := openSocket(local)
	if err != nil {
		return nil, cannotListen(local, err)
	}
	return s, nil
}

// prepare opens the gate, and fills in all of the invite that needs no answer from the network.
func (l *Listener) prepare(config Config, relay invite.Endpoint) error {
	local := l.socket.local
	advertised, err := remote("address to advertise", config.Advertise, local.Port())
	if err != nil {
		return err
	}
	if relay.IsValid() && local.Addr().IsLoopback() && !l.socket.canReach(relay.Addr) {
		return fail(ErrConfig, "Gyre was told to listen only at %v, so it cannot reach the relay at %v. Listen at another address, or use no relay.", local.Addr(), relay)
	}
	if config.RelayOnly && !relay.IsValid() {
		return fail(ErrConfig, "Gyre was told to use only a relay, but none is named. Name one.")
	}
	var networks []lan.Network
	if local.Addr().IsUnspecified() {
		networks = lan.Networks()
	}
	if !config.RelayOnly {
		l.invite.Add(advertised)
		l.reach.Advertised = advertised.IsValid() && !advertised.Addr.IsLoopback()
		l.reach.addOwnAddresses(&l.invite, local, networks)
		l.reach.Listed = config.Listen == "" && local.Port() >= lan.FirstPort && local.Port() <= lan.LastPort
	}
	_, key, _ := ed25519.GenerateKey(nil) // the system's random source never fails
	l.gate, err = openGate(l.socket, key, l.reach.Listed, l.log)
	if err != nil {
		return cannotListen(local, err)
	}
	l.invite.Secret = l.gate.invited.secret
	l.invite.Relay = relay
	return nil
}

// startRelay returns a channel that is closed once the relay's state is first known.
func (l *Listener) startRelay(running context.Context) <-chan struct{} {
	known := make(chan struct{})
	relay := l.invite.Relay
	if !relay.IsValid() {
		close(known)
		return known
	}
	l.services.Go(func() {
		keepRoom(running, l.socket, relay, l.gate.invited.secret, func(state RelayState) {
			l.mutex.Lock()
			before := l.reach.Relay
			l.reach.Relay = state
			l.mutex.Unlock()
			if state != before {
				l.log.Info("the relay's state changed", "relay", relay.String(), "state", state.String())
			}
			if before == NoRelay {
				close(known)
			}
		})
	})
	return known
}

// mapPort asks the router for a port, adds it to the invite, and keeps it while the listener runs.
func (l *Listener) mapPort(ctx, running context.Context) {
	mapping, err := portmap.Open(ctx, l.socket.local.Port())
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if err != nil {
		l.reach.DoubleNAT = errors.Is(err, portmap.ErrDoubleNAT)
		l.log.Info("no port was mapped", "reason", err)
		return
	}
	l.reach.Mapped = true
	l.invite.Add(invite.At(mapping.External))
	l.services.Go(func() {
		mapping.Keep(running, func(held bool) {
			l.mutex.Lock()
			defer l.mutex.Unlock()
			l.reach.Mapped = held
		})
	})
}

// Invite returns what the host gives to friends.
func (l *Listener) Invite() invite.Invite { return l.invite }

// Accept returns the next guest, if one is waiting. invited is false for one who came from the LAN list.
func (l *Listener) Accept() (guest link.Link, invited, ok bool) { return l.gate.next() }

// Reach says who can get through just now.
func (l *Listener) Reach() Reach {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.reach
}

// Advice is that of the present Reach.
func (l *Listener) Advice() string { return l.Reach().Advice() }

// Close closes every guest's link, and then gives up the relay's room, the router's port and the socket.
func (l *Listener) Close() {
	l.closing.Do(func() {
		links := l.gate.close()
		go func() {
			for _, guest := range links {
				<-guest.done
			}
			l.stopServices()
			l.services.Wait()
			l.socket.shutDown()
			close(l.done)
		}()
	})
}

// Wait blocks until the work of Close is done, which takes at most two seconds. A program calls it before it exits.
func (l *Listener) Wait() { <-l.done }
