// Package transport carries links between players over QUIC, by whichever path works: the LAN, IPv6, a mapped port,
// a punched hole or a relay. Each host or guest has one UDP socket, which serves every path.
//
// The texts of the errors from Host, Dial and Browse are whole sentences for the player.
package transport

import (
	"log/slog"
	"net/netip"

	"gyre/internal/online/invite"
	"gyre/internal/online/lan"
	"gyre/internal/online/packet"
)

// Config says how to use the network. The zero Config uses every network that the computer is on, and no relay.
type Config struct {
	// Listen is the only local address to use. If it is set there is no discovery and no port mapping.
	// If it is a loopback address, only loopback is contacted and no name is looked up.
	Listen string
	// Advertise is an address or a name to put in a host's invite, for a port that was forwarded by hand.
	Advertise string
	// Relay is the address or name of a host's relay. A guest uses the one in the invite.
	Relay string
	// RelayOnly uses no direct path, and leaves a host's addresses out of the invite.
	RelayOnly bool
	// Name is what the LAN list calls a host's room.
	Name string
	// Log may be nil. No secret is written to it.
	Log *slog.Logger
}

func (c Config) logger() *slog.Logger {
	if c.Log == nil {
		return slog.New(slog.DiscardHandler)
	}
	return c.Log
}

// local returns the address to listen at, which is the unspecified one if the config gives none.
func (c Config) local() (netip.AddrPort, error) {
	if c.Listen == "" {
		return netip.AddrPortFrom(netip.IPv6Unspecified(), 0), nil
	}
	endpoint, err := invite.ParseEndpoint(c.Listen, 0)
	if err != nil {
		return netip.AddrPort{}, fail(ErrConfig, "The address to listen at is wrong: %v.", err)
	}
	if endpoint.Name != "" {
		return netip.AddrPort{}, fail(ErrConfig, "The address to listen at must be in numbers, like 192.168.1.7:4000, but it is %q.", c.Listen)
	}
	return netip.AddrPortFrom(endpoint.Addr, endpoint.Port), nil
}

// remote parses the address of another computer. An empty text gives the zero endpoint.
func remote(what, text string, defaultPort uint16) (invite.Endpoint, error) {
	if text == "" {
		return invite.Endpoint{}, nil
	}
	endpoint, err := invite.ParseEndpoint(text, defaultPort)
	if err != nil {
		return invite.Endpoint{}, fail(ErrConfig, "The %s is wrong: %v.", what, err)
	}
	if !endpoint.IsValid() {
		return invite.Endpoint{}, fail(ErrConfig, "The %s must name one port of one computer, but it is %q.", what, text)
	}
	return endpoint, nil
}

// CheckRelay returns an error for the player if a text is not empty and cannot be a relay's address. It sends nothing.
func CheckRelay(text string) error {
	_, err := Config{Relay: text}.relay()
	return err
}

func (c Config) relay() (invite.Endpoint, error) {
	return remote("relay's address", c.Relay, packet.RelayPort)
}

// Browser lists the games on the same network.
type Browser = lan.Browser

// Game is one entry of a Browser's list.
type Game = lan.Game

// Browse starts looking for games on the same network. If the config has Listen set, it sends and finds nothing.
func Browse(config Config) (*Browser, error) {
	if config.Listen != "" {
		return &Browser{}, nil
	}
	browser, err := lan.Browse()
	if err != nil {
		return nil, fail(ErrNoNetwork, "Gyre could not look for games on this network (%v). You can still join with an invite.", err)
	}
	return browser, nil
}
