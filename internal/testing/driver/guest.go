package driver

import (
	"cmp"
	"crypto/rand"
	"log/slog"
	"time"

	"gyre/assets"
	"gyre/engine"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
	"gyre/internal/online/invite"
	"gyre/internal/online/party"
	"gyre/internal/online/room"
	"gyre/internal/online/transport"
	"gyre/internal/sim/ai"
	"gyre/internal/sim/match"
)

// loopback is the only address that a script may use. With it, nothing searches or reaches the real network.
const loopback = "127.0.0.1:0"

// A Guest is a computer player in the game's room, which runs with the game's frames.
type Guest struct {
	*party.Party
	catalogue *parts.Catalogue
}

// HostRoom goes from Home to a room of the player's own.
func (d *Driver) HostRoom() {
	d.Click("Online", "Host a room")
	d.UntilReally("the room", d.On(engine.Room))
	d.Frame()
}

// UntilReally is like Until, for a condition that waits on the network, which runs on the real clock.
func (d *Driver) UntilReally(what string, holds func() bool) {
	d.Until(what, func() bool {
		time.Sleep(2 * time.Millisecond)
		return holds()
	})
}

// Invite brings a guest into the room that is on show, by its invite.
func (d *Driver) Invite(name string) *Guest {
	d.Click("Invite and chat", "Copy the invite")
	to, inviteErr := invite.Parse(d.UI.Clipboard.GetClipboard())
	catalogue, catalogueErr := parts.Load(assets.FS())
	d.Err = cmp.Or(d.Err, inviteErr, catalogueErr)
	config := room.Config{
		Name: name, Secret: rand.Text(), Catalogue: catalogue, Log: slog.New(slog.DiscardHandler),
		Player: func(g *room.Game) match.Player { return ai.NewComputer(1, g.Seat, ai.Standard()) },
	}
	g := &Guest{party.Join(config, transport.Config{Listen: loopback}, to), catalogue}
	d.guests = append(d.guests, g)
	d.UntilReally("the guest", func() bool { return g.Client != nil && g.Client.State == room.Present })
	return g
}

// Ready offers stock tops, from a place in the catalogue on.
func (g *Guest) Ready(first int) error {
	var names []string
	var files [][]byte
	for _, top := range g.catalogue.Tops[first:][:g.Client.Roster.Terms.DeckSize()] {
		file, err := blueprint.Copy(top).Pack(nil)
		if err != nil {
			return err
		}
		names = append(names, top.Name)
		files = append(files, file)
	}
	g.Client.Choose(names, false)
	return g.Client.SetReady(files)
}

func (g *Guest) frame(elapsed time.Duration) {
	g.Update(elapsed)
	switch game := g.Game(); {
	case game == nil:
	case game.Stage == room.Ordering && game.Seat >= 0:
		game.SetOrder(match.Order{1, 2, 0})
	case game.Stage == room.Playing && game.Round.Decided():
		game.MoveOn()
	}
	time.Sleep(300 * time.Microsecond) // for the packets to cross, and to keep within what a link allows each second
}

// Close closes the game, and its guests.
func (d *Driver) Close() {
	for _, g := range d.guests {
		g.Close()
	}
	d.App.Close()
}
