// Package lobby is the screens of online play outside a match: the one that hosts or joins, and the room.
package lobby

import (
	"fmt"
	"log/slog"
	"strings"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/input"
	"gyre/internal/online/invite"
	"gyre/internal/online/protocol"
	"gyre/internal/online/room"
	"gyre/internal/online/transport"
	"gyre/internal/player/save"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/lineup"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Memory is what the lobby remembers from one room to the next.
type Memory struct {
	picks [3]lineup.Pick
	terms *protocol.Terms // the last that the player set as a host
}

// Needs is what the lobby uses of the rest of the game.
type Needs struct {
	UI       *ui.UI
	Log      *slog.Logger
	Viewport *shell.Viewport
	Profile  *shell.Profile
	Online   *shell.Online
	Seeds    *shell.Seeds
	Memory   *Memory
}

// Online hosts a room or joins one. The game first touches the network when this screen opens.
type Online struct {
	Needs
	browser *transport.Browser // nil while a room is on top, or if the network cannot be searched
	failure string             // why the last stay ended, or could not begin
	typed   string             // the invite that was last typed, so that a slip in it can be mended
	hosting bool
}

// Init implements engine.GameState.
func (o *Online) Init() error {
	o.browse()
	return nil
}

func (o *Online) browse() {
	var err error
	if o.browser, err = transport.Browse(o.Online.Network()); err != nil {
		o.Log.Warn("games nearby cannot be listed", "cause", err)
	}
}

func (o *Online) stopBrowsing() {
	if o.browser != nil {
		o.browser.Close()
		o.browser = nil
	}
}

// Cleanup implements engine.GameState.
func (o *Online) Cleanup() {
	o.stopBrowsing()
	o.Online.Leave()
}

// Resume implements engine.Resumer, for when the room has been left or lost.
func (o *Online) Resume(engine.Payload) {
	o.endStay()
	o.browse()
}

func (o *Online) endStay() {
	if err := o.Online.Party.Err(); err != nil {
		o.failure = err.Error()
		o.Log.Info("online", "failure", o.failure)
	}
	o.Online.Leave()
}

// Update implements engine.GameState.
func (o *Online) Update(tick engine.Tick) engine.Transition {
	o.Viewport.ShowHall(tick)
	o.UI.Appear()
	p := o.Online.Party
	switch {
	case p == nil && o.failure != "":
		o.showFailure()
	case p == nil:
		return o.showChoices()
	case p.Err() != nil:
		o.endStay()
		o.UI.Refresh()
	case p.Client != nil && p.Client.State == room.Present:
		o.stopBrowsing()
		return engine.Push(engine.Room, nil)
	default:
		o.showProgress()
	}
	return engine.Stay()
}

// notice shows a card with a title, a text and one button, and reports whether the player has dismissed it.
func (o *Online) notice(stripe ui.Colour, title, text, button string) bool {
	const width = 720
	u := o.UI
	textHeight := u.Height(ui.Body(), text, width-2*layout.Gutter)
	card := u.Page().Centred(width, 2*layout.Margin+layout.Height(layout.Space, ui.ButtonHeight, textHeight, ui.ButtonHeight))
	u.Card(card, stripe)
	rows := card.Inset(layout.Gutter, layout.Margin).Stack(layout.Space)
	u.Text(rows.Next(ui.ButtonHeight), ui.Heading(), ui.White, ui.Left, title)
	u.Paragraph(rows.Next(textHeight), ui.Body(), ui.White, text)
	u.MenuStrip(button)
	return u.Button(rows.Rest().End(widgets.ButtonWidth), button, true) || u.Back()
}

func (o *Online) showFailure() {
	if o.notice(ui.Danger, "Not connected", o.failure, "Go on") {
		o.failure = ""
		o.UI.Refresh()
	}
}

func (o *Online) showProgress() {
	title, text := "Joining", "Trying each way to reach the host. That can take a few seconds."
	c := o.Online.Party.Client
	if o.hosting {
		title, text = "Opening a room", "Finding out how friends can reach you."
	} else if c != nil && c.State == room.Knocking {
		text = "The host is being asked to let you in."
	}
	if o.notice(ui.Highlight, title, text, "Cancel") {
		o.Online.Leave()
		o.UI.Refresh()
	}
}

func (o *Online) showChoices() engine.Transition {
	const width, height = 1056, 504
	u := o.UI
	rows := widgets.Titled(u, "Online", width, height).Stack(u.Size(layout.Space, layout.Gap))
	foot := rows.Last(u.ButtonHeight()).Line(layout.Space)
	widgets.ScrollCard(u, rows.Rest().Cell(0, 2, widgets.Apart(u)), ui.Highlight, o.showHosting)
	widgets.ScrollCard(u, rows.Rest().Cell(1, 2, widgets.Apart(u)), widgets.PlayerColour(0), o.showJoining)
	back := foot.Next(widgets.FootButtonWidth(u))
	note := fmt.Sprintf("Others will see you as %s. Profiles changes that name.", o.Profile.File.Name)
	widgets.Remark(u, foot.Rest().Inset(layout.Gap, 0), ui.Small(), ui.White, ui.Right, note)
	if widgets.Close(u, back, "Back") {
		return engine.Pop(nil)
	}
	return engine.Stay()
}

func (o *Online) showHosting(card *ui.Stack) {
	u := o.UI
	card.Text(ui.Strong(), ui.White, "Host")
	card.Lines(2, widgets.Prose(u), ui.Muted, "Open a room for up to eight, and send its invite to your friends. Nobody needs an account.")
	if card.Button("Host a room", true) {
		terms := protocol.Terms{Stadium: o.Profile.Library.Stages[0].ID, Target: session.DefaultTarget, WinnerStays: true}
		if o.Memory.terms != nil {
			terms = *o.Memory.terms
		}
		o.hosting = true
		o.Online.Host(terms)
		u.Refresh()
	}
	card.Skip(widgets.Apart(u))
	card.Caption("If your club runs a relay")
	if text, entered := u.Field(card.Row(), "Relay", o.Profile.File.Online.Relay); entered {
		address := strings.TrimSpace(text)
		if err := transport.CheckRelay(address); err != nil {
			u.Warn(err.Error())
		} else {
			o.Profile.Change(func(p *save.Profile) { p.Online.Relay = address })
		}
	}
	card.Note("Type its address, or leave this empty. A relay lets in friends whose routers allow no direct way. It cannot read your matches, and guests need not type it.")
}

func (o *Online) showJoining(card *ui.Stack) {
	u := o.UI
	card.Text(ui.Strong(), ui.White, "Join")
	card.Lines(2, widgets.Prose(u), ui.Muted, "Copy the message that has your friend's invite in it, and paste it here.")
	if card.Button("Paste an invite", false) || u.Asked(input.Paste) {
		o.joinByText(u.Clipboard.GetClipboard())
	}
	if text, entered := u.Field(card.Row(), "Or type it", o.typed); entered {
		o.typed = strings.TrimSpace(text)
		if o.typed != "" {
			o.joinByText(o.typed)
		}
	}
	card.Skip(widgets.Apart(u))
	card.Caption("Rooms on this network")
	var games []transport.Game
	if o.browser != nil {
		games = o.browser.Games()
	}
	if len(games) == 0 {
		card.Note("None yet. A room that is hosted on the same network appears here by itself.")
		return
	}
	for _, game := range games {
		if u.Button(card.Row(), game.Name, false) {
			o.join(game.Invite)
		}
	}
}

func (o *Online) joinByText(text string) {
	if to, err := invite.Parse(text); err != nil {
		o.failure = err.Error()
		o.UI.Refresh()
	} else {
		o.join(to)
	}
}

func (o *Online) join(to invite.Invite) {
	o.hosting = false
	o.Online.Join(to)
	o.UI.Refresh()
}

// Draw implements engine.GameState.
func (o *Online) Draw(f *drawlist.Frame) { o.Viewport.Draw(f) }
