package portmap

import (
	"context"
	"errors"
	"net/netip"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

// A pmpRouter speaks NAT-PMP.
type pmpRouter struct{ own, gateway netip.Addr }

// findPMP returns nil if the gateway does not speak NAT-PMP.
func findPMP(ctx context.Context, own, gateway netip.Addr) router {
	r := pmpRouter{own, gateway}
	if _, err := r.externalAddress(ctx); err != nil {
		return nil
	}
	return r
}

// call makes one request. The library takes no context, so a request that is abandoned runs out by itself.
func call[Reply any](ctx context.Context, r pmpRouter, request func(*natpmp.Client) (*Reply, error)) (*Reply, error) {
	type outcome struct {
		reply *Reply
		err   error
	}
	done := make(chan outcome, 1)
	go func() {
		reply, err := request(natpmp.NewClientWithLocalAndTimeout(r.gateway.AsSlice(), r.own.AsSlice(), patience))
		done <- outcome{reply, err}
	}()
	select {
	case got := <-done:
		return got.reply, got.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (r pmpRouter) externalAddress(ctx context.Context) (netip.Addr, error) {
	reply, err := call(ctx, r, (*natpmp.Client).GetExternalAddress)
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.AddrFrom4(reply.ExternalIPAddress), nil
}

func (r pmpRouter) forward(ctx context.Context, internal, external uint16) (uint16, time.Duration, error) {
	reply, err := r.setMapping(ctx, internal, external, lease)
	if err != nil {
		return 0, 0, err
	}
	if reply.MappedExternalPort == 0 {
		return 0, 0, errors.New("it gave port 0")
	}
	return reply.MappedExternalPort, time.Duration(reply.PortMappingLifetimeInSeconds) * time.Second, nil
}

// remove asks for no port and no time, which is how the protocol says it.
func (r pmpRouter) remove(ctx context.Context, internal, _ uint16) error {
	_, err := r.setMapping(ctx, internal, 0, 0)
	return err
}

func (r pmpRouter) setMapping(ctx context.Context, internal, external uint16, lifetime time.Duration) (*natpmp.AddPortMappingResult, error) {
	return call(ctx, r, func(client *natpmp.Client) (*natpmp.AddPortMappingResult, error) {
		return client.AddPortMappingWithDuration("udp", int(internal), int(external), lifetime)
	})
}
