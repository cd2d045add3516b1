// Command gyre-relay introduces Gyre's players to each other, and forwards their packets when it must.
package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"os"
	"os/signal"
	"syscall"
	"time"

	"gyre/internal/app/cli"
	"gyre/internal/online/invite"
	"gyre/internal/online/packet"
	"gyre/internal/online/relay"
)

type flags struct {
	cli.Common
	Listen          string        `default:":27400" placeholder:"ADDR" help:"The address and UDP port to listen at (default: ${default})."`
	Rooms           int           `default:"250" placeholder:"N" help:"The most rooms at once (default: ${default})."`
	RoomsPerAddress int           `default:"16" placeholder:"N" help:"The most rooms for one address (default: ${default})."`
	GuestsPerRoom   int           `default:"24" placeholder:"N" help:"The most guests in a room, with those who just left (default: ${default})."`
	GuestRate       int           `default:"250" placeholder:"N" help:"The most kB a second for one guest, each way (default: ${default})."`
	TotalRate       int           `default:"25000" placeholder:"N" help:"The most kB a second in all (default: ${default})."`
	Idle            time.Duration `default:"15s" placeholder:"TIME" help:"How long a silent room or guest is kept (default: ${default})."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	const about = "Introduces Gyre's players to each other, and forwards their packets when it must. It cannot read them."
	program := cli.Program{Name: "gyre-relay", About: about, Stdout: stdout, Stderr: stderr}
	return cli.Run(program, args, func(f *flags, _ string) error {
		limits, err := f.limits()
		if err != nil {
			return cli.Usage(err)
		}
		local, err := invite.ParseEndpoint(f.Listen, packet.RelayPort)
		if err != nil {
			return cli.Usage(fmt.Errorf("--listen: %w", err))
		}
		if local.Name != "" {
			return cli.Usage(fmt.Errorf("--listen is %q; it must be in numbers, like 192.0.2.7:27400", f.Listen))
		}
		server, err := relay.Listen(netip.AddrPortFrom(local.Addr, local.Port), limits, slog.New(slog.NewTextHandler(stdout, nil)))
		if err != nil {
			return err
		}
		return server.Serve(ctx)
	})
}

func (f *flags) limits() (relay.Limits, error) {
	const (
		kilobyte = 1000
		minIdle  = 5 * time.Second // a host renews its room every two seconds, and a renewal may be lost
	)
	for _, number := range []struct {
		flag               string
		value, least, most int
	}{
		{"rooms", f.Rooms, 1, 100_000},
		{"rooms-per-address", f.RoomsPerAddress, 1, 100_000},
		{"guests-per-room", f.GuestsPerRoom, 1, 1000},
		{"guest-rate", f.GuestRate, 50, 50_000},
		{"total-rate", f.TotalRate, 50, 2_000_000},
	} {
		if number.value < number.least || number.value > number.most {
			return relay.Limits{}, fmt.Errorf("--%s is %d; it must be from %d to %d", number.flag, number.value, number.least, number.most)
		}
	}
	if f.Idle < minIdle {
		return relay.Limits{}, fmt.Errorf("--idle is %v; it must be at least %v", f.Idle, minIdle)
	}
	return relay.Limits{
		Rooms: f.Rooms, RoomsPerAddress: f.RoomsPerAddress, GuestsPerRoom: f.GuestsPerRoom,
		GuestRate: f.GuestRate * kilobyte, TotalRate: f.TotalRate * kilobyte, Idle: f.Idle,
	}, nil
}
