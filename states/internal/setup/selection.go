// Package setup is the screens on which a match is set up: a duel, a deck battle, a melee and the league.
package setup

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/drawlist"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/scene"
	"gyre/internal/view/ui"
	"gyre/internal/view/wording"
	"gyre/states/internal/lineup"
	"gyre/states/internal/route"
	"gyre/states/internal/shell"
	"gyre/states/internal/widgets"
)

// Selection picks a duel's tops, players, stadium and rules. The match that it would start runs in the middle as a preview.
type Selection struct {
	shell.Plain
	UI       *ui.UI
	Backdrop *shell.Backdrop
	Inbox    *shell.Inbox
	Library  *loader.Library
	Choices  *lineup.Duel
	Opponent route.Opponent

	shown   [2]loader.Entrant
	figures [2][]figure // of those
}

// figure is a number with its bar.
type figure struct {
	label, value string
	share        float64
}

// figuresOf has bars that span what the catalogue's tops differ by, so that differences show.
func figuresOf(top loader.Entrant) []figure {
	spec := top.Spec()
	bite := spec.Blade.Outline.Bite()
	return []figure{
		{"Mass", fmt.Sprintf("%.1f g", spec.Mass.Grams()), (spec.Mass.Grams() - 25) / 30},
		{"Inertia", spec.Axial.String(), (spec.Axial.GramSquareCentimetres() - 70) / 85},
		{"Bite", fmt.Sprintf("%.0f%%", 100*bite), float64(bite)},
		{"Tip", wording.Tip(spec.Tip.Radius, spec.Tip.Depth), spec.Tip.Radius.Millimetres() / 2.5},
	}
}

// versusLayout is a column for each seat, and one between them.
func versusLayout(u *ui.UI) (sides [2]ui.Rect, middle ui.Rect) {
	const (
		widest      = 1232
		sideWidth   = 336
		middleWidth = 448
	)
	columns := u.Page().Centred(min(u.Screen.W-2*layout.Margin, widest), widgets.PageHeight).Line(layout.Margin)
	sides[0] = columns.Next(sideWidth)
	sides[1] = columns.Last(sideWidth)
	middle = columns.Rest()
	return sides, middle.Centred(min(middle.W, middleWidth), middle.H)
}

// startOrLeave is what the buttons under a match's terms ask for, or else the other transition.
func startOrLeave(m *route.Match, start, back bool, other engine.Transition) engine.Transition {
	switch {
	case start:
		return m.Start()
	case back:
		return engine.Unwind(engine.Home)
	}
	return other
}

// exhibitSize is the side of the square over a seat's card, in which its top floats.
const exhibitSize = 232

// Init implements engine.GameState.
func (s *Selection) Init() error {
	s.Choices.SetOpponent(s.Opponent)
	return nil
}

// Update implements engine.GameState.
func (s *Selection) Update(tick engine.Tick) engine.Transition {
	u := s.UI
	opened := s.Inbox.Poll(shell.Target{})
	m := s.Choices.Match(s.Library)
	u.Appear()
	sides, middle := versusLayout(u)
	u.Text(middle.Head(ui.ButtonHeight), ui.Heading(), ui.White, ui.Centre, "Choose your tops")
	for seat, side := range sides {
		if top := m.Decks[seat][0]; top != s.shown[seat] {
			s.shown[seat] = top
			s.figures[seat] = figuresOf(top)
		}
		s.showSeat(widgets.Card(u, side.Foot(side.H-exhibitSize), widgets.PlayerColour(seat)), seat)
	}
	start, back := s.Choices.Show(u, middle.Foot(lineup.TermsHeight), s.Library)
	return startOrLeave(&m, start, back, cmp.Or(s.Backdrop.Preview(tick, scene.Preview, &m), opened))
}

func (s *Selection) showSeat(card *ui.Stack, seat int) {
	const (
		labelWidth = 60
		barWidth   = 124
		barHeight  = 10
	)
	u := s.UI
	top := s.shown[seat]
	tops := s.Library.AllTops()
	colour := widgets.PlayerColour(seat)

	lineup.ChooseTop(u, card.Next(ui.TallHeight), "", s.Library, &s.Choices.Tops[seat], top)
	kind := widgets.Badged(u, card.Row(), seat)
	u.Text(kind, ui.Strong(), colour, ui.Left, top.Type)
	u.Text(kind, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%d of %d", lineup.Index(tops, top.ID)+1, len(tops)))
	card.Text(ui.Small(), ui.White, top.About)
	card.Text(ui.Small(), ui.Muted, wording.Parts(top.Top))
	card.Skip(layout.Tight)
	for _, figure := range s.figures[seat] {
		line := card.Next(ui.LineHeight).Line(0)
		u.Text(line.Next(labelWidth), ui.Small(), ui.Muted, ui.Left, figure.label)
		u.Bar(line.Next(barWidth).Middle(barHeight), figure.share, colour)
		u.Text(line.Rest(), ui.Small(), ui.White, ui.Right, figure.value)
	}
	foot := card.Foot(ui.RowHeight, ui.RowHeight)
	lineup.ChooseSpin(u, foot.Row(), &s.Choices.Tops[seat].Direction)
	lineup.ChoosePlayer(u, foot.Row(), &s.Choices.Players[seat])
}

// Draw implements engine.GameState.
func (s *Selection) Draw(f *drawlist.Frame) {
	s.Backdrop.Draw(f)
	sides, _ := versusLayout(s.UI)
	for seat, side := range sides {
		area := side.Head(exhibitSize - 2*layout.Margin).Square(exhibitSize) // raised, since its light lies under it
		s.Backdrop.DrawExhibit(f, area, shell.Exhibit(s.shown[seat], seat))
	}
}
