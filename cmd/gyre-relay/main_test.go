package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"

	"gyre/internal/app/cli"
	"gyre/internal/online/relay"
	"gyre/internal/online/transport"
	"gyre/internal/testing/check"
)

func TestItServesARoomLogsItAndStopsCleanly(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	reader, writer := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, []string{"--listen", "127.0.0.1:0"}, writer, writer)
		_ = writer.Close()
	}()
	log := bufio.NewReader(reader)
	first, err := log.ReadString('\n')
	check.OK(t, err)
	_, address, _ := strings.Cut(first, "address=")
	rest := make(chan []byte)
	go func() {
		text, _ := io.ReadAll(log)
		rest <- text
	}()

	config := transport.Config{Listen: "localhost", Relay: address, RelayOnly: true}
	host, err := transport.Host(ctx, config)
	check.OK(t, err)
	defer host.Close()
	guest, err := transport.Dial(ctx, config, host.Invite())
	check.OK(t, err)
	defer guest.Close()

	stop()
	check.Equal(t, "the status", <-status, cli.Success)
	check.Says(t, errors.New(string(<-rest)), "a room opened", "a guest was introduced", `"the relay has stopped" rooms=1 guests=1`)
}

func TestItsDefaultsAreThoseThatTheTestsUse(t *testing.T) {
	cli.Run(cli.Program{}, nil, func(f *flags, _ string) error {
		limits, err := f.limits()
		check.OK(t, err)
		check.Equal(t, "the limits", limits, relay.DefaultLimits())
		return nil
	})
}

func TestBadFlagsAndATakenPortAreExplained(t *testing.T) {
	taken, err := net.ListenPacket("udp4", "127.0.0.1:0")
	check.OK(t, err)
	defer func() { _ = taken.Close() }()
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"--listen 127.0.0.1:0 --rooms 0", cli.WrongUsage, "--rooms is 0; it must be from 1"},
		{"--listen 127.0.0.1:0 --idle 1s", cli.WrongUsage, "at least 5s"},
		{"--listen 127.0.0.1:99999", cli.WrongUsage, "up to 65535"},
		{"--listen club.example", cli.WrongUsage, "in numbers"},
		{"--listen " + taken.LocalAddr().String(), cli.Failure, taken.LocalAddr().String()},
	} {
		var output strings.Builder
		check.Equal(t, "the status of "+c.args, run(t.Context(), strings.Fields(c.args), &output, &output), c.status)
		check.Says(t, errors.New(output.String()), c.says)
	}
}
