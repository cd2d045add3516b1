package network

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/netip"
	"net/rpc"
	"os"
	"syscall"
	"time"

	"gyre/internal/online/invite"
	"gyre/internal/online/link"
	"gyre/internal/online/relay"
	"gyre/internal/online/transport"
)

// An Agent is the process of one machine. A test calls its methods over its standard streams.
type Agent struct {
	listeners []*transport.Listener
	browser   *transport.Browser
	link      link.Link
	gateway   *gateway
}

// None stands for no argument or no result.
type None bool

// pipes joins two streams into a connection.
type pipes struct {
	io.Reader
	io.WriteCloser
}

func serveMachine() {
	mustBeIsolated()
	if err := rpc.Register(&Agent{}); err != nil {
		panic(err)
	}
	rpc.ServeConn(pipes{os.Stdin, os.Stdout})
}

func (*Agent) Run(script string, _ *None) error { return shell(script) }

// UseHosts covers /etc/hosts with a file, in the machine's own mount namespace.
func (*Agent) UseHosts(path string, _ *None) error {
	return syscall.Mount(path, "/etc/hosts", "", syscall.MS_BIND, "")
}

func (*Agent) Relay(address string, _ *None) error {
	server, err := relay.Listen(netip.MustParseAddrPort(address), relay.DefaultLimits(), slog.New(slog.DiscardHandler))
	if err == nil {
		go func() { panic(server.Serve(context.Background())) }()
	}
	return err
}

// Settings are the fields of transport.Config that can be sent to an agent, and what a guest pastes.
type Settings struct{ Listen, Advertise, Relay, Name, Invite string }

// A Room is what a host is shown.
type Room struct {
	Invite, Advice string
	Reach          transport.Reach
}

// Host opens a room that answers each message with how its sender came in.
func (a *Agent) Host(s Settings, room *Room) error {
	listener, err := transport.Host(context.Background(), transport.Config{Listen: s.Listen, Advertise: s.Advertise, Relay: s.Relay, Name: s.Name})
	if err != nil {
		return err
	}
	a.listeners = append(a.listeners, listener)
	*room = Room{listener.Invite().String(), listener.Advice(), listener.Reach()}
	go func() {
		answers := map[link.Link]string{}
		for range time.Tick(10 * time.Millisecond) {
			if guest, invited, ok := listener.Accept(); ok {
				answers[guest] = map[bool]string{true: "invited", false: "knocking"}[invited]
			}
			for guest, answer := range answers {
				if _, ok := guest.Receive(); ok {
					guest.Send([]byte(answer))
				}
				if datagram, ok := guest.ReceiveDatagram(); ok {
					guest.SendDatagram(datagram)
				}
			}
		}
	}()
	return nil
}

func (a *Agent) CloseRooms(None, *None) error {
	for _, listener := range a.listeners {
		listener.Close()
		listener.Wait()
	}
	return nil
}

func (a *Agent) Browse(s Settings, _ *None) (err error) {
	a.browser, err = transport.Browse(transport.Config{Listen: s.Listen})
	return err
}

// Games returns the invites in the LAN list, by name.
func (a *Agent) Games(_ None, games *map[string]string) error {
	for _, game := range a.browser.Games() {
		(*games)[game.Name] = game.Invite.String()
	}
	return nil
}

func (a *Agent) Dial(s Settings, _ *None) error {
	to, err := invite.Parse(s.Invite)
	if err == nil {
		a.link, err = transport.Dial(context.Background(), transport.Config{Listen: s.Listen}, to)
	}
	return err
}

// Talk has a message and a datagram answered, and returns the host's answer and the path.
func (a *Agent) Talk(_ None, result *string) error {
	a.link.Send([]byte("hello"))
	var answer, echo []byte
	for end := time.Now().Add(patience); answer == nil || echo == nil; time.Sleep(20 * time.Millisecond) {
		if a.link.Err() != nil {
			return a.link.Err()
		}
		if time.Now().After(end) {
			return errors.New("the host did not answer")
		}
		a.link.SendDatagram(make([]byte, link.MaxDatagram))
		if message, ok := a.link.Receive(); ok {
			answer = message
		}
		if datagram, ok := a.link.ReceiveDatagram(); ok {
			echo = datagram
		}
	}
	*result = string(answer) + map[bool]string{true: ", relayed", false: ", direct"}[transport.IsRelayed(a.link)]
	return nil
}
