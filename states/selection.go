package states

import (
	"cmp"
	"fmt"

	"gyre/engine"
	"gyre/internal/draw"
	"gyre/internal/match"
	"gyre/internal/parts"
	"gyre/internal/scene"
	"gyre/internal/ui"
	"gyre/units"
)

// selection picks the tops, the players, the stadium and the rules. The match
// that it would start runs in the middle as a preview.
type selection struct {
	plain
	*workbench
	shown   lineup // that the figures are of
	figures [2][]figure
}

// figure is a number with its bar.
type figure struct {
	label, value string
	share        float64
}

func (s *selection) Init() error { return s.refresh() }

func (s *selection) refresh() error {
	s.shown = s.choices.find(s.shelf)
	for seat, top := range s.shown.tops {
		spec := top.Spec()
		// The bars span what the catalogue's tops differ by, so that differences show.
		s.figures[seat] = []figure{
			{"Mass", fmt.Sprintf("%.1f g", spec.Mass.Grams()), (spec.Mass.Grams() - 25) / 30},
			{"Inertia", spec.Axial.String(), (spec.Axial.GramSquareCentimetres() - 70) / 85},
			{"Bite", fmt.Sprintf("%.0f%%", 100*spec.Blade.Outline.Bite()), float64(spec.Blade.Outline.Bite())},
			{"Tip", tipName(spec.Tip.Radius, spec.Tip.Depth), spec.Tip.Radius.Millimetres() / 2.5},
		}
	}
	return s.theatre.startBackdrop(*s.choices)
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

// layout is the three columns of the screen.
func (s *selection) layout() (seats [2]ui.Rect, middle ui.Rect) {
	area := s.ui.Screen.Row(0, s.ui.Screen.H-ui.StripHeight).Centred(min(s.ui.Screen.W-48, 1232), 648)
	return [2]ui.Rect{area.Edge(false, 0, 336), area.Edge(true, 0, 336)}, area.Centred(min(area.W-2*360, 448), area.H)
}

func (s *selection) Update(tick engine.Tick) engine.Transition {
	u, c, before := s.ui, s.choices, *s.choices
	opened := s.tend(nil)
	u.Appear()
	seats, middle := s.layout()
	u.Text(middle.Row(0, 48), ui.Heading(), ui.White, ui.Centre, "Choose your tops")
	for seat, r := range seats {
		s.showSeat(r.Row(232, r.H-232), seat)
	}

	card := middle.Row(360, 216)
	u.Card(card, ui.Highlight)
	inner := card.Inset(20, 20)
	stages := s.shelf.AllStadiums()
	if i := max(0, stageIndex(stages, c.stadium)); u.Chooser(inner.Row(0, 36), "Stadium", s.shown.stage.Name, &i, len(stages)) {
		c.stadium = stages[i].ID
	}
	u.Chooser(inner.Row(44, 36), "Rules", [...]string{match.Arcade: "Arcade", match.Pure: "Pure physics"}[c.rules], &c.rules, 2)
	u.Chooser(inner.Row(88, 36), "First to", points(targets()[c.target]), &c.target, len(targets()))
	u.Paragraph(inner.Row(136, 48), ui.Small(), ui.Muted, s.shown.stage.About)

	foot := middle.Row(middle.H-56, 56)
	back := u.Button(foot.Column(0, 136), "Back", false) || u.Back()
	start := u.Button(foot.Column(144, foot.W-144), "Start", true)
	u.MenuStrip("Back")
	switch {
	case start:
		return s.theatre.startMatch(*c, occasion{profile: s.editor})
	case back:
		return engine.Unwind(engine.Home)
	}
	transition := opened
	if *c != before || c.find(s.shelf) != s.shown {
		if err := s.refresh(); err != nil {
			transition = engine.Fail(err)
		}
	}
	return cmp.Or(transition, s.theatre.runBackdrop(tick, scene.Preview, c))
}

func points(n int) string {
	if n == 1 {
		return "1 point"
	}
	return fmt.Sprintf("%d points", n)
}

func (s *selection) showSeat(card ui.Rect, seat int) {
	u, c, tops := s.ui, &s.choices.seats[seat], s.shelf.AllTops()
	top := s.shown.tops[seat]
	place := max(0, topIndex(tops, top.ID))
	u.Card(card, playerColour(seat))
	inner := card.Inset(20, 20)
	if u.Chooser(inner.Row(0, 44), "", top.Name, &place, len(tops)) {
		if c.top = tops[place].ID; place >= len(s.shelf.Entrants) { // a player's own top comes with its direction
			c.direction = int(tops[place].Direction)
		}
	}
	kind := inner.Row(56, 28)
	badge(u, kind.Column(0, 28), seat)
	u.Text(kind.Column(40, 200), ui.Strong(), playerColour(seat), ui.Left, top.Type)
	u.Text(kind, ui.Small(), ui.Muted, ui.Right, fmt.Sprintf("%d of %d", place+1, len(tops)))
	u.Text(inner.Row(92, 24), ui.Small(), ui.White, ui.Left, top.About)
	u.Text(inner.Row(116, 24), ui.Small(), ui.Muted, ui.Left,
		top.Parts[parts.Layer].Name+" · "+top.Parts[parts.Disc].Name+" · "+top.Parts[parts.Driver].Name)
	for i, figure := range s.figures[seat] {
		row := inner.Row(152+32*float64(i), 28)
		u.Text(row, ui.Small(), ui.Muted, ui.Left, figure.label)
		u.Bar(row.Column(60, 124).Inset(0, 9), figure.share, playerColour(seat))
		u.Text(row, ui.Small(), ui.White, ui.Right, figure.value)
	}
	u.Chooser(inner.Row(inner.H-80, 36), "Spin", parts.Direction(c.direction).String(), &c.direction, 2)
	u.Chooser(inner.Row(inner.H-36, 36), "Player", [...]string{person: "Person", assisted: "With assist", computer: "Computer"}[c.player], &c.player, 3)
}

func (s *selection) Draw(f *draw.Frame) {
	s.theatre.draw(f)
	seats, _ := s.layout()
	for seat, r := range seats {
		s.theatre.exhibit(f, s.ui, r.Row(0, 184).Centred(232, 232), onShow(s.shown.tops[seat], parts.Direction(s.choices.seats[seat].direction), seat))
	}
}
