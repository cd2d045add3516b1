package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/online/protocol"
	"gyre/internal/online/room"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/widgets"
)

// page is a tab of the room.
type page uint8

const (
	invitePage page = iota
	topsPage
	rulesPage
	bansPage
	tournamentPage
)

// Room is who is here, what they will play, and under which rules. A match opens over it when the two who are up
// are ready. The Online screen beneath it leaves the room when it closes.
type Room struct {
	Needs
	page     page
	watching bool
	deck     []loader.Entrant // as it is picked in this frame
	told     string           // the deck and the wish to watch, as the room last heard them
	shown    *room.Game       // the latest match that was opened
	inMatch  bool             // its screens are over this one
	picker
	bans lineup.BanGrid

	tournament string // the id of the latest whose bracket was opened
	bracketDue bool   // it is to be opened again

	question *question // over the room, if any
}

// question is one that the host or the player must answer before going on.
type question struct {
	route.Question
	answer func(yes bool) engine.Transition
}

func (r *Room) client() *room.Client { return r.Online.Party.Client }
func (r *Room) server() *room.Server { return r.Online.Party.Server }

// Init implements engine.GameState.
func (r *Room) Init() error {
	if r.server() == nil {
		r.page = topsPage
	}
	return nil
}

// Cleanup implements engine.GameState.
func (*Room) Cleanup() {}

// Resume implements engine.Resumer, for when a match's screens or the bracket have closed.
func (r *Room) Resume(result engine.Payload) {
	if r.inMatch {
		r.inMatch = false
		r.Online.Report(r.shown)
	}
	if result == (route.Rematch{}) {
		r.setReady()
	}
}

// Update implements engine.GameState.
func (r *Room) Update(tick engine.Tick) engine.Transition {
	c := r.client()
	r.Viewport.ShowHall(tick)
	if c.State == room.Gone {
		return engine.Pop(nil)
	}
	if g := c.Game; g != nil && g != r.shown && g.Stage != room.Preparing {
		r.shown = g
		r.question = nil
		r.bracketDue = g.Start.Tournament != ""
		if !g.Ended() {
			r.inMatch = true
			return engine.Push(widgets.Pick(g.Stage == room.Ordering, engine.Order, engine.Launch), route.OnlineMatch{})
		}
		r.Online.Report(g)
	}
	r.Profile.Sync()
	r.findDeck()
	r.offerDeck()
	r.UI.Appear()
	r.noteKnock()
	if r.question != nil {
		return r.showQuestion()
	}
	return cmp.Or(r.showRoom(), r.openBracket())
}

func (r *Room) ask(q route.Question, answer func(yes bool) engine.Transition) {
	r.question = &question{q, answer}
	r.UI.Refresh()
}

func (r *Room) showQuestion() engine.Transition {
	q := r.question
	answer := widgets.Ask(r.UI, q.Question)
	if answer == widgets.Undecided {
		return engine.Stay()
	}
	r.question = nil
	r.UI.Refresh()
	return q.answer(answer == widgets.Confirmed)
}

// noteKnock asks the host about someone who has come from the list of nearby rooms.
func (r *Room) noteKnock() {
	if r.server() == nil || r.question != nil {
		return
	}
	name, waiting := r.server().Knock()
	if !waiting {
		return
	}
	text := fmt.Sprintf("%s is on your network, and has no invite.", name)
	r.ask(route.Question{Title: "Let them in?", Text: text, Confirm: "Let them in", Dismiss: "Turn them away"}, func(yes bool) engine.Transition {
		if still, _ := r.server().Knock(); still == name { // they may have given up, and another be waiting
			r.server().Answer(yes)
		}
		return engine.Stay()
	})
}

func (r *Room) showRoom() engine.Transition {
	const widest, membersWidth = 1232, 440
	u := r.UI
	title := fmt.Sprintf("%s's room", r.client().Member(protocol.HostID).Name)
	rows := widgets.Titled(u, title, widest, widgets.PageHeight).Stack(u.Size(layout.Space, layout.Gap))
	foot := rows.Last(u.ButtonHeight())
	var tabs ui.Rect
	if u.Enlarged() { // they need the width of both cards
		tabs = rows.Next(ui.CompactHeight)
	}
	columns := rows.Rest().Line(widgets.Apart(u))
	members := columns.Next(u.Size(membersWidth, 0.36*foot.W))

	card := widgets.Card(u, columns.Rest(), widgets.PlayerColour(0))
	if !u.Enlarged() {
		tabs = card.Row()
		card.Skip(layout.Gap)
	}
	widgets.Tabs(u, tabs, &r.page, "Invite and chat", "Your tops", "Rules", "Bans", "Tournament")
	switch r.page {
	case invitePage:
		u.Scroll(card.Rest(), r.showInvite)
	case topsPage:
		u.Scroll(card.Rest(), r.showTops)
	case rulesPage:
		u.Scroll(card.Rest(), r.showRules)
	case bansPage:
		r.showBans(card)
	case tournamentPage:
		u.Scroll(card.Rest(), r.showTournament)
	}

	transition := r.showButtons(foot)
	r.showMembers(members)
	return transition
}

func (r *Room) showButtons(foot ui.Rect) engine.Transition {
	u := r.UI
	c := r.client()
	line := foot.Line(layout.Space)
	leave := line.Next(u.Size(widgets.ButtonWidth, 104))
	main := line.Last(u.Size(widgets.ButtonWidth+layout.Gutter, 144))
	widgets.Remark(u, line.Rest(), ui.Body(), ui.White, ui.Right, r.status())
	switch you := c.You(); {
	case r.underWay():
		r.bracketDue = u.Button(main, "The bracket", true) || r.bracketDue
	case you.Ready:
		if u.Button(main, widgets.Pick(r.signingUp(), "Take me off", "Not ready"), true) {
			r.told = "" // telling the room of the deck again unreadies the player
		}
	case u.Button(main, widgets.Pick(r.signingUp(), "Enter me", "Ready"), true):
		r.watching = false
		r.findDeck()
		r.setReady()
		r.offerDeck()
	}
	if !widgets.Close(u, leave, "Leave") {
		return engine.Stay()
	}
	if r.server() == nil || len(c.Roster.Members) == 1 {
		return engine.Pop(nil)
	}
	q := route.Question{Title: "Close the room?", Text: "You are its host, so everyone else leaves with you.", Confirm: "Close it", Dismiss: "Stay"}
	r.ask(q, func(yes bool) engine.Transition { return widgets.Pick(yes, engine.Pop(nil), engine.Stay()) })
	return engine.Stay()
}

// status says what the room is waiting for.
func (r *Room) status() string {
	c := r.client()
	up := slices.DeleteFunc(slices.Clone(c.Roster.Members), func(m protocol.Member) bool { return !m.Up })
	switch {
	case c.State == room.Reconnecting:
		return fmt.Sprintf("The connection is lost. Trying again for %.0f s.", c.RejoinTimeLeft().Seconds())
	case c.Game != nil && c.Game.Stage == room.Preparing:
		return "The match is about to begin."
	case r.signingUp():
		return fmt.Sprintf("%s tournament: %d entered so far.", c.Roster.Terms.Format.Title(), r.entered())
	case len(up) < 2:
		return "Waiting for two players."
	case c.Roster.Playing:
		return fmt.Sprintf("%s and %s are playing.", up[0].Name, up[1].Name)
	case !c.You().Up:
		return fmt.Sprintf("%s and %s are next. You will watch.", up[0].Name, up[1].Name)
	}
	rival := widgets.Pick(up[0].ID == c.Roster.You, up[1], up[0])
	if c.You().Ready {
		return fmt.Sprintf("Waiting for %s.", rival.Name)
	}
	return fmt.Sprintf("You are up against %s.", rival.Name)
}

func (r *Room) showMembers(area ui.Rect) {
	u := r.UI
	u.Card(area, ui.Highlight)
	inner := area.Inset(layout.Space, layout.Space)
	members := r.client().Roster.Members
	if u.Enlarged() {
		u.Scroll(inner, func(rows *ui.Stack) {
			for i := range members {
				r.addMember(rows, &members[i])
			}
		})
		return
	}
	for place := range protocol.MaxMembers {
		row := inner.Band(place, protocol.MaxMembers, 0)
		if place > 0 {
			widgets.Rule(u, row)
		}
		if place < len(members) {
			r.showMember(row.Inset(0, layout.Tight), &members[place])
		}
	}
}

// removable reports whether the player may put a member out of the room.
func (r *Room) removable(m *protocol.Member) bool {
	return r.server() != nil && m.ID != r.client().Roster.You
}

func (r *Room) showRemove(place ui.Rect, m *protocol.Member) {
	if !r.UI.Button(place, "Remove", false) {
		return
	}
	id := m.ID
	q := route.Question{Title: fmt.Sprintf("Remove %s?", m.Name), Text: "Their profile will be kept out of this room.", Confirm: "Remove", Dismiss: "Keep them"}
	r.ask(q, func(yes bool) engine.Transition {
		if yes {
			r.server().Remove(id)
		}
		return engine.Stay()
	})
}

// nameOf returns a member's name and its colour. The player's own is marked in words too.
func (r *Room) nameOf(m *protocol.Member) (string, ui.Colour) {
	if m.ID == r.client().Roster.You {
		return fmt.Sprintf("%s (you)", m.Name), widgets.PlayerColour(0)
	}
	return m.Name, ui.White
}

func connectionOf(m *protocol.Member) string {
	return widgets.Pick(m.ID == protocol.HostID, "Host", wording.Ping(m.Ping))
}

// addMember is showMember for the enlarged interface, whose narrow card takes a line for each part.
func (r *Room) addMember(rows *ui.Stack, m *protocol.Member) {
	u := r.UI
	name, own := r.nameOf(m)
	rows.Paragraph(ui.Label(), own, name)
	line := rows.Next(ui.LineHeight).Line(layout.Tight)
	if r.removable(m) {
		r.showRemove(line.Last(widgets.LabelWidth(u, "Remove")-layout.Gap), m)
	}
	word, colour := r.stateOf(m)
	u.Text(line.Next(u.Width(ui.Label(), word)), ui.Label(), colour, ui.Left, word)
	rows.Note(strings.TrimSuffix(connectionOf(m)+" · "+r.noteOn(m), " · "))
	widgets.Rule(u, rows.Next(1))
}

func (r *Room) showMember(row ui.Rect, m *protocol.Member) {
	const removeWidth, stateWidth = 104, 96
	u := r.UI
	line := row.Line(layout.Gap)
	if r.removable(m) {
		r.showRemove(line.Last(removeWidth).Middle(ui.CompactHeight), m)
	}
	state := line.Last(stateWidth)
	word, colour := r.stateOf(m)
	u.Text(state.Band(0, 2, 0), ui.Label(), colour, ui.Right, word)
	u.Text(state.Band(1, 2, 0), ui.Small(), ui.Muted, ui.Right, connectionOf(m))
	name, own := r.nameOf(m)
	u.Text(line.Rest().Band(0, 2, 0), ui.Strong(), own, ui.Left, name)
	u.Text(line.Rest().Band(1, 2, 0), ui.Small(), ui.Muted, ui.Left, r.noteOn(m))
}

func (r *Room) stateOf(m *protocol.Member) (string, ui.Colour) {
	switch {
	case m.Away:
		return "Dropped", ui.Danger
	case r.signingUp():
		return widgets.Pick(m.Ready, "Entered", "Not in"), widgets.Pick(m.Ready, ui.Highlight, ui.Muted)
	case m.Up && r.client().Roster.Playing:
		return "Playing", ui.Highlight
	case m.Ready:
		return "Ready", ui.Highlight
	case m.Watching || r.underWay() && !r.stillIn(m.ID):
		return "Watching", ui.Muted
	case m.Up:
		return "Up next", ui.White
	}
	return "In line", ui.Muted
}

// noteOn is a member's second line: what they have just said, or else their tops and their record.
func (r *Room) noteOn(m *protocol.Member) string {
	c := r.client()
	for _, line := range slices.Backward(c.Chat) {
		if line.Name == m.Name && line.Age < widgets.SaidFor {
			return fmt.Sprintf("“%s”", wording.Phrases()[line.Phrase])
		}
	}
	var notes []string
	if m.Wins > 0 {
		notes = append(notes, wording.Plural(m.Wins, "%d win", "%d wins"))
	}
	if record := wording.HeadToHead(r.Profile.File.Online.Against(string(m.Player))); record != "" {
		notes = append(notes, record)
	}
	if !m.Watching {
		notes = append(notes, m.Tops...)
	}
	return strings.Join(notes, " · ")
}

// Draw implements engine.GameState.
func (r *Room) Draw(f *drawlist.Frame) { r.Viewport.Draw(f) }
