package play

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/sim/session"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/sound"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// summary is Results' argument: all that it shows of a match that is over.
type summary struct {
	session.Outcome
	plan    route.Match
	names   []string // of the tops, or of the players where they had decks
	players []string
	winner  string         // the name of the winning top, player or team
	victor  loader.Entrant // the winner's last top
	remark  string         // the last word of the event that it was part of
	online  *online        // nil but for a match in a room
	room    *shell.Online
	record  string // head to head, after an online match
	crowned bool   // the match won a trophy

	findReplay func() string
}

func (*summary) Payload() {}

func (g *game) summary(outcome session.Outcome) *summary {
	s := &summary{Outcome: outcome, plan: g.plan, names: g.topNames(), players: g.players, victor: g.fielded(outcome.Winner), crowned: g.crowned()}
	s.winner = g.sideName(outcome.Winner)
	s.findReplay = g.findReplay
	if g.plan.HasDecks() || s.Mode == session.Tournament {
		s.names = g.players
		s.winner = g.players[outcome.Winner]
	}
	if g.online != nil {
		s.online = g.online
		s.room = g.Online
		s.names = g.players
		if g.people() == 1 {
			s.record = wording.HeadToHead(g.Profile.File.Online.Against(string(g.online.Start.Seats[1-g.online.Seat].Player)))
		}
	}
	if event := g.plan.Event; event != nil && event.Remark != nil {
		s.remark = event.Remark(outcome)
	}
	return s
}

// byPlayer reports whether the sides are known by their players' names, and not by their tops'.
func (s *summary) byPlayer() bool {
	return s.plan.HasDecks() || s.online != nil || s.Mode == session.Tournament
}

// youWon reports whether one person played, and won.
func (s *summary) youWon() bool { return s.yours() && s.Won(s.People[0]) }

// yours reports whether the screen speaks to one player. At a tournament it speaks to the room.
func (s *summary) yours() bool { return len(s.People) == 1 && s.Mode != session.Tournament }

func (s *summary) headline() string {
	switch {
	case s.crowned:
		return "Champion"
	case !s.yours():
		return "Winner"
	case s.youWon():
		return "Victory"
	}
	return "Defeat"
}

func (s *summary) verdict() string {
	if s.youWon() && s.byPlayer() {
		return "You win"
	}
	return fmt.Sprintf("%s wins", s.winner)
}

// results is the winner, the final score and each round.
type results struct {
	*summary
	ui       *ui.UI
	viewport *shell.Viewport
}

// NewResults is for the battle screen to change to.
func NewResults(u *ui.UI, viewport *shell.Viewport, argument engine.Payload) (engine.GameState, error) {
	s, err := route.Argument[*summary](argument)
	return &results{summary: s, ui: u, viewport: viewport}, err
}

// Init sounds a defeat. A victory's fanfare has been heard in the stadium.
func (r *results) Init() error {
	if r.yours() && !r.youWon() {
		r.viewport.Announce(sound.Defeat)
	}
	return nil
}

func (r *results) layout() (podium, card ui.Rect) {
	const (
		width     = 1056
		height    = widgets.PageHeight
		cardWidth = 496
	)
	columns := widgets.Page(r.ui, width, height).Line(r.ui.Size(layout.Margin+layout.Gap, layout.Gap))
	card = columns.Last(r.ui.Size(cardWidth, cardWidth-layout.Gutter))
	return columns.Rest(), card
}

// headlineHeight is the room over the winner's top.
const headlineHeight = 120

func (r *results) Update(tick engine.Tick) engine.Transition {
	u := r.ui
	r.viewport.ShowStadium(tick, r.plan.Stage.Arena, r.plan.Venue, scene.Stands)
	u.Appear()
	colour := widgets.PlayerColour(r.Winner)
	podium, card := r.layout()
	widgets.Shout(u, podium.Head(u.Unenlarged(headlineHeight)), ui.White, r.headline())
	words := podium.Stack(0)
	plate := words.Last(u.Size(ui.LargeHeight, ui.TallHeight)).Inset(widgets.Apart(u), 0)
	u.Slab(plate, colour)
	widgets.Remark(u, plate.Inset(u.Size(layout.Space, layout.Gap), 0), ui.Heading(), ui.Ink, ui.Centre, r.verdict())
	if r.remark != "" {
		height := max(ui.TallHeight, u.Height(ui.Small(), r.remark, podium.W)+layout.Gap)
		widgets.Remark(u, words.Last(height), ui.Body(), ui.Highlight, ui.Centre, r.remark)
	}
	if r.record != "" {
		u.Text(words.Last(ui.CompactHeight), ui.Strong(), ui.White, ui.Centre, r.record)
	}

	u.Card(card, colour)
	rows := u.Stack(card.Inset(u.Size(layout.Margin+layout.Gap, layout.Padding), u.Size(layout.Space, layout.Gap)))
	rows.Last(u.Size(layout.Gap, 0))
	foot := rows.Foot(ui.RowHeight, ui.ButtonHeight, ui.ButtonHeight)
	if len(r.names) > 2 {
		u.Scroll(rows.Rest(), r.drawStandings)
	} else {
		r.drawScore(rows)
		u.Scroll(rows.Rest(), r.drawRounds)
	}
	review := r.offerReplay(foot.Row())
	if r.online != nil {
		return cmp.Or(r.onlineButtons(foot), review)
	}
	return cmp.Or(r.showButtons(foot), review)
}

func (r *results) Cleanup() {
	if r.online != nil {
		r.online.looks.Close()
	}
}

func (r *results) showButtons(foot *ui.Stack) (transition engine.Transition) {
	const secondWidth = 256
	u := r.ui
	first := action{"Rematch", r.plan.Restart()}
	second := action{leaveLabel(r.plan), r.plan.Leave()}
	if r.plan.Event != nil {
		first = second
	}
	if foot.Button(first.label, true) {
		transition = first.does
	}
	line := foot.Rest().Line(layout.Gap)
	if r.plan.Event == nil && u.Button(line.Next(secondWidth), second.label, false) {
		transition = second.does
	}
	if widgets.Close(u, line.Rest(), "Home") {
		transition = engine.Unwind(engine.Home)
	}
	return transition
}

func (r *results) Draw(f *drawlist.Frame) {
	const topSize, trophySize = 400, 340
	r.viewport.Draw(f)
	podium, _ := r.layout()
	room := podium.W - layout.Gutter
	if r.crowned {
		r.viewport.DrawExhibit(f, podium.Square(min(room, r.ui.Unenlarged(trophySize))), r.viewport.Scene.Trophy())
	} else {
		r.viewport.DrawExhibit(f, podium.Square(min(room, r.ui.Unenlarged(topSize))), shell.Exhibit(r.victor, r.Winner))
	}
}
