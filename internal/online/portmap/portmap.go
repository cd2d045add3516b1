// Package portmap asks the home router to forward a UDP port, by NAT-PMP or UPnP. It believes only the default gateway.
package portmap

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"time"

	"github.com/jackpal/gateway"

	"gyre/internal/online/lan"
)

const (
	// lease is how long a mapping outlives a game that crashed.
	lease = 20 * time.Minute
	// patience is how long a router gets to be found, and then to answer a request.
	patience = 2 * time.Second
	// minRenewal stops a router that grants tiny leases from being asked without pause.
	minRenewal = time.Second
	retryEvery = 15 * time.Second
)

// The reasons for which Open fails, besides a router's refusal.
var (
	ErrNoRouter  = errors.New("no router answered NAT-PMP or UPnP")
	ErrDoubleNAT = errors.New("the router has no public address, so it is behind another")
)

// A router speaks one of the two protocols.
type router interface {
	// forward asks for an external port, and returns the one that it got, and for how long.
	forward(ctx context.Context, internal, external uint16) (granted uint16, lifetime time.Duration, err error)
	remove(ctx context.Context, internal, external uint16) error
	externalAddress(ctx context.Context) (netip.Addr, error)
}

// A Mapping is a port that the router forwards to this computer.
type Mapping struct {
	External netip.AddrPort

	router   router
	internal uint16
	lifetime time.Duration
}

// Open maps a local port. It takes two seconds if no router answers. The caller must then run Keep.
func Open(ctx context.Context, port uint16) (*Mapping, error) {
	own, next, ok := defaultRoute()
	if !ok {
		return nil, ErrNoRouter
	}
	searching, stop := context.WithTimeout(ctx, patience)
	defer stop()
	// Both searches run at once, but only one router is asked for a port, so that no spare mapping is left behind.
	searches := [...]func(context.Context, netip.Addr, netip.Addr) router{findPMP, findUPnP}
	found := make(chan router, len(searches))
	for _, search := range searches {
		go func() { found <- search(searching, own, next) }()
	}
	err := ErrNoRouter
	for range searches {
		r := <-found
		if r == nil {
			continue
		}
		var mapping *Mapping
		mapping, err = open(ctx, r, port)
		if err == nil || errors.Is(err, ErrDoubleNAT) {
			return mapping, err
		}
	}
	return nil, err
}

// defaultRoute returns the gateway, and this computer's address on the network that it shares with it.
func defaultRoute() (own, next netip.Addr, ok bool) {
	ip, err := gateway.DiscoverGateway()
	if err != nil {
		return own, next, false
	}
	next, _ = netip.AddrFromSlice(ip.To4()) // the zero address is on no network
	for _, network := range lan.Networks() {
		if network.Contains(next) {
			return network.Addr(), next, true
		}
	}
	return own, next, false
}

func open(ctx context.Context, r router, port uint16) (*Mapping, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	address, err := r.externalAddress(ctx)
	if err != nil {
		return nil, fmt.Errorf("the router did not give its address: %w", err)
	}
	if !lan.IsPublic(address) {
		return nil, ErrDoubleNAT
	}
	granted, lifetime, err := r.forward(ctx, port, port)
	if err != nil { // another computer in the house may have that port
		granted, lifetime, err = r.forward(ctx, port, uint16(30000+rand.IntN(30000)))
	}
	if err != nil {
		return nil, fmt.Errorf("the router refused a port: %w", err)
	}
	return &Mapping{netip.AddrPortFrom(address, granted), r, port, lifetime}, nil
}

// Keep renews the mapping until the context ends, and then removes it.
// After each renewal it reports whether the same port is still held.
func (m *Mapping) Keep(ctx context.Context, report func(held bool)) {
	wait := m.lifetime / 2
	for {
		select {
		case <-ctx.Done():
			last, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience/4)
			defer cancel()
			_ = m.router.remove(last, m.internal, m.External.Port()) // if this fails, the lease runs out
			return
		case <-time.After(min(max(wait, minRenewal), lease/2)):
		}
		asking, cancel := context.WithTimeout(ctx, patience)
		granted, lifetime, err := m.router.forward(asking, m.internal, m.External.Port())
		cancel()
		report(err == nil && granted == m.External.Port())
		wait = lifetime / 2
		if err != nil {
			wait = retryEvery
		}
	}
}
