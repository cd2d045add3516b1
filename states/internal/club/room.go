package club

import (
	"fmt"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/online/room"
	"gyre/internal/player/bracket"
	"gyre/internal/player/tournament"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// remote shows the tournament of the player's room. It gives way to the room's screen, beneath it, whenever that has
// something to do.
type remote struct {
	shell.Plain
	board
	client *room.Client
	server *room.Server // nil for a guest
	game   *room.Game   // the last that the room's screen has dealt with
}

// NewRoomBracket returns the screen that shows the tournament of the room that the player is in.
func NewRoomBracket(needs Needs, online *shell.Online) engine.GameState {
	r := &remote{board: board{Needs: needs}, client: online.Party.Client, server: online.Party.Server}
	r.organiser = r
	if g := r.client.Game; g != nil && g.Stage != room.Preparing {
		r.game = g
	}
	return r
}

func (r *remote) mayAmend() bool                             { return r.server != nil }
func (r *remote) amend(amendment tournament.Amendment) error { return r.server.Amend(amendment) }
func (*remote) matchActions(*bracket.Match) []action         { return nil }

func (r *remote) detail(side int) string {
	entrant := r.called.Entrants[side]
	state := "Not ready yet"
	if r.client.Roster.Playing {
		state = "Playing"
	} else if r.client.Member(r.client.Roster.Tournament.Entrants[entrant].Member).Ready {
		state = "Ready"
	}
	return fmt.Sprintf("%s · %s", state, r.event.Entrants[entrant].Deck())
}

// entrantActions lets a guest drop out. The host can drop anyone.
func (r *remote) entrantActions(entrant int) []action {
	if r.server != nil || entrant != r.client.Roster.Tournament.Seed(r.client.Roster.You) || !r.bracket.StillIn(entrant) {
		return nil
	}
	q := route.Question{Title: "Drop out?", Text: "You stay in the room and watch. Only the host can bring you back.", Confirm: "Drop out", Dismiss: "Cancel"}
	return []action{staying("Drop out", func() { r.ask(q, staying("", r.client.Withdraw).do) })}
}

// wanted reports whether the room's screen has something to do.
func (r *remote) wanted() bool {
	c := r.client
	knocking := false
	if r.server != nil {
		_, knocking = r.server.Knock()
	}
	return knocking || c.State == room.Gone || c.Tournament == nil || c.Game != nil && c.Game != r.game && c.Game.Stage != room.Preparing
}

func (r *remote) Update(tick engine.Tick) engine.Transition {
	if r.wanted() {
		return engine.Pop(nil)
	}
	if r.event != r.client.Tournament {
		r.show(r.client.Tournament, r.client.Roster.Tournament.Next)
		r.open(nil) // a dialog would be about the bracket as it was
	}
	return r.update(tick, false, r.showFooter)
}

func (r *remote) showFooter(area ui.Rect) engine.Transition {
	u := r.UI
	c := r.client
	line := area.Line(layout.Gap)
	back := widgets.Close(u, line.Next(u.Size(mainWidth+layout.Margin, backWidth)), "The room")
	r.showExports(&line)
	you := c.You()
	up := you.Up && !c.Roster.Playing
	var main ui.Rect
	if up {
		main = line.Last(u.Size(widgets.ButtonWidth, backWidth))
	}
	if r.mayAmend() && r.called != nil && u.Button(line.Last(scoreWidth).Middle(ui.RowHeight), "Type a result", false) {
		r.openScore(r.called)
	}
	if up && u.Button(main, widgets.Pick(you.Ready, "Not ready", "Ready"), true) {
		c.SetRegistered(!you.Ready)
	}
	widgets.Remark(u, line.Rest().Inset(layout.Gap, 0), ui.Body(), ui.White, ui.Right, r.status(up))
	return widgets.Pick(back, engine.Pop(nil), engine.Stay())
}

func (r *remote) status(up bool) string {
	switch {
	case r.client.State == room.Reconnecting:
		return "Reconnecting."
	case r.bracket.Over():
		return ""
	case r.called == nil:
		return "Waiting for someone to come back."
	case up:
		return "You are up."
	}
	return "You watch this one."
}

func (r *remote) Draw(f *drawlist.Frame) {
	r.draw(f, func(int) (loader.Entrant, bool) { return loader.Entrant{}, false })
}
