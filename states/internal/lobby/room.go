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
	rows := widgets.Titled(u, title, min(u.Screen.W-2*layout.Margin, widest), widgets.PageHeight).Stack(layout.Space)
	foot := rows.Last(ui.ButtonHeight)
	columns := rows.Rest().Line(layout.Margin)
	members := columns.Next(membersWidth)

	card := widgets.Card(u, columns.Rest(), widgets.PlayerColour(0))
	widgets.Tabs(u, card.Row(), &r.page, "Invite and chat", "Your tops", "Rules", "Bans", "Tournament")
	card.Skip(layout.Gap)
	switch r.page {
	case invitePage:
		r.showInvite(card)
	case topsPage:
		r.showTops(card)
	case rulesPage:
		r.showRules(card)
	case bansPage:
		r.showBans(card)
	case tournamentPage:
		r.showTournament(card)
	}
	transition := r.showButtons(foot)
	r.showMembers(members)
	return transition
}

func (r *Room) showButtons(foot ui.Rect) engine.Transition {
	u := r.UI
	c := r.client()
	line := foot.Line(layout.Space)
	leave := line.Next(widgets.ButtonWidth)
	main := line.Last(widgets.ButtonWidth + layout.Gutter)
	u.Text(line.Rest(), ui.Body(), ui.White, ui.Right, r.status())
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

func (r *Room) showMember(row ui.Rect, m *protocol.Member) {
	const removeWidth, stateWidth = 104, 96
	u := r.UI
	c := r.client()
	you := m.ID == c.Roster.You
	line := row.Line(layout.Gap)
	if r.server() != nil && !you && u.Button(line.Last(removeWidth).Middle(ui.CompactHeight), "Remove", false) {
		id := m.ID
		q := route.Question{Title: fmt.Sprintf("Remove %s?", m.Name), Text: "Their profile will be kept out of this room.", Confirm: "Remove", Dismiss: "Keep them"}
		r.ask(q, func(yes bool) engine.Transition {
			if yes {
				r.server().Remove(id)
			}
			return engine.Stay()
		})
	}
	state := line.Last(stateWidth)
	word, colour := r.stateOf(m)
	u.Text(state.Band(0, 2, 0), ui.Label(), colour, ui.Right, word)
	u.Text(state.Band(1, 2, 0), ui.Small(), ui.Muted, ui.Right, widgets.Pick(m.ID == protocol.HostID, "Host", wording.Ping(m.Ping)))
	u.Text(line.Rest().Band(0, 2, 0), ui.Strong(), widgets.Pick(you, widgets.PlayerColour(0), ui.White), ui.Left, m.Name)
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
