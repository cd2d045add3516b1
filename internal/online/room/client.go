package room

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"reflect"
	"slices"
	"time"

	"gyre/internal/base/jobs"
	"gyre/internal/base/version"
	"gyre/internal/content/parts"
	"gyre/internal/online/link"
	"gyre/internal/online/protocol"
	"gyre/internal/player/tournament"
	"gyre/internal/sim/match"
)

// Config is who joins a room, and with what.
type Config struct {
	Name   string
	Secret string // a profile's own, which never leaves this machine. Its tokens are made from it
	Room   string // anything that names the room, so that a key is good for no other

	Catalogue *parts.Catalogue
	Pool      *jobs.Pool // builds the tops; if it is nil, they are built at once
	Random    io.Reader  // for secrets
	Log       *slog.Logger
	// Player returns what gives this member's commands in a match.
	Player func(*Game) match.Player
}

func token(purpose ...string) protocol.Token {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", purpose))
	return protocol.Token(hex.EncodeToString(sum[:16]))
}

// State is how a client stands with its room.
type State uint8

// The states.
const (
	Joining      State = iota
	Knocking           // the host is being asked
	Present            // Roster is valid from here on
	Reconnecting       // the link was lost; call Attach with a new one
	Gone               // see Client.Err
)

// Client is one member's side of a room.
type Client struct {
	Config
	State  State
	Roster protocol.Roster
	Game   *Game  // the latest match, or nil
	Chat   []Line // the latest, oldest first
	Err    error  // a Sentence, once it is Gone
	// Tournament is the roster's, or nil. It is replaced whenever that changes, and is never changed in place.
	Tournament *tournament.Tournament

	link   link.Link
	waited time.Duration // in the present state
	status protocol.Status
}

// Line is something that a member has said.
type Line struct {
	Name   string
	Phrase int
	Age    time.Duration
}

// NewClient says hello over a link.
func NewClient(config Config, l link.Link) *Client {
	c := &Client{Config: config}
	c.Attach(l)
	return c
}

// Attach says hello over a new link.
func (c *Client) Attach(l link.Link) {
	c.link = l
	hello := protocol.Hello{Simulation: version.Simulation, Name: c.Name, Player: token("player", c.Secret), Key: token("key", c.Secret, c.Room)}
	if c.Game != nil {
		hello.Following = c.Game.Start.Match
	}
	c.send(protocol.Message{Hello: &hello})
}

// NeedsLink reports whether the client is waiting for Attach.
func (c *Client) NeedsLink() bool { return c.State == Reconnecting && c.link == nil }

// RejoinTimeLeft is how much longer a client that is Reconnecting will try.
func (c *Client) RejoinTimeLeft() time.Duration { return max(0, RejoinTime-c.waited) }

// You returns this member's line of the roster.
func (c *Client) You() protocol.Member { return c.Member(c.Roster.You) }

// Member returns a line of the roster, or the zero value if nobody has that id.
func (c *Client) Member(id int) protocol.Member {
	for _, m := range c.Roster.Members {
		if m.ID == id {
			return m
		}
	}
	return protocol.Member{}
}

// Choose tells the room which tops the member is looking at, and whether they want a turn. It unreadies them.
func (c *Client) Choose(names []string, watching bool) {
	c.status = protocol.Status{Names: names, Watching: watching}
	c.sendStatus(nil)
}

// SetReady offers tops, as share files, for the next match. With none it unreadies the member.
func (c *Client) SetReady(tops [][]byte) error {
	if size := protocol.DeckBytes(tops); size > protocol.MaxDeckBytes {
		return Sentence(fmt.Sprintf("With their models your tops come to %.1f MB. Online, the limit is %d MB.", float64(size)/(1<<20), protocol.MaxDeckBytes>>20))
	}
	c.sendStatus(tops)
	return nil
}

func (c *Client) sendStatus(tops [][]byte) {
	status := c.status
	status.Revision = c.Roster.Revision
	status.Tops = tops
	if c.State == Present {
		c.send(protocol.Message{Status: &status})
	}
}

// SetRegistered makes an entrant ready for their next match of the tournament, or unready.
func (c *Client) SetRegistered(ready bool) {
	c.status.Registered = ready
	c.sendStatus(nil)
	c.status.Registered = false
}

// Withdraw drops the member out of the tournament.
func (c *Client) Withdraw() {
	if c.State == Present {
		c.send(protocol.Message{Withdraw: &struct{}{}})
	}
}

// Say sends one of the ready-made phrases.
func (c *Client) Say(phrase int) {
	if c.State == Present {
		c.send(protocol.Message{Say: &protocol.Say{Phrase: phrase}})
	}
}

// Link is the one in use, or nil.
func (c *Client) Link() link.Link { return c.link }

// Leave says goodbye.
func (c *Client) Leave() { c.end(ErrLeft) }

func (c *Client) end(err error) {
	if c.State == Gone {
		return
	}
	c.Log.Info("left the room", "cause", err)
	c.send(protocol.Message{Bye: &protocol.Bye{Reason: protocol.Left}})
	c.detach()
	c.enter(Gone)
	c.Err = err
	if c.Game != nil {
		c.Game.abandon(err)
	}
}

func (c *Client) detach() {
	if c.link != nil {
		c.link.Close()
		c.link = nil
	}
	if c.Game != nil {
		c.Game.disconnect()
	}
}

func (c *Client) enter(state State) {
	if state != c.State {
		c.State = state
		c.waited = 0
	}
}

func (c *Client) send(message protocol.Message) {
	if c.link != nil {
		c.link.Send(protocol.Encode(message))
	}
}

// Update reads what has arrived, and moves the match on by some real time.
func (c *Client) Update(elapsed time.Duration) {
	c.waited += elapsed
	for i := range c.Chat {
		c.Chat[i].Age += elapsed
	}
	c.read()
	switch {
	case c.State == Reconnecting && c.waited > RejoinTime:
		c.end(ErrLost)
	case c.State == Joining && c.waited > helloTime, c.State == Knocking && c.waited > knockTime+helloTime:
		c.end(ErrNoAnswer)
	}
	if c.Game != nil {
		c.Game.update(elapsed)
	}
}

func (c *Client) read() {
	const batch = 512 // so that no host can keep a frame from ending
	for range batch {
		if c.link == nil {
			return
		}
		ended := c.link.Err() // asked first, so that no last message is missed
		data, ok := c.link.Receive()
		if !ok {
			c.readPackets()
			c.checkLink(ended)
			return
		}
		message, err := protocol.Decode(data)
		if err == nil {
			err = c.handle(message)
		}
		if errors.Is(err, protocol.ErrVersion) {
			c.end(Refusal(protocol.OtherVersion))
		} else if err != nil {
			c.Log.Warn("a message from the host", "error", err)
			c.end(ErrHostMalformed)
		}
	}
}

func (c *Client) readPackets() {
	const batch = 256
	for range batch {
		packet, ok := c.link.ReceiveDatagram()
		if !ok {
			return
		}
		if c.Game != nil {
			c.Game.receivePacket(packet)
		}
	}
}

func (c *Client) checkLink(err error) {
	switch {
	case err == nil:
	case fatal(err) != nil:
		c.end(fatal(err))
	case c.State < Present:
		c.end(ErrNoAnswer)
	default:
		c.Log.Info("reconnecting", "cause", err)
		c.detach()
		c.enter(Reconnecting)
	}
}

func (c *Client) handle(message protocol.Message) error {
	switch {
	case message.Bye != nil:
		c.end(Refusal(message.Bye.Reason))
	case message.Asking != nil && c.State == Reconnecting: // our place has been given up
		c.end(ErrLost)
	case message.Asking != nil && c.State == Joining:
		c.enter(Knocking)
	case message.Roster != nil:
		c.takeRoster(*message.Roster)
	case c.State != Present:
		return errors.New("the first message is not a roster")
	case message.Say != nil:
		const kept = 6
		c.Chat = append(c.Chat, Line{Name: c.Member(message.Say.Member).Name, Phrase: message.Say.Phrase})
		c.Chat = slices.Delete(c.Chat, 0, max(0, len(c.Chat)-kept))
	case message.Start != nil:
		c.takeStart(*message.Start)
	case message.Entry != nil && c.Game != nil:
		return c.Game.apply(*message.Entry)
	default:
		return errors.New("the message is not one that a host sends")
	}
	return nil
}

func (c *Client) takeRoster(roster protocol.Roster) {
	arrived := c.State != Present
	if c.Game != nil && roster.You != c.Roster.You { // we were away too long, and have been let in afresh
		c.Game.abandon(ErrLost)
		c.Game = nil
	}
	if !reflect.DeepEqual(roster.Tournament, c.Roster.Tournament) {
		c.Tournament = roster.Event()
	}
	c.Roster = roster
	c.enter(Present)
	if arrived {
		c.sendStatus(nil)
	}
}

func (c *Client) takeStart(start protocol.Start) {
	if c.Game == nil || c.Game.Start.Match != start.Match {
		if c.Game != nil {
			c.Game.abandon(Sentence("The next match has begun."))
		}
		c.Game = newGame(c, start)
	}
	c.Game.connect(start.Entries)
}
