package states

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/scene"
	"gyre/internal/stock"
	"gyre/internal/ui"
	"gyre/units"
)

// selection picks the tops, the players, the stadium and the rules. The match
// that it would start runs in the middle as a preview.
type selection struct {
	plain
	*workbench
	shown   [2]stock.Entrant // that the figures are of
	figures [2][]figure
}

// figure is a number with its bar.
type figure struct {
	label, value string
	share        float64
}

func figuresOf(top stock.Entrant) []figure {
	spec := top.Spec()
	// The bars span what the catalogue's tops differ by, so that differences show.
	return []figure{
		{"Mass", fmt.Sprintf("%.1f g", spec.Mass.Grams()), (spec.Mass.Grams() - 25) / 30},
		{"Inertia", spec.Axial.String(), (spec.Axial.GramSquareCentimetres() - 70) / 85},
		{"Bite", fmt.Sprintf("%.0f%%", 100*spec.Blade.Outline.Bite()), float64(spec.Blade.Outline.Bite())},
		{"Tip", tipName(spec.Tip.Radius, spec.Tip.Depth), spec.Tip.Radius.Millimetres() / 2.5},
	}
}

func tipName(radius, depth units.Length) string {
	shape := "dome"
	switch {
	case depth < radius/4:
		shape = "flat"
	case depth == radius && radius < 1.3*units.Millimetre:
		shape = "point"
	case depth == radius:
		shape = "ball"
	}
	return fmt.Sprintf("%.1f mm %s", 2*radius.Millimetres(), shape)
}

// selectionLayout is the three columns of the screen.
func selectionLayout(u *ui.UI) (seats [2]ui.Rect, middle ui.Rect) {
	area := u.Screen.Row(0, u.Screen.H-ui.StripHeight).Centred(min(u.Screen.W-48, 1232), 648)
	return [2]ui.Rect{area.Edge(false, 0, 336), area.Edge(true, 0, 336)}, area.Centred(min(area.W-2*360, 448), area.H)
}

func (s *selection) Update(tick engine.Tick) engine.Transition {
	u, c, opened := s.ui, &s.choices.duel, s.tend(nil)
	f := c.fixture(s.shelf)
	u.Appear()
	seats, middle := selectionLayout(u)
	u.Text(middle.Row(0, 48), ui.Heading(), ui.White, ui.Centre, "Choose your tops")
	for seat, r := range seats {
		if top := f.entries[seat].deck[0]; top != s.shown[seat] {
			s.shown[seat], s.figures[seat] = top, figuresOf(top)
		}
		s.showSeat(r.Row(232, r.H-232), seat)
	}
	switch start, back := s.showTerms(middle.Row(360, 288), &c.terms); {
	case start:
		return s.start(f)
	case back:
		return engine.Unwind(engine.Home)
	}
	return cmp.Or(opened, s.theatre.runBackdrop(tick, scene.Preview, &f))
}

func (s *selection) showSeat(card ui.Rect, seat int) {
	u, c, top, tops := s.ui, &s.choices.duel, s.shown[seat], s.shelf.AllTops()
	u.Card(card, playerColour(seat))
	inner := card.Inset(20, 20)
	s.chooseTop(inner.Row(0, 44), "", &c.tops[seat], top)
	kind := inner.Row(56, 28)
	badge(u, kind.Column(0, 28), seat)
	u.Text(kind.Column(40, 200), ui.Strong(), playerColour(seat), ui.Left, top.Type)
	u.Text(kind, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%d of %d", topIndex(tops, top.ID)+1, len(tops)))
	u.Text(inner.Row(92, 24), ui.Small(), ui.White, ui.Left, top.About)
	u.Text(inner.Row(116, 24), ui.Small(), ui.Muted, ui.Left, partNames(top.Top))
	for i, figure := range s.figures[seat] {
		row := inner.Row(152+32*float64(i), 28)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, figure.label)
		u.Bar(row.Column(60, 124).Inset(0, 9), figure.share, playerColour(seat))
		u.Text(row, ui.Small(), ui.White, ui.Right, figure.value)
	}
	s.chooseSpin(inner.Row(inner.H-80, 36), &c.tops[seat])
	u.Chooser(inner.Row(inner.H-36, 36), "Player", playerNames()[c.players[seat]], &c.players[seat], len(playerNames()))
}

func (s *selection) Draw(f *draw.Frame) {
	s.theatre.draw(f)
	seats, _ := selectionLayout(s.ui)
	for seat, r := range seats {
		s.theatre.exhibit(f, s.ui, r.Row(0, 184).Centred(232, 232), onShow(s.shown[seat], seat))
	}
}
